import { range } from "d3-array";
import { counted } from "../../platform/words";
import { ColumnReader, type Format, Sighting } from "./column-reader";
import { TableError } from "./error";
import type { Layout } from "./layout";
import { isFootnote, startsTable, whyClutter } from "./remarks";
import { Review, type Ruling } from "./review";
import { filled, type Row } from "./rows";
import { countNumbers, isHeading } from "./shape";
import { average, grandTotal, total, unchecked } from "./statistics";
import { type Claim, claimOf, Summaries } from "./summaries";

export const REASONS = {
  summary: "a total or statistic of the rows above",
  unproven: "named like a total or statistic, but the rows above do not bear it out",
  sum: "the sum of the rows above, but not named so",
  heading: "words only, as if another table began",
  lone: "a name with no values",
  word: "a word among numbers",
  ruled: "your choice",
};

export interface BodyPlan {
  layout: Layout;
  /** How many rows there are at most, and how many cells there may be. */
  rows: number;
  maxCells: number;
  /** Whether every row under the header is known to be data. */
  isAllData: boolean;
  rulings?: Ruling[];
  /** Lines that an earlier reading proved to be summaries, before rulings changed what they sum. */
  summaryLines?: number[];
}

/** How many rows wait unread, in case they turn out to be footnotes. */
const FOOTER_ROWS = 60;
/** A pivot table puts the label of an inner subtotal in an inner column. */
const LABEL_COLUMNS = 4;
/** How many distinct texts are shared between their cells, over all columns. */
const SHARED_TEXTS = 200_000;

/** Sorts the rows below the header into columns. A row is data until shown otherwise. */
export class Body {
  readonly readers: ColumnReader[];
  readonly review: Review;
  readonly short = new Sighting();
  readonly long = new Sighting();
  readonly summaryLines: number[] = [];
  /** The line of each row of data. */
  readonly lines: Uint32Array;
  size = 0;
  private readonly summaries: Summaries;
  private readonly proven: Set<number>;
  private readonly labelColumns: number[];
  /** Labels such as “average” that have turned out to be a class of the data. */
  private readonly classes = new Set<string>();
  private waiting: Row[] = [];
  private footnotes = new Set<Row>();
  private above?: { claim: Claim; isSummary: boolean };
  private inSecondTable = false;

  constructor(
    private readonly plan: BodyPlan,
    formats: Format[],
  ) {
    const rows = Math.min(plan.rows, Math.floor(plan.maxCells / formats.length));
    const shared = Math.min(SHARED_TEXTS / formats.length, 5000);
    this.readers = formats.map((format) => new ColumnReader(format, rows, shared));
    this.lines = new Uint32Array(rows);
    this.review = new Review(plan.rulings);
    this.summaries = new Summaries(this.readers);
    this.proven = new Set(plan.summaryLines);
    // A label may also stand in a first column of ids or years.
    const numeric = new Set(plan.layout.shape.numeric.filter((at) => at > 1));
    this.labelColumns = range(formats.length)
      .filter((at) => !numeric.has(at))
      .slice(0, LABEL_COLUMNS);
  }

  add(rows: Row[]): void {
    const all = this.waiting.concat(rows);
    const ready = Math.max(0, all.length - FOOTER_ROWS);
    for (let at = 0; at < ready; at++) this.place(all[at], all[at + 1]);
    this.waiting = all.slice(ready);
  }

  finish(): void {
    const { waiting } = this;
    const { layout } = this.plan;
    // Remarks and summaries may alternate below the last row of data.
    let last = waiting.length - 1;
    const gap = waiting.findLastIndex((row) => row.afterBlank);
    for (; last > 0 && waiting[last - 1].line >= layout.firstLine; last--) {
      const row = waiting[last];
      const isApart = row.afterBlank || (gap > 0 && last >= gap);
      const hasClaim = claimOf(row, this.labelColumns) !== undefined;
      if (isFootnote(row, layout.shape, isApart)) this.footnotes.add(row);
      else if (!hasClaim && !whyClutter(row, layout)) break;
    }
    waiting.forEach((row, at) => {
      const next = waiting[at + 1];
      this.place(row, this.footnotes.has(next) ? undefined : next);
    });
  }

  private place(row: Row, next: Row | undefined): void {
    const { layout, isAllData } = this.plan;
    if (row.line === layout.header?.line) return;
    if (row.afterBlank) this.summaries.startGroup();
    const claim = isAllData ? undefined : claimOf(row, this.labelColumns);
    const against = isAllData ? undefined : this.whyNotData(row, next, claim);
    let reason = against ?? (isAllData ? undefined : this.whyDoubtful(row, next, claim));
    const isKept = this.review.ruling(row.line, reason) ?? !against;
    this.above = claim && { claim, isSummary: against === REASONS.summary };

    if (!isKept) reason ??= REASONS.ruled;
    else if (this.take(row)) reason ??= REASONS.word;
    if (isKept) this.summaries.countRow(row, claim !== undefined && reason !== undefined);
    if (reason) this.review.add(row, reason, isKept);
    if (reason && reason !== REASONS.word) this.summaries.startGroup();
  }

  /** True if a word was lost among numbers. */
  private take({ cells, line }: Row): boolean {
    const { readers } = this;
    if (cells.length < this.plan.layout.width) this.short.add("", line);
    if (this.size === this.lines.length) {
      throw new TableError(
        `The header has ${counted(readers.length, "column")}, but most lines have far fewer cells, starting with line ${this.short.line}.`,
      );
    }
    this.lines[this.size++] = line;
    let hasWord = false;
    for (let at = 0; at < readers.length; at++) {
      if (readers[at].add(cells[at] ?? "", line)) hasWord = true;
    }
    return hasWord;
  }

  private whyNotData(row: Row, next: Row | undefined, claim?: Claim): string | undefined {
    const { layout } = this.plan;
    const { headerStart, firstLine } = layout;
    if (row.line < firstLine) {
      return row.line >= headerStart ? "part of the header" : "above the table";
    }
    if (this.inSecondTable) return "a second table";
    if (this.proven.has(row.line) || (claim && this.isSummary(row, next, claim))) {
      this.summaryLines.push(row.line);
      return REASONS.summary;
    }
    if (this.footnotes.has(row)) return "a footnote";
    const clutter = whyClutter(row, layout);
    if (clutter) return clutter;
    this.inSecondTable = this.isNewHeading(row) && startsTable(row, next, layout);
    if (this.inSecondTable) return "a second table";
    const reach = this.readers.length;
    if (row.cells.length <= reach || !row.cells.slice(reach).some(Boolean)) return undefined;
    this.long.add("", row.line);
    return "more cells than there are columns";
  }

  private isSummary(row: Row, next: Row | undefined, claim: Claim): boolean {
    const { statistic, at } = claim;
    if (statistic === unchecked) return this.above?.isSummary ?? false;
    const isBeside = [this.above?.claim, claimOf(next, this.labelColumns)].some(
      (other) => other?.at === at && other.statistic !== statistic,
    );
    if (next && !isBeside && this.classes.has(row.cells[at])) return false;
    const isLastAndWide = !next && countNumbers(row, this.plan.layout.shape) > 1;
    const isLastMean = !next && statistic === average;
    return this.summaries.confirm(
      row,
      claim,
      isBeside || row.afterBlank || isLastAndWide || isLastMean,
    );
  }

  private whyDoubtful(row: Row, next: Row | undefined, claim?: Claim): string | undefined {
    const { shape } = this.plan.layout;
    if (claim && countNumbers(row, shape) > 0) {
      const label = row.cells[claim.at];
      if (this.classes.has(label)) return undefined;
      if (claim.statistic !== total && claim.statistic !== grandTotal) this.classes.add(label);
      return REASONS.unproven;
    }
    if (this.isNewHeading(row)) return REASONS.heading;
    if (!next && this.size > 2 && this.summaries.confirm(row, { statistic: total, at: -1 }, true))
      return REASONS.sum;
    const isLone =
      shape.fill > 2 && row.cells[0] !== "" && row.cells[1] === "" && filled(row) === 1;
    return isLone && countNumbers(row, shape) === 0 ? REASONS.lone : undefined;
  }

  private isNewHeading(row: Row): boolean {
    return (
      row.afterBlank && this.size > 0 && filled(row) > 1 && isHeading(row, this.plan.layout.shape)
    );
  }
}
