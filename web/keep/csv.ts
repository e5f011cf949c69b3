import { csvFormatRow } from "d3-dsv";
import type { Table } from "../table/types";

type Cell = string | number | null | undefined;

/** A spreadsheet would run text that starts like a formula; an apostrophe keeps it text. */
function inert(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // Where semicolons or tabs separate cells, a spreadsheet starts a new cell after one.
  return cell.replace(/(^|[;\t\r\n])(?=[ "]*[-+=@])/g, "$1'");
}

/** CSV that is safe to open in a spreadsheet. The byte-order mark tells Excel that it is UTF-8. */
export function toCsv(header: readonly string[], rows: Iterable<readonly Cell[]>): string {
  const line = (cells: readonly Cell[]): string => `${csvFormatRow(cells.map(inert))}\r\n`;
  return `\ufeff${line(header)}${Array.from(rows, line).join("")}`;
}

export function tableToCsv({ columns }: Table): string {
  function* rows(): Iterable<Cell[]> {
    for (const row of columns[0]?.values.keys() ?? [])
      yield columns.map(({ values }) => values[row]);
  }
  return toCsv(
    columns.map(({ name }) => name),
    rows(),
  );
}
