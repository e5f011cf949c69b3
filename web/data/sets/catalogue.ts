/** The built-in sets as a menu shows them. Importing this loads no data. */
export const datasetTitles = {
  puffins: "Puffins",
  penguins: "Palmer penguins",
  houses: "Sacramento house sales",
  digits: "Handwritten digits",
  cities: "The world's cities",
  kelleher: "Kelleher et al.: speed and agility",
  wikipedia: "Wikipedia's six points",
  algs4: "Princeton algs4: input10",
} as const;

export type DatasetName = keyof typeof datasetTitles;

export const datasetNames = Object.keys(datasetTitles) as DatasetName[];
