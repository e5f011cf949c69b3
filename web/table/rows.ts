import Papa from "papaparse";
import { TableError } from "./error";
import { MEGABYTE } from "./limits";

/** A line of the file that holds something. */
export interface Row {
  /** Trimmed. */
  cells: string[];
  /** From 1, as an editor counts. */
  line: number;
  afterBlank: boolean;
}

/** A cell without its padding, or the guards that keep a spreadsheet from reinterpreting it. */
function bare(cell: string): string {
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
  text: string,
  delimiter: string,
  take: (rows: Row[], fraction: number) => boolean,
): void {
  const hasQuotes = text.includes('"');
  let line = 1;
  let afterBlank = false;
  let stalls = 0;

  const chunk = ({ data, errors, meta }: Papa.ParseResult<string[]>, parser: Papa.Parser): void => {
    const faults = new Map(errors.map(({ row, code }) => [row, code]));
    stalls = data.length === 0 ? stalls + 1 : 0;
    if (stalls > 8) {
      throw new TableError(
        `Line ${line} runs on for over 2 MB. Does a quotation mark there never close?`,
      );
    }
    const rows: Row[] = [];
    data.forEach((cells, at) => {
      const breaks = hasQuotes ? lineBreaksIn(cells) : 0;
      // A stray quotation mark swallows the lines after it.
      if (faults.get(at) === "MissingQuotes" || (breaks > 0 && faults.has(at))) {
        throw new TableError(
          `A quotation mark on line ${line} opens a cell and never closes it. Remove it, or put the whole cell in quotation marks.`,
        );
      }
      let blank = true;
      for (let column = 0; column < cells.length; column++) {
        cells[column] = bare(cells[column]);
        blank &&= cells[column] === "";
      }
      if (!blank) rows.push({ cells, line, afterBlank });
      afterBlank = blank;
      line += 1 + breaks;
    });
    if (!take(rows, meta.cursor / text.length)) parser.abort();
  };

  // Papa Parse's typings offer `chunk` only for files, though it streams strings the same way.
  const config = { delimiter, newline: "\n", fastMode: false, chunkSize: MEGABYTE / 4, chunk };
  Papa.parse(text, config as Papa.ParseConfig);
}

export function filled(row: Row): number {
  return row.cells.reduce((count, cell) => count + (cell === "" ? 0 : 1), 0);
}

export function firstCell(row: Row): string {
  return row.cells.find((cell) => cell !== "") ?? "";
}
