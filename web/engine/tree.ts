import type { Structure } from "puffin-trees";

/** An index's tree as seen along the two drawn axes. Nodes are numbered from 0, parents first. */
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

export interface Projection {
  geometry: Tree["geometry"];
  pointPerNode: boolean;
  dimensions: number;
  /** The table's row for an id. By default they are the same. */
  rowOf?: (id: number) => number;
  /** By row, one after another. Only `extent` needs them. */
  coordinates?: Float64Array;
}

function extents(tree: Tree, coordinates: Float64Array, dimensions: number): void {
  const { bounds, offsets, rows, parent } = tree;
  for (let at = 0; at < bounds.length; at++) bounds[at] = at % 4 < 2 ? Infinity : -Infinity;
  const grow = (node: number, axis: number, low: number, high: number): void => {
    bounds[4 * node + axis] = Math.min(bounds[4 * node + axis], low);
    bounds[4 * node + axis + 2] = Math.max(bounds[4 * node + axis + 2], high);
  };
  for (let node = tree.length - 1; node >= 0; node--) {
    for (let axis = 0; axis < 2; axis++) {
      if (axis >= dimensions) grow(node, axis, -Infinity, Infinity);
      for (let at = offsets[node]; axis < dimensions && at < offsets[node + 1]; at++) {
        const value = coordinates[rows[at] * dimensions + axis];
        grow(node, axis, value, value);
      }
      if (node > 0) grow(parent[node], axis, bounds[4 * node + axis], bounds[4 * node + axis + 2]);
    }
  }
}

/** Keeps of a whole structure what the pictures need. The drawn axes are the first two. */
export function projectTree(structure: Structure, projection: Projection): Tree {
  const { length, parent, left, right, depth, size, offsets, axis, cut, ids } = structure;
  const { geometry, pointPerNode, dimensions, rowOf, coordinates } = projection;
  const bounds = new Float64Array(geometry === "cell" ? 0 : 4 * length);
  const normals = new Float64Array(2 * length);
  const rows = rowOf ? ids.map(rowOf) : ids;
  const links = { length, parent, left, right, depth, size, offsets };
  const tree = { ...links, axis, cut, geometry, pointPerNode, rows, bounds, normals };
  if (geometry === "extent") {
    extents(tree, coordinates as Float64Array, dimensions);
    return tree;
  }
  const { boxMin, boxMax, center, radius, direction } = structure;
  for (let node = 0; node < length; node++) {
    if (geometry === "ball") bounds[4 * node + 2] = radius[node];
    for (let drawn = 0; drawn < 2; drawn++) {
      const at = node * dimensions + drawn;
      const exists = drawn < dimensions;
      if (geometry === "ball") bounds[4 * node + drawn] = exists ? center[at] : 0;
      else if (direction.length > 0) normals[2 * node + drawn] = exists ? direction[at] : 0;
      else if (axis[node] === drawn) normals[2 * node + drawn] = 1;
      if (geometry === "box") {
        bounds[4 * node + drawn] = exists ? boxMin[at] : -Infinity;
        bounds[4 * node + drawn + 2] = exists ? boxMax[at] : Infinity;
      }
    }
  }
  return tree;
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
