import { sum } from "d3-array";
import type { ColumnReader } from "./column-reader";
import type { Row } from "./rows";
import {
  average,
  grandTotal,
  type Statistic,
  statisticNamed,
  total,
  unchecked,
} from "./statistics";

/** A row's claim, by the label in column `at`, to sum up the rows above it. */
export interface Claim {
  statistic: Statistic;
  at: number;
}

/** A number in such a row, and the value of its last digit. */
interface StatedNumber {
  column: ColumnReader;
  value: number;
  step: number;
}

/** How many groups back a subtotal may reach. */
const GROUPS = 60;
/** How often a row may be summed, on average. It keeps a file full of false claims linear. */
const CHECKS_A_ROW = 20;
/** So many digits do not agree by chance. */
const TELLING_DIGITS = 4;

const isSum = (statistic: Statistic): boolean => statistic === total || statistic === grandTotal;

export function claimOf(row: Row | undefined, labelColumns: number[]): Claim | undefined {
  if (!row) return undefined;
  for (const at of labelColumns) {
    const statistic = statisticNamed(row.cells[at] ?? "");
    if (statistic) return { statistic, at };
  }
  return undefined;
}

function numbersIn({ cells }: Row, columns: ColumnReader[], labelAt: number): StatedNumber[] {
  const all = columns.map((column, at): StatedNumber[] => {
    const value = at === labelAt ? null : column.numberIn(cells[at] ?? "");
    if (value === null) return [];
    const digits = cells[at].replace(/e[-+]?\d+|\D/gi, "");
    return [{ column, value, step: Math.abs(value) / Number(digits) || 10 ** (1 - digits.length) }];
  });
  // Numbers before the label name its group, as in 2020, Total.
  const after = all.slice(labelAt + 1).flat();
  return after.length > 0 ? after : all.flat();
}

function agrees(statistic: Statistic, { value, step }: StatedNumber, numbers: number[]): boolean {
  // The terms of a sum may each have been rounded too.
  const drift = isSum(statistic) ? Math.min((step * numbers.length) / 2, Math.abs(value) / 100) : 0;
  const slack = step / 2 + drift + Math.abs(value) * 1e-9;
  return statistic(numbers).some((truth = Number.NaN) => Math.abs(truth - value) <= slack);
}

function digitsOf(stated: StatedNumber[]): number {
  return sum(stated, ({ value, step }) => String(Math.round(Math.abs(value) / step)).length);
}

/** Checks claims against the rows that have been taken as data so far. */
export class Summaries {
  private size = 0;
  /** Where the data ends, not counting any rows with unproven claims at its end. */
  private plainSize = 0;
  /** The rows at which groups began. */
  private starts = [0];
  /** The latest rows that share a first cell, by which a subtotal may name them. */
  private run = { name: "", start: 0 };
  private credit = 1e6;

  constructor(private readonly columns: ColumnReader[]) {}

  countRow({ cells: [name] }: Row, hasClaim: boolean): void {
    if (name && name !== this.run.name) this.run = { name, start: this.size };
    this.size++;
    this.credit += CHECKS_A_ROW;
    if (!hasClaim) this.plainSize = this.size;
  }

  startGroup(): void {
    if (this.starts.at(-1) !== this.size) this.starts.push(this.size);
    if (this.starts.length > GROUPS) this.starts.splice(1, 1);
  }

  /**
   * Whether the row's numbers really are what its label says. Unless it stands apart from the data,
   * a digit or two prove nothing: a rating may be “average”, and a pupil called Max may come top.
   */
  confirm(row: Row, { statistic, at }: Claim, standsApart: boolean): boolean {
    const stated = numbersIn(row, this.columns, at);
    if (stated.length === 0 || statistic === unchecked) return false;
    const isNamed =
      row.cells[0] !== this.run.name && ` ${row.cells[0]} `.includes(` ${this.run.name} `);
    const isInGroup = isNamed || row.cells[0] === this.run.name;
    if (isInGroup && this.run.start > (this.starts.at(-1) ?? 0)) this.starts.push(this.run.start);
    // No firm is called Grand Total or Subtotal, nor named after the row above it.
    const isPlain =
      isNamed ||
      (isSum(statistic)
        ? statistic === grandTotal || /^(?:sub|sous|zwischen)/i.test(row.cells[at])
        : standsApart);
    for (let group = this.starts.length - 1; group >= 0; group--) {
      const start = this.starts[group];
      if (this.plainSize - start < (isSum(statistic) ? 1 : 2)) continue;
      for (const end of new Set([this.plainSize, this.size])) {
        if (end - start > this.credit) return false;
        this.credit -= end - start;
        if (!this.fits(stated, statistic, start, end, isPlain)) continue;
        this.starts.length = group + 1;
        return true;
      }
    }
    return false;
  }

  private fits(
    stated: StatedNumber[],
    statistic: Statistic,
    start: number,
    end: number,
    isPlain: boolean,
  ): boolean {
    const named: StatedNumber[] = [];
    // A row of totals often gives the mean of a price or a rate.
    const means: StatedNumber[] = [];
    for (const number of stated) {
      const numbers = number.column.numbersBetween(start, end);
      if (numbers.length === 0) continue;
      if (agrees(statistic, number, numbers)) named.push(number);
      else if (isSum(statistic) && agrees(average, number, numbers)) means.push(number);
    }
    const share = (named.length + means.length) / stated.length;
    const isTelling = isPlain || (end - start > 1 && digitsOf(named) >= TELLING_DIGITS);
    if (!isSum(statistic)) return share > 0.5 && isTelling;
    if (named.length === 0) return share === 1 && (isPlain || digitsOf(means) >= TELLING_DIGITS);
    return share > 0.5 || (share === 0.5 && isTelling);
  }
}
