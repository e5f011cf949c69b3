import type { Definition } from "./schema";

// biome-ignore format: a point is easiest to read on one line.
const berries = {
  axes: ["width (mm)", "sweetness"],
  points: [
    [1, 2], [2, 4], [2.5, 1], [3, 6], [3.5, 3], [4, 4.5], [5, 1.5], [1.5, 7], [7.5, 7],
    [6, 6], [6.5, 8], [7, 4], [8, 5.5], [8.5, 8.5], [9, 6.5], [5, 8.5], [9, 3], [2.6, 2.8],
  ],
  labels: [...Array(9).fill("sloe"), ...Array(9).fill("damson")],
};

/** One of each kind, for a teacher to start from. */
// biome-ignore format: as above.
export const EXAMPLES: Definition[] = [
  {
    version: 1,
    title: "Six lighthouses",
    task: "visiting-order",
    preset: "wikipedia",
    points: [[2, 3], [5, 4], [9, 6], [4, 7], [8, 1], [7, 2]],
    query: [3, 4.5],
  },
  {
    version: 1,
    title: "The wrong ferry",
    task: "fool-the-defeatist",
    preset: "moore",
    brief: "A ferry always sails for the harbour that the search names.",
    axes: ["east (km)", "north (km)"],
    points: [[1, 2], [2, 8], [4, 5], [5.5, 1], [6, 7], [8, 3], [9, 9]],
    names: ["Aith", "Brae", "Cullivoe", "Dale", "Easter", "Firth", "Gutcher"],
  },
  { version: 1, title: "Sort the berries", task: "choose-k", accuracy: 0.8, ...berries },
  { version: 1, title: "Sloe or damson?", task: "call-the-vote", query: [2.4, 3.1], ks: [1, 5], ...berries },
];
