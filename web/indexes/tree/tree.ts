import type { Structure } from "puffin-trees";

/** An index's tree as seen on the drawn plane. Nodes are numbered from 0, parents first. */
export interface Tree
  extends Pick<
    Structure,
    "length" | "parent" | "left" | "right" | "depth" | "size" | "offsets" | "axis" | "cut"
  > {
  /**
   * What stands for a node in the picture: the cell that its ancestors' cuts enclose, its tight
   * box, its ball, or, where its true shape cannot be drawn flat, the extent of its points.
   */
  geometry: "cell" | "box" | "ball" | "extent";
  /** Whether each node is one point, as in a `PointKdTree`. */
  pointPerNode: boolean;
  /** Node `i` holds the rows from `rows[offsets[i]]` up to `rows[offsets[i + 1]]`. */
  rows: Uint32Array;
  /** Four numbers a node: left, bottom, right and top, or a ball's x, y and radius. */
  bounds: Float64Array;
  /** Two numbers a node: its cut is where `normal · point` is `cut`. Zeros if it is out of sight. */
  normals: Float64Array;
}

export function isLeaf({ left, right }: Tree, node: number): boolean {
  return left[node] < 0 && right[node] < 0;
}

export function childrenOf({ left, right }: Tree, node: number): number[] {
  return [left[node], right[node]].filter((child) => child >= 0);
}

/** The nodes from the root down to this one; none for -1. */
export function pathTo({ parent }: Tree, node: number): number[] {
  const path: number[] = [];
  for (let at = node; at >= 0; at = parent[at]) path.push(at);
  return path.reverse();
}

/** The rows that the node itself holds. */
export function rowsAt({ rows, offsets }: Tree, node: number): Uint32Array {
  return rows.subarray(offsets[node], offsets[node + 1]);
}

export function rowsBelow(tree: Tree, top: number): number[] {
  const rows: number[] = [];
  for (const waiting = [top]; waiting.length > 0; ) {
    const node = waiting.pop() as number;
    for (let at = tree.offsets[node]; at < tree.offsets[node + 1]; at++) rows.push(tree.rows[at]);
    waiting.push(...childrenOf(tree, node));
  }
  return rows;
}

/** For each row, the node that holds it. */
const homes = new WeakMap<Tree, Int32Array>();

/** The node that holds a row, or -1. */
export function homeOf(tree: Tree, row: number): number {
  let home = homes.get(tree);
  if (!home) {
    const { rows, offsets, length } = tree;
    let last = 0;
    for (let at = 0; at < rows.length; at++) if (rows[at] > last) last = rows[at];
    home = new Int32Array(last + 1).fill(-1);
    for (let node = 0; node < length; node++) {
      for (let at = offsets[node]; at < offsets[node + 1]; at++) home[rows[at]] = node;
    }
    homes.set(tree, home);
  }
  return home[row] ?? -1;
}
