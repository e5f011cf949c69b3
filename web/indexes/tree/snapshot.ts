import type { Index, Structure } from "puffin-trees";
import type { Snapshot, Viewpoint } from "../kind";
import { isFlat } from "../plane";
import type { Tree } from "./tree";

/** The nodes' true shape, and whether each is one point. */
type Form = Pick<Tree, "geometry" | "pointPerNode">;

function frameExtents(tree: Tree, { plane, coordinates }: Viewpoint, dimensions: number): void {
  const { bounds, offsets, rows, parent } = tree;
  for (let at = 0; at < bounds.length; at++) bounds[at] = at % 4 < 2 ? Infinity : -Infinity;
  const grow = (node: number, side: number, low: number, high: number): void => {
    bounds[4 * node + side] = Math.min(bounds[4 * node + side], low);
    bounds[4 * node + side + 2] = Math.max(bounds[4 * node + side + 2], high);
  };
  for (let node = tree.length - 1; node >= 0; node--) {
    for (let side = 0; side < 2; side++) {
      for (let at = offsets[node]; at < offsets[node + 1]; at++) {
        const value = plane.along(side, coordinates, rows[at] * dimensions);
        if (Number.isNaN(value)) grow(node, side, -Infinity, Infinity);
        else grow(node, side, value, value);
      }
      if (node > 0) grow(parent[node], side, bounds[4 * node + side], bounds[4 * node + side + 2]);
    }
  }
}

function traceShapes(tree: Tree, structure: Structure, axes: number[], dimensions: number): void {
  const { geometry, bounds, normals } = tree;
  const { axis, boxMin, boxMax, center, radius, direction } = structure;
  for (let node = 0; node < tree.length; node++) {
    if (geometry === "ball") bounds[4 * node + 2] = radius[node];
    for (let side = 0; side < 2; side++) {
      const exists = side < axes.length;
      const at = node * dimensions + axes[side];
      if (geometry === "ball") bounds[4 * node + side] = exists ? center[at] : 0;
      else if (direction.length > 0) normals[2 * node + side] = exists ? direction[at] : 0;
      else if (axis[node] === axes[side]) normals[2 * node + side] = 1;
      if (geometry === "box") {
        bounds[4 * node + side] = exists ? boxMin[at] : -Infinity;
        bounds[4 * node + side + 2] = exists ? boxMax[at] : Infinity;
      }
    }
  }
}

/** Keeps of an index's trees what the pictures need. */
export function snapshotTrees(
  index: Index,
  viewpoint: Viewpoint,
  form: Form,
  count = 1,
): Snapshot<Tree> {
  const axes = isFlat(viewpoint.metric) && form.geometry !== "extent" && viewpoint.plane.axes;
  const geometry = axes ? form.geometry : "extent";
  const places = Array.from({ length: count }, () => new Map<number, number>());
  const parts = places.map((place, number): Tree => {
    const structure = index.structure({ tree: number });
    const { length, parent, left, right, depth, size, offsets, axis, cut } = structure;
    for (let at = 0; at < length; at++) place.set(structure.node[at], at);
    const tree = {
      ...{ length, parent, left, right, depth, size, offsets, axis, cut, ...form, geometry },
      rows: structure.ids.map(viewpoint.rowOf),
      bounds: new Float64Array(geometry === "cell" ? 0 : 4 * length),
      normals: new Float64Array(2 * length),
    };
    if (axes) traceShapes(tree, structure, axes, index.dimensions);
    else frameExtents(tree, viewpoint, index.dimensions);
    return tree;
  });
  return { parts, nodeOf: ({ tree, node }) => places[tree].get(node) ?? -1 };
}
