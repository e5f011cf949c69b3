import { Body } from "./body";
import type { ColumnReader, Format } from "./column-reader";
import { findDialect } from "./dialect";
import { counted, TableError } from "./error";
import { endsWithSums } from "./footer";
import { judgeFormats, type Verdict } from "./formats";
import { findLayout, type Layout } from "./layout";
import type { LeftOutLine } from "./left-out";
import { checkTableSize } from "./limits";
import type { DecimalMark } from "./numbers";
import { forEachBatch, type Row } from "./rows";
import { tableText } from "./text";
import type { Column, Table } from "./types";

export interface ReadOptions {
  /** The decimal mark, for columns such as 1,234 that do not show it themselves. */
  decimal?: DecimalMark;
  /** Whether a row names the columns. By default this is told from the rows. */
  header?: boolean;
  /** A `TextDecoder` label, for a file that is not in UTF-8, UTF-16 or Windows-1252. */
  encoding?: string;
}

/** A table, and what an import preview shows about it. */
export interface Examined {
  table: Table;
  hasHeader: boolean;
  /** The table's notes, but for those on the lines left out. */
  assumptions: string[];
  leftOut: { count: number; lines: LeftOutLine[] };
}

/** How many rows decide the layout, and make the first guess at each column's format. */
const HEAD_ROWS = 300;
const HEAD_CELLS = 100_000;

function headOf(text: string, delimiter: string): Row[] {
  const head: Row[] = [];
  let cells = 0;
  forEachBatch(text, delimiter, (rows) =>
    rows.every((row) => {
      head.push(row);
      cells += row.cells.length;
      return head.length < HEAD_ROWS && (cells < HEAD_CELLS || head.length < 8);
    }),
  );
  return head;
}

function toColumn(name: string, { format, values }: ColumnReader): Column {
  if (format !== "text") return { name, kind: "number", values: values as (number | null)[] };
  // A dash is a missing cell, unless it is the opposite of a plus.
  const hasDashes = values.includes("-") && !values.includes("+");
  const cells = hasDashes ? values.map((cell) => (cell === "-" ? null : cell)) : values;
  return { name, kind: "text", values: cells as (string | null)[] };
}

function checkBody({ size, long }: Body, layout: Layout, verdicts: Verdict[]): void {
  if (long.count > size / 10) {
    throw new TableError(
      `Line ${long.line} has more cells than the table's ${counted(layout.names.length, "column")}${long.count > 1 ? `, one of ${long.count} such lines` : ""}. A cell that holds the separator, such as a number with a comma in it, must be in quotation marks.`,
    );
  }
  if (size === 0) throw new TableError("The file has a header but no rows of data.");
  for (const { error } of verdicts) if (error) throw error;
}

export function examineTable(
  bytes: Uint8Array,
  options: ReadOptions = {},
  onProgress?: (fraction: number) => void,
): Examined {
  checkTableSize(bytes.length);
  const { text, delimiter } = findDialect(tableText(bytes, options.encoding));
  const head = headOf(text, delimiter);
  if (head.length === 0) throw new TableError("The file is empty.");
  const layout = findLayout(head, delimiter, options.header);

  const start = (formats: Format[]): Body => new Body(layout, formats, 1e6 + 4 * text.length);
  const judge = (body: Body): Verdict[] =>
    judgeFormats(body.readers, layout.names, delimiter, options.decimal);
  const readAll = (verdicts: Verdict[]): Body => {
    const body = start(verdicts.map(({ format }) => format));
    forEachBatch(text, delimiter, (rows, fraction) => {
      body.add(rows);
      onProgress?.(fraction);
      return true;
    });
    body.finish();
    return body;
  };

  // Cells become numbers as they stream past, which spares holding millions of strings. The
  // formats are guessed from the head, and only a guess that proves wrong costs a second reading.
  const trial = start(layout.names.map(() => "text"));
  trial.add(head);
  trial.finish();
  let body = readAll(judge(trial));
  const verdicts = judge(body);
  checkBody(body, layout, verdicts);
  const misread = ({ format, ambiguous }: ColumnReader, at: number): boolean =>
    format !== verdicts[at].format &&
    (ambiguous.count > 0 || [format, verdicts[at].format].includes("text"));
  if (body.readers.some(misread)) body = readAll(verdicts);

  const columns = body.readers
    .map((reader, at) => toColumn(layout.names[at], reader))
    .filter(({ values }, at) => layout.isNamed[at] || values.some((cell) => cell !== null));
  if (columns.length === 0) throw new TableError("Every cell of the file is blank or missing.");
  const { leftOut, short, last } = body;
  if (last && endsWithSums(columns)) {
    for (const { values } of columns) values.pop();
    leftOut.add(last, "a footer or total");
  }

  const assumptions = [
    !layout.header && "No row names the columns, so they are numbered.",
    short.count > 0 &&
      `Cells are missing from the end of ${counted(short.count, "line")}, starting with line ${short.line}.`,
    ...verdicts.flatMap((verdict) => verdict.notes),
  ].filter((note) => note !== false);
  return {
    table: { columns, notes: [...leftOut.notes, ...assumptions] },
    assumptions,
    hasHeader: layout.header !== undefined,
    leftOut: { count: leftOut.count, lines: leftOut.lines },
  };
}
