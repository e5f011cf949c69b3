import { range } from "d3-array";
import { counted } from "../../platform/words";
import type { Dialect } from "./dialect";
import { TableError } from "./error";
import { findHeader, type Header } from "./header";
import { MAX_COLUMNS } from "./limits";
import type { Row } from "./rows";
import { findShape, type Shape } from "./shape";

/** Where the table lies in its file. */
export interface Layout {
  shape: Shape;
  header?: Row;
  /** The line on which the header starts, which may name groups of columns. */
  headerStart: number;
  /** The line on which the data starts. */
  firstLine: number;
  /** How many cells a whole row has. */
  width: number;
  /** A distinct name for each column, made up where the header has none. */
  names: string[];
  isNamed: boolean[];
}

function distinct(names: string[]): string[] {
  const taken = new Set(names);
  const uses = new Map<string, number>();
  return names.map((name) => {
    let use = (uses.get(name) ?? 0) + 1;
    while (use > 1 && taken.has(`${name} (${use})`)) use++;
    uses.set(name, use);
    return use === 1 ? name : `${name} (${use})`;
  });
}

/** Works out the layout from the first rows of the file. */
export function findLayout(
  rows: Row[],
  { delimiter, kinds }: Dialect,
  wanted?: boolean | number,
): Layout {
  const wide = rows.find((row) => row.cells.length > MAX_COLUMNS);
  if (wide) {
    throw new TableError(
      `Line ${wide.line} has ${counted(wide.cells.length, "column")}, and the limit is ${MAX_COLUMNS.toLocaleString("en")}.`,
    );
  }
  const shape = findShape(rows);
  const {
    names,
    row: header,
    groups,
    start,
  }: Header = kinds && [undefined, true, 1].includes(wanted)
    ? { names: rows[0].cells, row: rows[0], start: 1 }
    : findHeader(rows, shape, wanted);
  const data = rows.slice(start);

  // R writes no name above its row names. With commas, an extra cell is more likely a split number.
  const hasRowNames =
    names !== null &&
    delimiter !== "," &&
    data.length > 0 &&
    data.every(({ cells }) => cells.length === names.length + 1 && cells.at(-1) !== "");
  const written = hasRowNames ? ["", ...names] : (names ?? range(shape.width).map(() => ""));
  return {
    shape,
    header,
    headerStart: (groups ?? header)?.line ?? Infinity,
    firstLine: data[0]?.line ?? (rows.at(-1)?.line ?? 0) + 1,
    width: written.findLastIndex(Boolean) + 1 || shape.width,
    names: distinct(written.map((name, at) => name || `Column ${at + 1}`)),
    isNamed: written.map((name) => name !== "" || kinds !== undefined),
  };
}
