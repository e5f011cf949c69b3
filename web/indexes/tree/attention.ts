import type { Spot } from "../../platform/picture";
import type { Attention } from "../kind";
import { type Drawing, walk } from "./cells";
import { homeOf, pathTo } from "./tree";

/** The deepest node that is drawn under a place. */
function nodeUnder(drawing: Drawing, [x, y]: Spot): number {
  const { sight } = drawing;
  const [dx, dy] = [(sight.x[1] - sight.x[0]) / 1e5, (sight.y[1] - sight.y[0]) / 1e5];
  let deepest = -1;
  let budget = 2000;
  walk(
    { ...drawing, sight: { x: [x, x + dx], y: [y, y + dy], width: 1, height: 1 } },
    ({ node }) => {
      deepest = node;
      return --budget > 0;
    },
  );
  return deepest;
}

/** The nodes from the root to whatever has the reader's attention. */
export function litPath(drawing: Drawing, { row, node, at, selected }: Attention): number[] {
  const { tree } = drawing;
  if (node != null && node < tree.length) return pathTo(tree, node);
  const point = row ?? selected;
  if (point != null) return pathTo(tree, homeOf(tree, point));
  return at && tree.geometry === "cell" ? pathTo(tree, nodeUnder(drawing, at)) : [];
}
