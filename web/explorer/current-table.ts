import type { Result } from "../engine/result";
import type { SourceColumn } from "../engine/source";
import type { Column, Table } from "../table/types";

type Cell = string | number | null;

/** Every column of the data, with the edits made and without the rows that they removed. */
export function currentTable({ scene, source, layout, points }: Result): Table {
  const columns: SourceColumn[] = [...source.columns];
  const unusedName = (name: string): string =>
    columns.some((each) => each.name === name) ? unusedName(`${name}_`) : name;
  const names = layout.names ?? { name: unusedName("name"), kind: "text", values: [] };
  if (!layout.names && points.names.size > 0) columns.unshift(names);
  const cells = new Map(columns.map(({ name, values }) => [name, Array.from<Cell>(values)]));
  const isKept = new Uint8Array(points.rows.present.length).fill(1);
  let count = source.rows;

  for (const edit of scene.edits) {
    if (edit.kind === "clear") isKept.fill(0, 0, count);
    if (edit.kind === "remove") isKept[edit.row] = 0;
    if (edit.kind !== "add" && edit.kind !== "move" && edit.kind !== "label") continue;
    const row = edit.kind === "add" ? count++ : edit.row;
    const written: [string | undefined, Cell | undefined][] =
      "at" in edit ? Object.entries(edit.at) : [];
    if (edit.kind !== "move") written.push([edit.column ?? layout.target?.name, edit.label]);
    if (edit.kind === "add") written.push([names.name, edit.name]);
    for (const [name = "", cell] of written) {
      const values = cells.get(name);
      if (values && cell !== undefined) values[row] = cell;
    }
  }
  const kept = Array.from(isKept.keys()).filter((row) => isKept[row]);
  const finished = columns.map(({ name, kind }) => {
    const values = cells.get(name) as Cell[];
    return { name, kind, values: kept.map((row) => values[row] ?? null) } as Column;
  });
  return { columns: finished, notes: [] };
}
