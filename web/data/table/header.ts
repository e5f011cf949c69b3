import { greatest, pairs, sum } from "d3-array";
import { isExcuse, isWord } from "./missing";
import { isUnit } from "./numbers";
import { filled, firstCell, type Row } from "./rows";
import {
  countNumbers,
  countWords,
  isCaption,
  isHeading,
  isSparse,
  numericCells,
  type Shape,
  wordCount,
} from "./shape";

export interface Header {
  /** As written, so perhaps blank or repeated. Null if the table starts with data. */
  names: string[] | null;
  row?: Row;
  /** The row above, if it gave some of the names. */
  groups?: Row;
  /** Where the data starts among the rows. */
  start: number;
}

/** How many rows of titles and remarks may stand above a table. */
const PREAMBLE_ROWS = 100;

function isYear(cell: string): boolean {
  return /^(?:1[89]|2[01])\d\d$/.test(cell);
}

/** Columns named by years, or counted as pandas does, or a name and then even steps. */
function isNumberedHeader(row: Row, below: Row[], shape: Shape): boolean {
  const numbered = shape.numeric.filter((at) => row.cells[at] && !isWord(row.cells[at]));
  const cells = numbered.map((at) => row.cells[at]);
  const under = below.slice(0, 20).flatMap((other) => numbered.map((at) => other.cells[at] ?? ""));
  if (cells.length === 0 || under.length === 0) return false;
  const steps = pairs(cells.map(Number), (a, b) => b - a);
  if (cells.every(isYear) && !steps.includes(0))
    return under.filter(isYear).length < under.length / 4;
  if (steps.length === 0 || steps[0] <= 0 || steps.some((step) => step !== steps[0])) return false;
  const hasCorner = cells.length < shape.numeric.length;
  const counts =
    /^[01]$/.test(cells[0]) && steps[0] === 1 && (cells[0] === "0" || isWord(row.cells[0]));
  return (hasCorner && steps.length > 1) || (counts && under.every((cell) => cell.includes(".")));
}

/** Whether a row could name the columns. A lone name may follow pandas' blank corner. */
function mayBeHeader(row: Row, shape: Shape): boolean {
  const isPair = shape.fill === 2 && row.cells[0] === "" && row.cells.length === shape.width;
  if (isSparse(row, shape) && !isPair) return false;
  if (shape.numeric.length === 0) return true;
  const words = countWords(row, shape);
  return words > 0 && words >= countNumbers(row, shape);
}

/** Ranks rival headers: titles, group names, units, export details and data all score less. */
function merit(row: Row, data: Row[], shape: Shape): number {
  const seen = new Set<string>();
  const score = sum(row.cells.slice(0, shape.width + 1), (cell, at) => {
    if (cell === "") return 0;
    const isValue =
      isExcuse(cell) ||
      data.some((other) => other !== row && other.cells[at] === cell) ||
      /(?:^|[\s~<>])\d/.test(cell);
    const isPoor = isValue || seen.has(cell) || isUnit(cell) || !/\p{L}/u.test(cell);
    seen.add(cell);
    // A name that spans columns is that of a group.
    const worth = cell === row.cells[at - 1] ? 0.6 : isPoor ? 0.7 : 1;
    return worth * (shape.numeric.includes(at) ? 1.5 : 1);
  });
  const isAmiss =
    isCaption(row) || row.cells.length !== shape.width || (row.isSpaced && !shape.isSpaced);
  return isAmiss ? score * 0.6 : score;
}

/** Names over rows of numbers, which no title is. */
function isTable([first, ...rest]: Row[], shape: Shape): boolean {
  const isData = (row: Row): boolean =>
    row.cells.length === shape.width && !isCaption(row) && countNumbers(row, shape) > 0;
  const isNamed = isHeading(first, shape) && filled(first) >= shape.fill - 1 && !isCaption(first);
  return isNamed && rest.length > 0 && rest.every(isData);
}

/** Skips blocks of titles and export details, each of which ends at a blank line. */
function afterPreamble(rows: Row[], shape: Shape): number {
  const starts = rows.flatMap((row, at) => (at === 0 || row.afterBlank ? [at] : []));
  let start = 0;
  starts.forEach((next, block) => {
    if (next === 0 || next > PREAMBLE_ROWS || !mayBeHeader(rows[next], shape)) return;
    const above = rows.slice(start, next);
    const length = (starts[block + 1] ?? rows.length) - next;
    const isAside = (row: Row): boolean => isCaption(row) || filled(row) < filled(rows[next]);
    const isOutweighed = shape.numeric.length > 0 && shape.fill <= 2 && length > above.length;
    if (length > 1 && !isTable(above, shape) && (above.every(isAside) || isOutweighed))
      start = next;
  });
  return start;
}

function isUnitsRow(row: Row, shape: Shape): boolean {
  if (shape.fill > 1 && row.cells.every((cell) => cell === "" || cell === "-")) return true;
  const words = numericCells(row, shape).filter(isWord);
  if (words.length === 0 || countNumbers(row, shape) > 0) return false;
  const isNameless = row.cells[0] === "" || shape.numeric[0] === 0;
  const explains = isNameless || words.some((word) => wordCount(word) > 2);
  return words.some(isUnit) || (explains && isHeading(row, shape));
}

/** Under merged cells, a blank takes the name above it, and a repeated name its group's too. */
function withGroups(names: string[], above: string[]): string[] {
  const repeated = new Set(names.filter((name, at) => names.indexOf(name) !== at));
  let group = "";
  return names.map((name, at) => {
    group = above[at] || group;
    if (name === "") return above[at] ?? "";
    return repeated.has(name) && group ? `${group} ${name}` : name;
  });
}

/** Finds the header among the first rows. `wanted` says whether there is one, or on which line. */
export function findHeader(rows: Row[], shape: Shape, wanted?: boolean | number): Header {
  const from = afterPreamble(rows, shape);
  const firstFull = rows.slice(from, PREAMBLE_ROWS).find((row) => filled(row) >= shape.fill);
  const fullHeaderLine = firstFull && mayBeHeader(firstFull, shape) ? firstFull.line : 0;
  const isTitle = (row: Row): boolean => {
    if (mayBeHeader(row, shape)) return false;
    if (row.line < fullHeaderLine || firstCell(row).endsWith(":")) return true;
    const isShort = row.cells.length < shape.width;
    return (isSparse(row, shape) || isCaption(row)) && (isShort || countNumbers(row, shape) === 0);
  };
  const top = Math.max(
    from,
    rows.findIndex((row, at) => at >= from && !isTitle(row)),
  );
  if (wanted === false) return { names: null, start: top };

  // Without numbers to tell data by, the first full row is the header.
  const rivals: Row[] = [];
  let next = top;
  for (; next < rows.length && next < top + PREAMBLE_ROWS; next++) {
    if (mayBeHeader(rows[next], shape)) rivals.push(rows[next]);
    else if (!isTitle(rows[next])) break;
    if (shape.numeric.length === 0 && rivals.length > 0 && !isCaption(rows[next])) break;
  }
  if (rows[next] && isNumberedHeader(rows[next], rows.slice(next + 1), shape))
    rivals.push(rows[next]);
  const data = rows.slice(next, next + 20);
  const row =
    rows.find(({ line }) => line === wanted) ??
    greatest(rivals, (rival) => merit(rival, data, shape)) ??
    (wanted ? rows[top] : undefined);
  if (!row) return { names: null, start: top };

  const at = rows.indexOf(row);
  const written = row.cells.map((name) => name.replace(/\s+/g, " "));
  // NumPy writes its header as a comment.
  written[0] = written[0].replace(/^# (?!of )/, "");
  const above = at > from && !row.afterBlank ? rows[at - 1] : undefined;
  const hasGroups = above && !isCaption(above) && above.cells.slice(1).some(Boolean);
  let start = at + 1;
  // Under two rows of names, pandas gives the name of its index a row of its own.
  if (
    hasGroups &&
    !written[0] &&
    !above.cells[0] &&
    rows[start]?.cells[0] &&
    filled(rows[start]) === 1
  )
    written[0] = rows[start++].cells[0];
  while (start < rows.length - 1 && start < at + 4 && isUnitsRow(rows[start], shape)) start++;
  const names = hasGroups ? withGroups(written, above.cells) : written;
  const groups = names.some((name, place) => name !== written[place]) ? above : undefined;
  return { names, row, groups, start };
}
