import { KdTree } from "puffin-trees";
import type { Kind } from "./kind";
import { leafSizeFor, shortcuts, takesNoShortcut } from "./tree/settings";
import { snapshotTrees } from "./tree/snapshot";
import type { Tree } from "./tree/tree";

export const kdTree: Kind<Tree> = {
  title: "k-d tree",
  library: KdTree,
  buildOptions: (settings, rows) => ({
    leafSize: leafSizeFor(settings, rows),
    splitAxis: settings.splitAxis,
    splitValue: settings.splitValue,
  }),
  queryOptions: shortcuts,
  isExact: takesNoShortcut,
  snapshot: (index, viewpoint) =>
    snapshotTrees(index, viewpoint, { geometry: "box", pointPerNode: false }),
};
