import { PointKdTree } from "puffin-trees";
import type { Kind } from "./kind";
import { takesNoShortcut } from "./tree/settings";
import { snapshotTrees } from "./tree/snapshot";
import type { Tree } from "./tree/tree";

export const pointKdTree: Kind<Tree> = {
  title: "Point k-d tree",
  library: PointKdTree,
  buildOptions: () => ({}),
  isBuiltByInsertion: ({ build }) => build === "insert",
  queryOptions: ({ alpha, defeatist, bound, check }) => ({ alpha, defeatist, bound, check }),
  isExact: takesNoShortcut,
  replaysMoves: true,
  rebalance(index: PointKdTree, maxSteps) {
    if (maxSteps) return index.traceRebalance({ maxSteps });
    index.rebalance();
  },
  snapshot: (index, viewpoint) =>
    snapshotTrees(index, viewpoint, { geometry: "cell", pointPerNode: true }),
};
