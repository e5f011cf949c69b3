import type { Capacity } from "../kind";
import { childrenOf, isLeaf, pathTo, type Tree } from "./tree";

export interface Folding {
  /** The node drawn at the top: the root, unless the focus is too far down. */
  top: number;
  /** The nodes whose children are drawn. */
  open: Set<number>;
}

/** A folded node takes this many leaves' width, for the count under it. */
const FOLDED_WIDTH = 1.3;

/**
 * Chooses what of a tree to draw: the way to `focus`, then as far as there is room the ways to
 * `wanted`, the nodes that `isBusy` names, and the levels from the top.
 */
export function foldTree(
  tree: Tree,
  capacity: Capacity,
  focus: number,
  wanted: number[],
  isBusy: (node: number) => boolean,
): Folding {
  // A test is wider than a name, and needs longer edges round it for the tree's shape to show.
  const levels = tree.pointPerNode ? capacity.levels : Math.max(4, capacity.levels - 2);
  const path = pathTo(tree, focus).slice(-(levels - 1));
  const top = path[0] ?? 0;
  const open = new Set<number>();
  const leafWidth = tree.pointPerNode ? 1.1 : 1;
  const widthOf = (node: number): number => (isLeaf(tree, node) ? leafWidth : FOLDED_WIDTH);
  let width = widthOf(top);

  const unfold = (node: number, room: number): boolean => {
    if (open.has(node)) return true;
    const isDrawn = node === top || open.has(tree.parent[node]);
    if (!isDrawn || isLeaf(tree, node)) return false;
    const wider = childrenOf(tree, node).reduce(
      (sum, child) => sum + widthOf(child),
      width - FOLDED_WIDTH,
    );
    if (wider > room || tree.depth[node] - tree.depth[top] >= levels - 1) return false;
    open.add(node);
    width = wider;
    return true;
  };
  const spread = (isWanted: (node: number) => boolean, room: number): void => {
    const queue = [top];
    for (const node of queue)
      if (isWanted(node) && unfold(node, room)) queue.push(...childrenOf(tree, node));
  };

  const leaves =
    tree.length <= 4 * capacity.leaves && tree.size.filter((_, node) => isLeaf(tree, node));
  if (leaves && leaves.length * leafWidth <= capacity.leaves) spread(() => true, Infinity);
  for (const node of path) unfold(node, Infinity);
  for (const end of wanted) for (const node of pathTo(tree, end)) unfold(node, capacity.leaves);
  spread(isBusy, capacity.leaves);
  spread(() => true, capacity.leaves * (open.size > 0 ? 0.7 : 1));
  return { top, open };
}
