import type { DatasetName } from "./catalogue";
import { penguins } from "./penguins";
import { puffins } from "./puffins";
import type { Dataset } from "./types";

export { type DatasetName, datasetNames, datasetTitles } from "./catalogue";
export { puffinName } from "./puffins";
export type { Dataset } from "./types";
export { penguins, puffins };

const loaders: Record<DatasetName, () => Promise<Dataset>> = {
  puffins: async () => puffins,
  penguins: async () => penguins,
  houses: async () => (await import("./houses")).houses,
  digits: async () => (await import("./digits")).digits,
  cities: async () => (await import("./cities")).cities,
  kelleher: async () => (await import("./textbook")).kelleher,
  wikipedia: async () => (await import("./textbook")).wikipedia,
  algs4: async () => (await import("./textbook")).algs4,
};

/** The puffins and penguins are at hand; the others download on first use. */
export function loadDataset(name: DatasetName): Promise<Dataset> {
  return loaders[name]();
}
