import { kindOf } from "../indexes";
import type { Attention, Lens } from "../indexes/kind";
import type { Cloud, Mark, Sight, SpacePicture, Spot } from "../platform/picture";
import { ballOf } from "./metric-ball";
import type { EditMoment, Moment, SearchMoment } from "./moment";
import { searchOverlays, spotOf } from "./step-overlays";
import { labelOf } from "./words";

export function lensOf({ result }: Moment, sight: Sight): Lens {
  const far = 3 * Math.max(...[...sight.x, ...sight.y].map(Math.abs));
  return { sight, ball: ballOf(result.scene.metric, result.weights, far) };
}

/** Where the query is drawn. On a curve it rides at the height that is predicted. */
export function querySpot({ result, run, data }: Moment, query = result.query): Spot {
  const { y } = result.points.axes;
  const height = result.layout.isCurve ? run.prediction?.value : undefined;
  const [across, up] = [0, 1].map((side) => data.plane.along(side, query));
  return [across, Number.isNaN(up) ? (height ?? (y[0] + y[1]) / 2) : up];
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
  return subject >= 0 ? [{ row: subject, state: "current" }] : [];
}

/** The row that a removal being played has not yet taken away, or -1. */
export function lingeringRow(moment: Moment): number {
  if (moment.kind !== "edit" || moment.recording.kind !== "remove" || !moment.isBefore) return -1;
  return moment.step?.kind === "drop" ? -1 : (moment.recording.steps[0]?.subject ?? -1);
}

/**
 * Classes play no part in a step among cells, so the points are plain dots. Puffins stay for an
 * edit, where the story is of one of them and no length is drawn for them to cover.
 */
export function isPlain({ kind, result, settings, step, data }: Moment): boolean {
  const { cells, regions } = result.scene.show;
  if (!step || (kind === "edit" && data.arePuffins)) return false;
  return cells && !regions && kindOf(settings).diagram.hasCells;
}

export function cloudOf(moment: Moment): Cloud {
  const { result } = moment;
  const { cloud } = result.points;
  const row = lingeringRow(moment);
  const x = row < 0 ? cloud.x : (cloud.x as Float64Array).with(row, spotOf(moment, row)[0]);
  const plain = isPlain(moment) && { palette: [], puffins: false };
  return { ...cloud, ...plain, x, name: (each) => labelOf(result, each) };
}

/** The layers of the feature space that change from one step to the next. */
export function spaceFrame(
  moment: Moment,
  lens: Lens,
  attention: Attention,
  path: number[],
): Pick<SpacePicture, "cells" | "examined" | "marks" | "overlays"> {
  const { diagram } = kindOf(moment.settings);
  const isSearch = moment.kind === "search";
  const own = diagram.points(moment, attention);
  const marks = isSearch ? searchMarks(moment) : editMarks(moment);
  if (attention.selected != null) marks.push({ row: attention.selected, state: "selected" });
  if (attention.row != null) marks.push({ row: attention.row, state: "lit" });
  const shapes = moment.result.scene.show.cells ? diagram.shapes(moment, lens, path) : null;
  return {
    cells: shapes?.cells ?? [],
    examined: isSearch
      ? moment.step || moment.isFinished
        ? moment.progress?.examined
        : null
      : own.involved,
    marks: [...marks, ...own.marks],
    overlays: [
      ...(shapes?.overlays ?? []),
      ...(isSearch ? searchOverlays(moment, lens, querySpot(moment)) : []),
    ],
  };
}
