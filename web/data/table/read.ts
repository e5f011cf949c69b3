import { counted } from "../../platform/words";
import { Body, type BodyPlan, REASONS } from "./body";
import { type ColumnReader, type Format, isText, type Kind } from "./column-reader";
import { isCoordinateName } from "./compass";
import { type Dialect, findDialect } from "./dialect";
import { TableError } from "./error";
import { type Given, judgeFormats, type Verdict } from "./formats";
import { findLayout, type Layout } from "./layout";
import { checkTableSize, MAX_TABLE_BYTES } from "./limits";
import type { DecimalMark } from "./numbers";
import { describeFinding, type Finding, type Flagged, type Ruling } from "./review";
import { countLines, forEachBatch, type Row } from "./rows";
import type { Column, Table } from "./types";

export interface ReadOptions {
  /** The decimal mark, for columns such as 1,234 that do not show it themselves. */
  decimal?: DecimalMark;
  /** Whether a row names the columns. By default this is told from the rows. */
  header?: boolean;
  /** A `TextDecoder` label, for a file that is not in UTF-8, UTF-16 or Windows-1252. */
  encoding?: string;
  /** What a column holds, by its name. By default this is told from its cells. */
  kinds?: Record<string, Kind>;
}

/** All that the import preview can overrule. */
export interface Corrections extends Omit<ReadOptions, "header"> {
  /** Or the header's line. */
  header?: boolean | number;
  delimiter?: string;
  /** By place in the file, which outlasts a change of header or encoding. */
  kindsAt?: Record<number, Kind | undefined>;
  rulings?: Ruling[];
  summaryLines?: number[];
}

/** How one of the table's columns was read. */
export interface Account extends Pick<Verdict, "notes" | "rivals"> {
  /** Its place among the cells of a line. */
  at: number;
  kind: Kind;
  hasNumbers: boolean;
  /** The first mark such as NA that was taken as missing among words, or "". */
  mark: string;
  /** The first cell such as <0.5 that was not read as a number, or "". */
  limit: string;
}

/** A table, and what an import preview shows about it. */
export interface Examined {
  table: Table;
  accounts: Account[];
  /** The line of each row. */
  lines: Uint32Array;
  findings: Finding[];
  summaryLines: number[];
  /** The header's line, or 0. */
  headerLine: number;
  /** The first lines, any of which could be the header. */
  top: Flagged[];
  /** The notes that are about neither one column nor a finding. */
  assumptions: string[];
}

/** How many rows decide the layout, and make the first guess at each column's format. */
const HEAD_ROWS = 300;
const HEAD_CELLS = 100_000;

function headOf(dialect: Dialect): Row[] {
  const head: Row[] = [];
  let cells = 0;
  forEachBatch(dialect, (rows) =>
    rows.every((row) => {
      head.push(row);
      cells += row.cells.length;
      return head.length < HEAD_ROWS && (cells < HEAD_CELLS || head.length < 8);
    }),
  );
  return head;
}

function checkBody({ size, long, review }: Body, layout: Layout): void {
  if (long.count > size / 10) {
    throw new TableError(
      `Line ${long.line} has more cells than the table's ${counted(layout.names.length, "column")}${long.count > 1 ? `, one of ${long.count} such lines` : ""}. A cell that holds the separator, such as a number with a comma in it, must be in quotation marks.`,
    );
  }
  if (size > 0) return;
  throw new TableError(
    review.findings.some(({ reason }) => reason === REASONS.ruled)
      ? "At least one row must stay."
      : "The file has a header but no rows of data.",
  );
}

function isMisread({ format, ambiguous }: ColumnReader, right: Format): boolean {
  if (format.kind !== right.kind || format.isCoordinate !== right.isCoordinate) return true;
  return format.mark !== right.mark && ambiguous.count > 0;
}

/** Cells become numbers as they stream past, which spares holding millions of strings. */
function readBody(
  dialect: Dialect,
  head: Row[],
  plan: BodyPlan,
  given: Given,
  onProgress?: (fraction: number) => void,
): { body: Body; verdicts: Verdict[] } {
  const { names } = plan.layout;
  const attempt = (formats: Format[], isFinal: boolean): ReturnType<typeof readBody> | Format[] => {
    const body = new Body(plan, formats);
    forEachBatch(dialect, (rows, fraction) => {
      body.add(rows);
      onProgress?.(fraction);
      return true;
    });
    body.finish();
    const verdicts = judgeFormats(body.readers, names, given);
    const isWrong = body.readers.some((reader, at) => isMisread(reader, verdicts[at].format));
    return isWrong && !isFinal ? verdicts.map(({ format }) => format) : { body, verdicts };
  };

  // The formats are guessed from the head. Only a wrong guess costs another reading, and the
  // wrong cells are let go before it.
  const trial = new Body(
    { ...plan, rows: head.length },
    names.map((name) => ({ kind: "number", mark: ".", isCoordinate: isCoordinateName(name) })),
  );
  trial.add(head);
  trial.finish();
  let read: ReturnType<typeof attempt> = judgeFormats(trial.readers, names, given).map(
    ({ format }) => format,
  );
  for (let round = 1; Array.isArray(read); round++) read = attempt(read, round === 3);
  return read;
}

/** A function of its own, so that the file's text is let go before the columns are laid out. */
function scan(
  bytes: Uint8Array,
  options: Corrections,
  onProgress?: (fraction: number) => void,
): ReturnType<typeof readBody> & { layout: Layout; top: Flagged[] } {
  checkTableSize(bytes.length);
  const dialect = findDialect(bytes, options.encoding, options.delimiter);
  const { text, delimiter } = dialect;
  const head = headOf(dialect);
  if (head.length === 0) throw new TableError("The file is empty.");
  const layout = findLayout(head, dialect, options.header);
  const { names, header } = layout;

  const byName = new Map(Object.entries(options.kinds ?? {}));
  const kinds = names.map(
    (name, at) => options.kindsAt?.[at] ?? byName.get(name) ?? dialect.kinds?.[at],
  );
  const plan = {
    layout,
    rows: countLines(text),
    maxCells: Math.min(1e6 + 4 * text.length, MAX_TABLE_BYTES),
    isAllData: dialect.kinds !== undefined,
    rulings: options.rulings,
    summaryLines: options.summaryLines,
  };
  const given = { delimiter, decimal: options.decimal, kinds };
  const top = head.filter(({ line }, at) => at < 20 || line === header?.line);
  return { ...readBody(dialect, head, plan, given, onProgress), layout, top };
}

export function examineTable(
  bytes: Uint8Array,
  options: Corrections = {},
  onProgress?: (fraction: number) => void,
): Examined {
  const { body, verdicts, layout, top } = scan(bytes, options, onProgress);
  const { names, isNamed, header } = layout;
  checkBody(body, layout);
  for (const { error } of verdicts) if (error) throw error;

  const columns: Column[] = [];
  const accounts: Account[] = [];
  body.readers.forEach((reader, at) => {
    const values = reader.finish();
    if (!isNamed[at] && values.every((cell) => cell === null)) return;
    const { format, numbers, limits, marks } = reader;
    const { notes, rivals } = verdicts[at];
    columns.push({ name: names[at], kind: isText(format) ? "text" : "number", values } as Column);
    const kind = format.kind === "words" ? "text" : format.kind;
    const hasNumbers = numbers + limits.count > 0;
    accounts.push({ at, kind, notes, rivals, hasNumbers, mark: marks.cell, limit: limits.cell });
  });
  if (columns.length === 0) throw new TableError("Every cell of the file is blank or missing.");

  const { review, short, summaryLines } = body;
  const assumptions = [
    !header && "No row names the columns, so they are numbered.",
    short.count > 0 &&
      `Cells are missing from the end of ${counted(short.count, "line")}, starting with line ${short.line}.`,
  ].filter((note) => note !== false);
  const notes = [
    // Each column's own note tells of the words in it.
    ...review.findings.filter(({ reason }) => reason !== REASONS.word).map(describeFinding),
    ...assumptions,
    ...accounts.flatMap((account) => account.notes),
  ];
  return {
    table: { columns, notes },
    accounts,
    lines: body.lines.subarray(0, body.size),
    findings: review.findings,
    summaryLines,
    headerLine: header?.line ?? 0,
    top,
    assumptions,
  };
}
