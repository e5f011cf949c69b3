import { RpForest } from "puffin-trees";
import type { Kind } from "./kind";
import { leafSizeFor, shortcuts } from "./tree/settings";
import { snapshotTrees } from "./tree/snapshot";
import type { Tree } from "./tree/tree";

export const rpForest: Kind<Tree> = {
  title: "Random projection",
  library: RpForest,
  buildOptions: (settings, rows) => ({
    leafSize: leafSizeFor(settings, rows),
    trees: settings.trees,
    seed: settings.seed,
  }),
  copies: ({ trees }) => trees,
  queryOptions: (settings) => ({ ...shortcuts(settings), budget: settings.budget ?? undefined }),
  isExact: () => false,
  exactOptions: { budget: Infinity },
  snapshot(index: RpForest, viewpoint) {
    // A slanted cut through more than two dimensions leaves no line in the picture.
    const geometry = index.dimensions > 2 ? "extent" : "cell";
    return snapshotTrees(index, viewpoint, { geometry, pointPerNode: false }, index.trees);
  },
};
