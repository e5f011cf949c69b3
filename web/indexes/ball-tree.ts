import { BallTree } from "puffin-trees";
import { capitalised, figures } from "../platform/words";
import type { Kind } from "./kind";
import { treeDiagram } from "./tree/diagram";
import { treeEdits } from "./tree/edit-account";
import { downAndBackUp } from "./tree/search-account";
import {
  leafField,
  leafPhrase,
  leafSizeFor,
  shortcutFields,
  shortcuts,
  takesNoShortcut,
} from "./tree/settings";
import { snapshotTrees } from "./tree/snapshot";
import type { Tree } from "./tree/tree";
import type { SideReason } from "./tree/wording";

const nearerCenter: SideReason = (_, step, subject) => {
  const [left, right] = figures(step.value, step.against);
  return `${capitalised(subject)} is ${left} from the left branch’s centre and ${right} from the right’s`;
};

export const ballTree: Kind<Tree> = {
  title: "Ball tree",
  library: BallTree,
  buildOptions: (settings, rows) => ({ leafSize: leafSizeFor(settings, rows) }),
  queryOptions: shortcuts,
  isExact: takesNoShortcut,
  snapshot: (index, viewpoint) =>
    snapshotTrees(index, viewpoint, { geometry: "ball", pointPerNode: false }),
  fields: (settings, rows) => [leafField(settings, rows), ...shortcutFields(settings)],
  phrases: (settings) => [leafPhrase(settings)],
  diagram: {
    ...treeDiagram((below) => ({ glyph: "cut", title: `A ball round ${below}` })),
    boundEnd({ part }, _, { node, bound }, query) {
      const [x, y, radius] = part.bounds.subarray(4 * node);
      const share = bound / (bound + radius);
      return [query[0] + (x - query[0]) * share, query[1] + (y - query[1]) * share];
    },
  },
  search: downAndBackUp("ball", nearerCenter),
  edit: treeEdits({
    sideReason: nearerCenter,
    sentence: (_moment, _node, these) => `Part the ${these} in this ball between two smaller ones`,
    pseudoCode: () => "wrap them in a ball, and part them in two",
  }),
};
