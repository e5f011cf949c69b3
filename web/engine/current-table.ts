import type { Column, Table } from "../data/table/types";
import { remainingRows, withRows } from "../scene";
import type { Result } from "./result";
import { pointOf } from "./rows";
import type { SourceColumn } from "./source";

type Cell = string | number | null;

/** The column for the points' names: a new one, if typed names would spoil the data's own. */
export function namesColumn({ source, layout, points }: Result): SourceColumn | undefined {
  const { names, target } = layout;
  if (points.names.size === 0 || (names?.kind === "text" && names !== target)) return names;
  let name = "name";
  while (source.columns.some((column) => column.name === name)) name += "_";
  const values = Array.from<Cell>(names?.values ?? []).map((cell) => cell?.toString() ?? null);
  return { name, kind: "text", values };
}

export interface TableOptions {
  /** Whether an added point that lacks a feature has the mean that the search takes for it. */
  withAssumed?: boolean;
  /** Whether the rows that lack a feature, and so are not in the picture, are left out. */
  onlyDrawn?: boolean;
}

/** Every column of the data, with the edits made and without the rows that they removed. */
export function currentTable(result: Result, { withAssumed, onlyDrawn }: TableOptions = {}): Table {
  const { scene, source, layout, points } = result;
  const names = namesColumn(result);
  const columns = !names || names === layout.names ? source.columns : [names, ...source.columns];
  const edited = new Map(
    columns.map(({ name, kind, values }) => [name, { kind, cells: Array.from<Cell>(values) }]),
  );
  const write = (name: string | undefined, row: number, cell: Cell | undefined): void => {
    const column = name === undefined ? undefined : edited.get(name);
    if (!column || cell === undefined) return;
    if (column.kind === "text") column.cells[row] = String(cell);
    else if (Number.isFinite(Number(cell))) column.cells[row] = Number(cell);
  };

  for (const [edit, row] of withRows(scene.edits, source.rows)) {
    if (edit.kind !== "add" && edit.kind !== "move" && edit.kind !== "label") continue;
    if ("at" in edit) for (const [name, value] of Object.entries(edit.at)) write(name, row, value);
    if (edit.kind !== "move") write(edit.column ?? layout.target?.name, row, edit.label);
  }
  for (const [row, name] of points.names) write(names?.name, row, name);
  for (const [row, features] of withAssumed ? points.assumed : []) {
    const point = pointOf(points.rows, row);
    for (const feature of features)
      write(feature.name, row, point[layout.features.indexOf(feature)]);
  }

  const kept = remainingRows(source.rows, scene.edits).filter(
    (row) => !onlyDrawn || points.rows.present[row],
  );
  const finished = [...edited].map(
    ([name, { kind, cells }]) =>
      ({ name, kind, values: kept.map((row) => cells[row] ?? null) }) as Column,
  );
  return { columns: finished, notes: [] };
}
