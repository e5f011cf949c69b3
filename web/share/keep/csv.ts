import { csvFormatRow } from "d3-dsv";
import { guarded } from "../../data/table/own-csv";
import type { Table } from "../../data/table/types";

type Cell = string | number | null | undefined;

/** The byte-order mark tells Excel that the file is UTF-8. */
function file(lines: string[]): string {
  return `\ufeff${lines.join("\r\n")}\r\n`;
}

/** CSV that is safe to open in a spreadsheet. */
export function toCsv(header: readonly string[], rows: Iterable<readonly Cell[]>): string {
  const inert = (cell: Cell): string =>
    typeof cell === "string" ? guarded(cell) : `${cell ?? ""}`;
  return file([header, ...rows].map((cells) => csvFormatRow(cells.map(inert))));
}

/** The same, with all text quoted: by that the reader tells "045" from 45, and takes every row. */
export function tableToCsv({ columns }: Table): string {
  const written = (cell: Cell): string =>
    typeof cell === "string" ? `"${guarded(cell).replaceAll('"', '""')}"` : `${cell ?? ""}`;
  const lines = Array.from({ length: columns[0]?.values.length ?? 0 }, (_, row) =>
    columns.map(({ values }) => written(values[row])).join(),
  );
  return file([columns.map(({ name }) => written(name)).join(), ...lines]);
}
