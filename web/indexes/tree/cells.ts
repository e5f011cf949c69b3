import { cornersOf, extentOf } from "../../platform/extent";
import { cutColor } from "../../platform/look/palette";
import type { Backdrop, Ball, Cut, Shape, Sight, Spot } from "../../platform/picture";
import type { Tree } from "./tree";

export const circle: Ball = (center, radius) => ({
  kind: "ellipse",
  center,
  radii: [radius, radius],
});

/** A tree, and how it is looked at. */
export interface Drawing {
  tree: Tree;
  sight: Sight;
  ball?: Ball;
}

/** Parts a convex polygon along a node's cut: its left, its right, and the cut's two ends. */
function divide({ normals, cut }: Tree, node: number, corners: Spot[]): [Spot[], Spot[], Spot[]] {
  const [nx, ny] = [normals[2 * node], normals[2 * node + 1]];
  if (nx === 0 && ny === 0) return [corners, corners, []];
  const parts: [Spot[], Spot[], Spot[]] = [[], [], []];
  const beyond = ([x, y]: Spot): number => nx * x + ny * y - cut[node];
  for (const [at, from] of corners.entries()) {
    const to = corners[(at + 1) % corners.length];
    const [a, b] = [beyond(from), beyond(to)];
    parts[a < 0 ? 0 : 1].push(from);
    if (a < 0 === b < 0) continue;
    const share = a / (a - b);
    const crossing: Spot = [
      from[0] + share * (to[0] - from[0]),
      from[1] + share * (to[1] - from[1]),
    ];
    for (const part of parts) part.push(crossing);
  }
  return parts;
}

function shapeIn({ tree, ball = circle }: Drawing, node: number, cell: Spot[]): Shape {
  if (tree.geometry === "cell") return { kind: "polygon", corners: cell };
  const [a, b, c, d] = tree.bounds.subarray(4 * node, 4 * node + 4);
  return tree.geometry === "ball" ? ball([a, b], c) : { kind: "box", x: [a, c], y: [b, d] };
}

/** The part of the sight that the cuts above a node enclose. */
function cellOf({ tree, sight }: Drawing, node: number): Spot[] {
  let cell = cornersOf(sight);
  for (let at = node; at > 0; at = tree.parent[at]) {
    const parent = tree.parent[at];
    cell = divide(tree, parent, cell)[tree.left[parent] === at ? 0 : 1];
  }
  return cell;
}

/** A node's cell, box or ball. */
export function shapeOf(drawing: Drawing, node: number): Shape {
  return shapeIn(drawing, node, drawing.tree.geometry === "cell" ? cellOf(drawing, node) : []);
}

/** The part of a node's cell on one side of its cut, whether or not a child is there. */
export function sideOf(drawing: Drawing, node: number, side: "left" | "right"): Shape {
  const [left, right] = divide(drawing.tree, node, cellOf(drawing, node));
  return { kind: "polygon", corners: side === "left" ? left : right };
}

/** The two ends of a node's cut, or none where it cuts nothing in sight. */
export function cutOf(drawing: Drawing, node: number): Spot[] {
  if (Number.isNaN(drawing.tree.cut[node])) return [];
  return divide(drawing.tree, node, cellOf(drawing, node))[2];
}

/** The longer side of a shape in pixels, or -1 if it is out of sight. */
function pixelsAcross(shape: Shape, sight: Sight): number {
  const extent = extentOf(shape);
  let across = 0;
  for (const [axis, name] of (["x", "y"] as const).entries()) {
    const [low, high] = extent[name];
    const [first, last] = sight[name];
    if (high < first || low > last) return -1;
    const pixels = axis === 0 ? sight.width : sight.height;
    across = Math.max(across, ((high - low) / (last - first)) * pixels);
  }
  return across;
}

export interface Reached {
  node: number;
  shape: Shape;
  /** Its longer side, in pixels. */
  across: number;
  /** The ends of its cut, if it has one in sight. */
  ends: Spot[];
}

/** Visits the nodes in sight level by level, going below those for which `visit` says so. */
export function walk(drawing: Drawing, visit: (reached: Reached) => boolean): void {
  const { tree, sight } = drawing;
  const queue: [number, Spot[]][] = tree.length > 0 ? [[0, cornersOf(sight)]] : [];
  for (const [node, cell] of queue) {
    const shape = shapeIn(drawing, node, cell);
    const across = pixelsAcross(shape, sight);
    if (across < 0) continue;
    const [left, right, ends] = Number.isNaN(tree.cut[node])
      ? [cell, cell, []]
      : divide(tree, node, cell);
    if (!visit({ node, shape, across, ends })) continue;
    if (tree.left[node] >= 0) queue.push([tree.left[node], left]);
    if (tree.right[node] >= 0) queue.push([tree.right[node], right]);
  }
}

/** A node's key lasts from one tree to the next: its point's row, or else its place in the tree. */
export function keyOf(tree: Tree, node: number): number {
  return tree.pointPerNode ? tree.rows[tree.offsets[node]] : node;
}

const MOST_NODES = 1023;
/** In a large tree, nothing is drawn inside a node of fewer pixels than this. */
const FINEST = 36;

/** The cuts, boxes and balls of the nodes that `isShown` allows, as far down as stays legible. */
export function backdropOf(
  drawing: Drawing,
  isShown: (node: number) => boolean = () => true,
): Backdrop {
  const { tree } = drawing;
  const cuts: Cut[] = [];
  const outlines: Shape[] = [];
  const most = tree.geometry === "ball" || tree.geometry === "extent" ? 127 : MOST_NODES;
  let reached = 1;
  walk(drawing, ({ node, shape, across, ends: [from, to] }) => {
    if (!isShown(node)) return false;
    const isOpen = reached < most && (tree.length <= most || across > FINEST);
    if (isOpen) reached += Number(tree.left[node] >= 0) + Number(tree.right[node] >= 0);
    if (to) {
      const color = cutColor(tree.axis[node] >= 0 ? tree.normals[2 * node + 1] : -1);
      cuts.push({ key: keyOf(tree, node), from, to, color, depth: tree.depth[node] });
    }
    const isLast = tree.left[node] < 0 || !isShown(tree.left[node]);
    const isBoxed =
      tree.geometry === "box" ? isLast : tree.geometry !== "cell" && (isLast || !isOpen);
    if (isBoxed && (tree.length > 1 || tree.geometry === "ball")) outlines.push(shape);
    return isOpen;
  });
  return { cuts, outlines };
}
