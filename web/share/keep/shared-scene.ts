// What leaves the page in a link, a scene file or an embed: only what its reader can see.

import { columnStatistics } from "puffin-trees";
import type { Column } from "../../data/table/types";
import { currentTable, namesColumn } from "../../engine/current-table";
import { chosenIn } from "../../engine/layout";
import type { Result } from "../../engine/result";
import { gather } from "../../engine/rows";
import { isFlat } from "../../indexes/plane";
import { columnSettings, type Edit, lacking, parseScene, type Scene } from "../../scene";
import { ownTable } from "./scene-size";
import { editsWithin, settledEdits } from "./shared-edits";

export interface Sharing {
  /** Whether the columns and rows that the picture does not use go too. */
  whole?: boolean;
  /** Whether a table that the page names by its address goes inside, to work from another site. */
  portable?: boolean;
}

export interface Shared {
  scene: Scene;
  /** False if the tree had to be made afresh. The answer is the same, but the steps may not be. */
  keepsSteps: boolean;
}

function hasTable({ data }: Scene): boolean {
  return typeof data === "object" && !("shape" in data);
}

/** The columns of someone's own table that the picture does not show, and that may be private. */
export function unusedColumns({ scene, source, layout }: Result): string[] {
  if (!hasTable(scene)) return [];
  const used = new Set([...layout.features, layout.target, layout.names]);
  return source.columns.filter((column) => !used.has(column)).map(({ name }) => name);
}

/** How many rows of someone's own table are not in the picture, as they lack a feature. */
export function unusedRows({ scene, incomplete }: Result): number {
  return hasTable(scene) ? incomplete : 0;
}

/** The points with the edits made, for a spreadsheet. */
export function sharedColumns(result: Result, whole: boolean): Column[] {
  const onlyDrawn = !whole && unusedRows(result) > 0;
  return withoutUnused(currentTable(result, { onlyDrawn }).columns, result, whole);
}

function withoutUnused(columns: Column[], result: Result, whole: boolean): Column[] {
  const unused = new Set(whole ? [] : unusedColumns(result));
  return columns.filter(({ name }) => !unused.has(name));
}

/** A row that is not in the picture keeps its number, and nothing else. */
function withIncompleteBlanked(columns: Column[], { layout }: Result): Column[] {
  const names = new Set(layout.features.map(({ name }) => name));
  const features = columns.filter(({ name }) => names.has(name));
  const lacks = lacking(features, features[0].values.length);
  return columns.map(
    (column) =>
      ({
        ...column,
        values: column.values.map((cell, row) => (lacks[row] ? null : cell)),
      }) as Column,
  );
}

/** With fewer columns the data's own choice of them might change, so it is written down. */
function withColumnsPinned({ scene, layout }: Result): Scene {
  const { target, names } = layout;
  return {
    ...scene,
    ...columnSettings(chosenIn(layout), target?.name),
    target: target?.name ?? "",
    names: names?.name ?? "",
  };
}

/** Standardising goes by the unedited data, so weights make up for the edits that join it. */
function weightsOnceEdited({ scene, points, statistics }: Result): number[] {
  const { scale, metric, featureWeights } = scene;
  if (scale === "raw" || !isFlat(metric) || points.count === 0) return featureWeights;
  const { dimensions } = points.rows;
  const { deviation } = columnStatistics(gather(points.rows).coordinates, { dimensions });
  return statistics.deviation.map(
    (before, axis) => (featureWeights[axis] ?? 1) * ((deviation[axis] || 1) / (before || 1)),
  );
}

/** Whether the edits leave part of the table itself out of sight. */
function hidesCells(edits: Edit[], rows: number): boolean {
  return edits.some((edit) => edit.kind === "clear" || ("row" in edit && edit.row < rows));
}

function changesToIndex(edits: Edit[]): number {
  return edits.filter(({ kind }) => kind !== "label" && kind !== "name").length;
}

function withTable(result: Result, edits: Edit[], whole: boolean): Scene {
  const { scene, source, layout, query } = result;
  const blanks = !whole && result.incomplete > 0;
  const holding = (columns: Column[]): Scene => ({
    ...withColumnsPinned(result),
    task: blanks ? layout.task : scene.task,
    data: {
      // The notes quote lines of the file that were left out.
      notes: [],
      name: ownTable(scene)?.name ?? "This page’s table",
      columns: blanks ? withIncompleteBlanked(columns, result) : columns,
    },
  });
  if (!hidesCells(edits, source.rows)) {
    const columns = withoutUnused(source.columns as Column[], result, whole);
    return {
      ...holding(columns),
      edits: editsWithin(edits, new Set(columns.map(({ name }) => name))),
    };
  }
  // The edits become the table, and what went by the old one is written down.
  const { columns } = currentTable(result, { withAssumed: true });
  return {
    ...holding(withoutUnused(columns, result, whole)),
    edits: edits.filter(({ kind }) => kind === "rebalance").slice(-1),
    names: namesColumn(result)?.name ?? "",
    featureWeights: weightsOnceEdited(result),
    task: layout.task,
    query,
  };
}

export function sharedScene(
  result: Result,
  { whole = false, portable = false }: Sharing = {},
): Shared {
  const { scene: own, source, layout } = result;
  const edits = settledEdits(own.edits, source.rows, layout.target?.name);
  const carriesTable = ownTable(own) || (portable && hasTable(own));
  const scene = carriesTable ? withTable(result, edits, whole) : { ...own, edits };
  const keepsSteps = changesToIndex(scene.edits) === changesToIndex(own.edits);
  const operation = own.operation === "edit" ? "search" : own.operation;
  return {
    scene: parseScene(keepsSteps ? scene : { ...scene, operation, step: null }),
    keepsSteps,
  };
}
