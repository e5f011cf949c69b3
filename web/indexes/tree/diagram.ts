import { clamp, extentOf } from "../../platform/extent";
import { type Cell, line, type Mark, type Overlay, type Spot } from "../../platform/picture";
import type { Diagram } from "../kind";
import type { EditMoment, Moment, SearchMoment } from "../moment";
import { PRUNED, VISITED } from "../recording";
import { litPath } from "./attention";
import { backdropOf, cutOf, type Drawing, shapeOf, sideOf, walk } from "./cells";
import { growthOf } from "./growth";
import { childrenOf, rowsAt, rowsBelow, type Tree } from "./tree";
import { type BranchLook, treePicture } from "./tree-picture";

const MOST_CELLS = 300;
const MOST_LIT_CUTS = 24;

/** The pruned cells, and the visited ones that have nothing visited inside them. */
function searchCells(
  { progress, partNumber, part: tree }: SearchMoment<Tree>,
  drawing: Drawing,
): Cell[] {
  const cells: Cell[] = [];
  const states = progress?.states[partNumber];
  if (!states) return cells;
  let reached = 0;
  walk(drawing, ({ node, shape, across }) => {
    if (states[node] === PRUNED) cells.push({ shape, state: "pruned" });
    if (states[node] !== VISITED) return false;
    const isOpen = ++reached < MOST_CELLS && across > 3 && childrenOf(tree, node).length > 0;
    // A textbook node's cell holds its children's, so a tint there would say that they were seen.
    if (!isOpen && !tree.pointPerNode) cells.push({ shape, state: "visited" });
    return isOpen;
  });
  return cells;
}

/** The node that the step is at: its cell, its cut if the step is about that, and the side taken. */
function nodeOverlays(moment: Moment<Tree>, drawing: Drawing): Overlay[] {
  const { step, part: tree } = moment;
  if (!step || step.node < 0) return [];
  const shape = shapeOf(drawing, step.node);
  if (moment.kind === "search" && moment.isAsking) return [{ role: "judged", shape }];
  if (step.kind === "prune") return [{ role: "pruned", shape }];
  const overlays: Overlay[] = [{ role: "current", shape }];
  if (step.kind === "visit" || step.kind === "leaf") overlays.push({ role: "chosen", shape });
  const taken = step.kind === "descend" ? tree[step.side][step.node] : -1;
  if (taken >= 0) overlays.push({ role: "chosen", shape: shapeOf(drawing, taken) });
  else if (step.kind === "descend" && tree.geometry === "cell") {
    overlays.push({ role: "chosen", shape: sideOf(drawing, step.node, step.side) });
  }
  if (step.kind === "descend" || step.kind === "split") {
    overlays.push({ role: "cut", shape: line(...cutInside(drawing, step.node)) });
  }
  return overlays;
}

/** A node's cut, as far as it runs through its box, if it has one. */
function cutInside(drawing: Drawing, node: number): Spot[] {
  const shape = shapeOf(drawing, node);
  const ends = cutOf(drawing, node);
  if (shape.kind !== "box" || drawing.tree.geometry !== "box") return ends;
  return ends.map(([x, y]) => [clamp(x, shape.x), clamp(y, shape.y)]);
}

/** Balls overlap, so a search shows only those of the level that it has reached. */
function deepestShown({ kind, part: tree, step, isFinished }: Moment<Tree>): number {
  if (tree.geometry !== "ball" || kind !== "search" || isFinished) return Infinity;
  return step ? tree.depth[step.node] + Number(step.kind === "descend") : 0;
}

function litOverlays(drawing: Drawing, path: number[]): Overlay[] {
  if (path.length === 0) return [];
  const cuts = path.slice(-MOST_LIT_CUTS).map((node) => line(...cutOf(drawing, node)));
  return [...cuts, shapeOf(drawing, path[path.length - 1])].map((shape) => ({
    role: "lit",
    shape,
  }));
}

function involvedIn(moment: EditMoment<Tree>): number[] | null {
  const { step, recording, part: tree } = moment;
  if (!step || step.node < 0) return null;
  if (["split", "leaf", "rebuild"].includes(step.kind)) return rowsBelow(tree, step.node);
  if (recording.kind !== "build") return null;
  const { unborn } = growthOf(moment);
  const arrived = Array.from(unborn.keys()).flatMap((node) =>
    unborn[node] ? [] : [...rowsAt(tree, node)],
  );
  return [...arrived, step.subject];
}

/** The spot of a node's box, or of its upright cell, that is nearest to the query. */
export function nearestSpot(drawing: Drawing, node: number, query: Spot): Spot | null {
  const shape = shapeOf(drawing, node);
  if (shape.kind === "ellipse" || (shape.kind !== "box" && shape.corners.length === 0)) return null;
  const { x, y } = extentOf(shape);
  return [clamp(query[0], x), clamp(query[1], y)];
}

/** Any binary tree, in the feature space and beside it. By default a branch is drawn as a cut. */
export function treeDiagram(branchLook?: BranchLook): Diagram<Tree> {
  return {
    hasCells: true,
    caution: ({ geometry }) =>
      geometry === "extent" &&
      "The true cells cannot be drawn flat, so each box only frames a node’s points.",
    litNodes: ({ part }, lens, attention) => litPath({ ...lens, tree: part }, attention),
    level: deepestShown,
    backdrop(moment, lens) {
      const { unborn } = growthOf(moment);
      const [tree, deepest] = [moment.part, deepestShown(moment)];
      return backdropOf({ ...lens, tree }, (node) => !unborn[node] && tree.depth[node] <= deepest);
    },
    shapes(moment, lens, lit) {
      const drawing = { ...lens, tree: moment.part };
      return {
        cells: moment.kind === "search" ? searchCells(moment, drawing) : [],
        overlays: [...nodeOverlays(moment, drawing), ...litOverlays(drawing, lit)],
      };
    },
    points(moment, { node }) {
      const { step, part: tree } = moment;
      const marks: Mark[] = step?.kind === "replace" ? [{ row: step.id, state: "lit" }] : [];
      if (node != null && tree.pointPerNode)
        marks.push({ row: rowsAt(tree, node)[0], state: "lit" });
      return { marks, involved: moment.kind === "edit" ? involvedIn(moment) : null };
    },
    structure: (moment, room, lit, opened) => treePicture(moment, room, lit, opened, branchLook),
  };
}
