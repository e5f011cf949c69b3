import { max, mode, range, sum } from "d3-array";
import { isExcuse, isWord } from "./missing";
import { readNumber } from "./numbers";
import { filled, firstCell, type Row } from "./rows";

/** What a typical row of data is like, against which titles, headers and footers stand out. */
export interface Shape {
  /** Cells in a row, blank or not. */
  width: number;
  /** Cells that hold something, in a full row. */
  fill: number;
  /** The columns that hold numbers. */
  numeric: number[];
  /** The most words in the first cell of a row that has numbers. */
  longestLabel: number;
  /** Whether spaces follow the separators. */
  isSpaced: boolean;
}

const CAPTION =
  /^(?:#|[*†©]|```)|:$|^(?:sources?|notes?|quelle|fuente|fonte|title|author|exported|generated|created|downloaded|printed|(?:last )?updated|copyright|page|end of)\b/i;

/** Whether a row begins like a remark about the table. */
export function isCaption(row: Row): boolean {
  return CAPTION.test(firstCell(row));
}

export function wordCount(cell: string): number {
  return cell.split(" ").length;
}

export function findShape(rows: Row[]): Shape {
  const withNumbers = rows.filter((row) => !isCaption(row) && row.cells.some(readNumber));
  const typical = withNumbers.length > 0 ? withNumbers : rows;
  const width = mode(typical, (row) => row.cells.length) ?? 0;
  const numeric = range(max(typical, (row) => row.cells.length) ?? 0).filter((column) => {
    const cells = withNumbers.map((row) => row.cells[column] ?? "");
    const numbers = sum(cells, (cell) => Number(readNumber(cell) !== null));
    return numbers > 0 && numbers >= sum(cells, (cell) => Number(isWord(cell) && !isExcuse(cell)));
  });
  return {
    width,
    fill: max(typical, filled) ?? 0,
    numeric,
    longestLabel: max(withNumbers, (row) => wordCount(firstCell(row))) ?? 0,
    isSpaced: typical.filter((row) => row.isSpaced).length > typical.length / 2,
  };
}

/** The cells that a row has where numbers belong. */
export function numericCells(row: Row, shape: Shape): string[] {
  return shape.numeric.map((column) => row.cells[column] ?? "");
}

export function countNumbers(row: Row, shape: Shape): number {
  return numericCells(row, shape).filter(readNumber).length;
}

/** Words where numbers belong. */
export function countWords(row: Row, shape: Shape): number {
  return numericCells(row, shape).filter(isWord).length;
}

/** Whether a row has names where numbers belong: all different, and none such as “absent”. */
export function isHeading(row: Row, shape: Shape): boolean {
  const cells = numericCells(row, shape).filter(Boolean);
  const isName = (cell: string): boolean => isWord(cell) && !isExcuse(cell);
  return cells.length > 0 && cells.every(isName) && new Set(cells).size === cells.length;
}

/** Too empty to be a header, and likely a title or a remark. */
export function isSparse(row: Row, shape: Shape): boolean {
  return shape.fill > 1 && filled(row) <= Math.max(1, shape.fill / 3);
}
