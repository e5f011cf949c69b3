import type { Layout } from "./layout";
import { isWord } from "./missing";
import { filled, firstCell, type Row } from "./rows";
import { countNumbers, countWords, isCaption, isHeading, type Shape, wordCount } from "./shape";

/** Why a row among the data is plainly none of it, if it is not. */
export function whyClutter(row: Row, { header, shape, width }: Layout): string | undefined {
  const { cells } = row;
  const repeats = (at: number): boolean => (cells[at] ?? "") === (header?.cells[at] ?? "");
  if (header?.cells.every((_, at) => repeats(at))) return "the header again";
  if (shape.numeric.some((at) => /^-?\d/.test(cells[at] ?? ""))) return undefined;
  if (header && shape.numeric.every(repeats) && countWords(row, shape) > 0)
    return "the header again";
  const isRule = cells.every((cell) => cell === "" || /^:?[-=+]{2,}:?$/.test(cell));
  if (isRule && filled(row) >= Math.min(shape.fill, cells.length)) return "a ruled line";
  if (countNumbers(row, shape) > 0) return undefined;
  const isLone = shape.fill > 1 && filled(row) === 1;
  if (cells[0][0] === "#" && (cells.length !== width || (isLone && cells[0][1] === " ")))
    return "a comment";
  return isLone && shape.numeric[0] === 0 && isWord(cells[0]) && isHeading(row, shape)
    ? "a heading"
    : undefined;
}

/** Whether a row that no data follows is a remark. `isApart`: a blank line comes between them. */
export function isFootnote(row: Row, shape: Shape, isApart: boolean): boolean {
  const label = firstCell(row);
  const isThin = filled(row) < shape.fill;
  // The commas of a sentence cut it into cells, one of which may be a year.
  if (row.isSpaced && !shape.isSpaced && (isApart || isCaption(row)))
    return countWords(row, shape) > 0 || countNumbers(row, shape) === 0;
  if (countNumbers(row, shape) > 0)
    return isApart && isCaption(row) && (isThin || label.endsWith(":"));
  if (isCaption(row) && (isThin || label.includes(":"))) return true;
  const isProse = wordCount(label) > Math.max(3, shape.longestLabel + 1);
  if (shape.fill === 1)
    return isApart && shape.numeric.length > 0 && isWord(label) && wordCount(label) > 1;
  if (filled(row) > 1) return isThin && isProse;
  if (isProse || /^(?:summary|statistics|stats|totals?)\b/i.test(label)) return true;
  // With its commas, and no longer than the names above, it is a name with nothing measured.
  if (row.cells.length < shape.width) return isApart || wordCount(label) > 1;
  return isApart && (wordCount(label) > shape.longestLabel || countWords(row, shape) > 0);
}

/** Whether a row of names under a blank line starts another table, and not just more rows. */
export function startsTable(row: Row, next: Row | undefined, { names, shape }: Layout): boolean {
  const { length } = row.cells;
  if (length !== shape.width && length === next?.cells.length) return true;
  const known = new Set(names);
  return row.cells.some((cell) => known.has(cell));
}
