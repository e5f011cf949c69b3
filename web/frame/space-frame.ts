import { PRUNED, VISITED } from "../engine/progress";
import { childrenOf } from "../indexes/tree/tree";
import type { Attention } from "./attention";
import { cutOf, type Drawing, shapeOf, walk } from "./cells";
import { ballOf } from "./metric-ball";
import type { EditMoment, Moment, SearchMoment } from "./moment";
import type { Cell, Cloud, Mark, Overlay, Sight, SpacePicture, Spot } from "./picture";
import { line, nodeOverlays, searchOverlays } from "./step-overlays";
import { labelOf } from "./words";

const MOST_CELLS = 300;
const MOST_LIT_CUTS = 24;

export function drawingOf({ tree, result }: Moment, sight: Sight): Required<Drawing> {
  const far = 3 * Math.max(...[...sight.x, ...sight.y].map(Math.abs));
  return { tree, sight, ball: ballOf(result.scene.metric, result.weights, far) };
}

/** Where the query is drawn. On a curve it rides at the height that is predicted. */
export function querySpot({ result, run }: Moment, query = result.query): Spot {
  const { y } = result.points.axes;
  const height = result.layout.isCurve ? run.prediction?.value : undefined;
  return [query[0], query[1] ?? height ?? (y[0] + y[1]) / 2];
}

/** The pruned cells, and the visited ones that have nothing visited inside them. */
function searchCells({ progress, treeNumber, tree, run }: SearchMoment, drawing: Drawing): Cell[] {
  const cells: Cell[] = [];
  const states = progress?.states[treeNumber];
  // Brute force has no cells, and a tint round all the points would say that it had.
  if (!states || run.settings.kind === "brute") return cells;
  let reached = 0;
  walk(drawing, ({ node, shape, across }) => {
    if (states[node] === PRUNED) cells.push({ shape, state: "pruned" });
    if (states[node] !== VISITED) return false;
    const children = childrenOf(tree, node);
    const isOpen = ++reached < MOST_CELLS && across > 3 && children.length > 0;
    // A textbook node's cell holds its children's, so a tint there would say that they were seen.
    if (!isOpen && !tree.pointPerNode) cells.push({ shape, state: "visited" });
    return isOpen;
  });
  return cells;
}

function searchMarks({ progress, step, run, isFinished }: SearchMoment): Mark[] {
  const marks = (rows: { id: number }[], state: Mark["state"]): Mark[] =>
    rows.map(({ id }) => ({ row: id, state }));
  return [
    ...marks(progress?.best ?? [], "neighbor"),
    ...marks(isFinished ? (run.search?.missed ?? []) : [], "missed"),
    ...marks(step?.kind === "examine" ? [step] : [], "current"),
  ];
}

function editMarks({ step, recording, isFinished }: EditMoment): Mark[] {
  if (isFinished) return [];
  const subject = step?.subject ?? (recording.kind === "build" ? -1 : recording.steps[0]?.subject);
  const marks: Mark[] = subject >= 0 ? [{ row: subject, state: "current" }] : [];
  if (step?.kind === "replace") marks.push({ row: step.id, state: "lit" });
  return marks;
}

function litOverlays(drawing: Drawing, path: number[]): Overlay[] {
  if (path.length === 0) return [];
  const cuts = path.slice(-MOST_LIT_CUTS).map((node) => line(...cutOf(drawing, node)));
  return [...cuts, shapeOf(drawing, path[path.length - 1])].map((shape) => ({
    role: "lit",
    shape,
  }));
}

/** The row that a removal being played has not yet taken away, or -1. */
export function lingeringRow(moment: Moment): number {
  if (moment.kind !== "edit" || moment.recording.kind !== "remove" || !moment.isBefore) return -1;
  return moment.step?.kind === "drop" ? -1 : (moment.recording.steps[0]?.subject ?? -1);
}

export function cloudOf(moment: Moment): Cloud {
  const { result } = moment;
  const { cloud, rows } = result.points;
  const row = lingeringRow(moment);
  const x =
    row < 0
      ? cloud.x
      : (cloud.x as Float64Array).with(row, rows.coordinates[row * rows.dimensions]);
  return { ...cloud, x, name: (each) => labelOf(result, each) };
}

/** The layers of the feature space that change from one step to the next. */
export function spaceFrame(
  moment: Moment,
  drawing: Required<Drawing>,
  attention: Attention,
  path: number[],
): Pick<SpacePicture, "cells" | "examined" | "marks" | "overlays"> {
  const showsCells = moment.result.scene.show.cells;
  const isSearch = moment.kind === "search";
  const marks = isSearch ? searchMarks(moment) : editMarks(moment);
  if (attention.selected != null) marks.push({ row: attention.selected, state: "selected" });
  const { tree } = moment;
  const hovered =
    attention.node != null && tree.pointPerNode
      ? tree.rows[tree.offsets[attention.node]]
      : attention.row;
  if (hovered != null) marks.push({ row: hovered, state: "lit" });
  return {
    cells: isSearch && showsCells ? searchCells(moment, drawing) : [],
    examined: isSearch ? moment.progress?.examined : moment.involved,
    marks,
    overlays: [
      ...(showsCells ? [...nodeOverlays(moment, drawing), ...litOverlays(drawing, path)] : []),
      ...(isSearch ? searchOverlays(moment, drawing, querySpot(moment)) : []),
    ],
  };
}
