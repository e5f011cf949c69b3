import { BruteForce } from "puffin-trees";
import type { Kind } from "./kind";
import { snapshotTrees } from "./tree/snapshot";
import type { Tree } from "./tree/tree";

export const bruteForce: Kind<Tree> = {
  title: "Brute force",
  library: BruteForce,
  buildOptions: () => ({}),
  queryOptions: () => ({}),
  isExact: () => true,
  snapshot: (index, viewpoint) =>
    snapshotTrees(index, viewpoint, { geometry: "extent", pointPerNode: false }),
};
