import Papa from "papaparse";
import type { Dialect } from "./dialect";
import { TableError } from "./error";
import { MEGABYTE } from "./limits";
import { unguarded } from "./own-csv";

/** A line of the file that holds something. */
export interface Row {
  /** Trimmed. */
  cells: string[];
  /** From 1, as an editor counts. */
  line: number;
  afterBlank: boolean;
  /** Whether a space follows its first separator, as it does a comma in a sentence. */
  isSpaced: boolean;
}

/** Characters parsed at a time: few enough that their cells are collected young. */
const BATCH = 32_768;

/** A cell without its padding, or the guards that keep a spreadsheet from reinterpreting it. */
function bare(cell: string): string {
  if (cell === "") return cell;
  const first = cell.charCodeAt(0);
  const last = cell.charCodeAt(cell.length - 1);
  if (first > 39 && first < 127 && first !== 61 && last > 32 && last < 127) return cell;
  return cell.trim().replace(/^="([^"]*)"$|^'(?=[-+=@])/, "$1");
}

function lineBreaksIn(cells: string[]): number {
  let count = 0;
  for (const cell of cells) if (cell.includes("\n")) count += cell.split("\n").length - 1;
  return count;
}

/** Gives `take` batch after batch of rows, and how far through the text it is, while it says true. */
export function forEachBatch(
  { text, delimiter, kinds }: Dialect,
  take: (rows: Row[], fraction: number) => boolean,
): void {
  const hasQuotes = text.includes('"');
  let line = 1;
  let afterBlank = false;
  // Papa Parse's own streaming recurses, and so holds every batch until the last is done.
  const parser = new Papa.Parser({ delimiter, newline: kinds ? "\r\n" : "\n", fastMode: false });
  const clean = kinds ? unguarded : bare;

  for (let start = 0, span = BATCH; start < text.length; ) {
    const isLast = start + span >= text.length;
    // Joining makes a copy. Cells cut from a mere slice would keep the whole text alive.
    const batch = ` ${text.slice(start, start + span)}`.slice(1);
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(batch, 0, !isLast);
    if (data.length === 0) {
      if (span >= MEGABYTE) {
        throw new TableError(
          `Line ${line} runs on for over 1 MB. Does a quotation mark there never close?`,
        );
      }
      span *= 2;
      continue;
    }

    const faults = new Map(errors.map(({ row, code }) => [row, code]));
    const rows: Row[] = [];
    data.forEach((cells, at) => {
      const breaks = hasQuotes ? lineBreaksIn(cells) : 0;
      // A stray quotation mark swallows the lines after it.
      if (
        faults.size > 0 &&
        (faults.get(at) === "MissingQuotes" || (breaks > 0 && faults.has(at)))
      ) {
        throw new TableError(
          `A quotation mark on line ${line} opens a cell and never closes it. Remove it, or put the whole cell in quotation marks.`,
        );
      }
      const isSpaced = cells[1]?.[0] === " ";
      let blank = !kinds;
      for (let column = 0; column < cells.length; column++) {
        cells[column] = clean(cells[column]);
        blank &&= cells[column] === "";
      }
      if (!blank) rows.push({ cells, line, afterBlank, isSpaced });
      afterBlank = blank;
      line += 1 + breaks;
    });
    start = isLast ? text.length : start + meta.cursor;
    if (!take(rows, start / text.length)) return;
  }
}

/** How many rows the text has at most. */
export function countLines(text: string): number {
  let lines = 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
    if (text[at + 1] !== "\n") lines++;
  }
  return lines;
}

export function filled(row: Row): number {
  return row.cells.reduce((count, cell) => count + (cell === "" ? 0 : 1), 0);
}

export function firstCell(row: Row): string {
  return row.cells.find((cell) => cell !== "") ?? "";
}
