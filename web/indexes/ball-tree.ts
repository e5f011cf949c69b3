import { BallTree } from "puffin-trees";
import type { Kind } from "./kind";
import { leafSizeFor, shortcuts, takesNoShortcut } from "./tree/settings";
import { snapshotTrees } from "./tree/snapshot";
import type { Tree } from "./tree/tree";

export const ballTree: Kind<Tree> = {
  title: "Ball tree",
  library: BallTree,
  buildOptions: (settings, rows) => ({ leafSize: leafSizeFor(settings, rows) }),
  queryOptions: shortcuts,
  isExact: takesNoShortcut,
  snapshot: (index, viewpoint) =>
    snapshotTrees(index, viewpoint, { geometry: "ball", pointPerNode: false }),
};
