import { type Cell, Cells } from "./cells";
import { readAngle } from "./compass";
import { isExcuse, isMissing, isMissingNumber } from "./missing";
import { type DecimalMark, readNumber } from "./numbers";
import type { Reading } from "./reading";

/**
 * What a column may be told to hold. Under "percent", 90 is 90%. Under "limit", <0.5 is 0.5.
 * Under "text", even NA is kept as written.
 */
export const KINDS = ["number", "text", "percent", "limit"] as const;
export type Kind = (typeof KINDS)[number];

/** How a column is read. "words" is text in which the usual marks are missing cells. */
export interface Format {
  kind: Kind | "words";
  mark: DecimalMark;
  /** Whether south and west are negative. */
  isCoordinate: boolean;
}

export const LIMIT = /^[<>≤≥]=? ?(?=[-\d.,])/;

export function isText({ kind }: Format): boolean {
  return kind === "text" || kind === "words";
}

/** A kind of cell: how many there were, and the first of them. */
export class Sighting {
  count = 0;
  cell = "";
  line = 0;

  add(cell: string, line: number): void {
    if (this.count++ > 0) return;
    this.cell = cell;
    this.line = line;
  }
}

/** A cell as text. A survey's million “yes” share one of these, and so one string. */
interface Word {
  text: string;
  reading: Reading | null;
  sort: "missing" | "no number" | "excuse" | "word";
}

function sortOf(cell: string): Word["sort"] {
  if (isMissingNumber(cell)) return isMissing(cell) ? "missing" : "no number";
  return isExcuse(cell) ? "excuse" : "word";
}

/** Reads one column in a given format, and gathers the evidence of whether that was the right one. */
export class ColumnReader {
  numbers = 0;
  readonly words = new Sighting();
  /** The words that explain a missing number, such as “absent”. */
  excuses = 0;
  /** Cells such as “none”, which are missing among numbers and an answer among words. */
  noNumbers = 0;
  /** Marks such as NA that were taken as missing among words, where they could be words too. */
  readonly marks = new Sighting();
  readonly limits = new Sighting();
  /** Numbers that make sense only with a decimal point, only with a comma, or differently with each. */
  readonly pointed = new Sighting();
  readonly commaed = new Sighting();
  readonly ambiguous = new Sighting();
  /** Digits that would not survive as a number: 00742, or a 19-digit key. */
  readonly codes = new Sighting();
  /** The likes of 1E2: no program writes a hundred so, but a plate's wells are named so. */
  readonly wells = new Sighting();
  readonly percents = new Sighting();
  largestPercent = 0;
  /** Numbers other than zero that have no unit. */
  readonly bare = new Sighting();
  largestBare = 0;
  readonly units = new Set<string>();
  readonly sides = new Set<string>();
  readonly sided = new Sighting();
  largestAngle = 0;

  private readonly cells: Cells;
  private readonly known = new Map<string, Word>();
  private readonly isText: boolean;

  constructor(
    readonly format: Format,
    rows: number,
    private readonly mostKnown: number,
  ) {
    this.cells = new Cells(rows);
    this.isText = isText(format);
  }

  /** True if the cell was a word, and is lost among numbers. */
  add(cell: string, line: number): boolean {
    if (cell === "") {
      this.cells.add(null);
      return false;
    }
    const word = this.isText ? this.wordFor(cell) : undefined;
    const reading = word ? word.reading : this.read(cell);
    if (reading) {
      this.sight(reading, cell, line);
      this.cells.add(word ? word.text : this.valueOf(reading));
      return false;
    }

    const { text, sort } = word ?? this.wordFor(cell);
    const isWord = sort === "word" || sort === "excuse";
    if (isWord) this.words.add(cell, line);
    if (sort === "excuse") this.excuses++;
    else if (sort === "no number") this.noNumbers++;
    else if (isWord && this.limits.count === 0 && LIMIT.test(cell)) this.limits.add(cell, line);
    const isKept = this.format.kind === "text" || (this.isText && sort !== "missing");
    if (this.isText && !isKept) this.marks.add(cell, line);
    this.cells.add(isKept ? text : null);
    return isWord && !isKept;
  }

  numberIn(cell: string): number | null {
    const reading = this.isText ? null : this.read(cell);
    return reading && this.valueOf(reading);
  }

  numbersBetween(start: number, end: number): number[] {
    return this.cells.between(start, end).filter((cell) => typeof cell === "number");
  }

  finish(): Cell[] {
    const values = this.cells.take();
    // A dash is a missing cell, unless it is the opposite of a plus.
    if (this.format.kind === "words" && this.noNumbers > 0 && !values.includes("+")) {
      for (let at = values.indexOf("-"); at >= 0; at = values.indexOf("-", at)) values[at] = null;
    }
    return values;
  }

  private read(cell: string): Reading | null {
    const { kind, isCoordinate } = this.format;
    const reading = readNumber(kind === "limit" ? cell.replace(LIMIT, "") : cell);
    return reading ?? (isCoordinate ? readAngle(cell, true) : null);
  }

  private wordFor(text: string): Word {
    let word = this.known.get(text);
    if (!word) {
      const reading = this.read(text);
      word = { text, reading, sort: reading ? "word" : sortOf(text) };
      if (this.known.size < this.mostKnown) this.known.set(text, word);
    }
    return word;
  }

  private valueOf({ point, comma, unit, side }: Reading): number {
    const { kind, mark, isCoordinate } = this.format;
    const value = Number.isNaN(point) || (mark === "," && !Number.isNaN(comma)) ? comma : point;
    if (isCoordinate && (side === "S" || side === "W")) return 0 - Math.abs(value);
    // Division alone would make 0.7% into 0.006999999999999999.
    return kind === "percent" && unit !== "%" ? Number((value / 100).toPrecision(15)) : value;
  }

  private sight({ point, comma, unit, side }: Reading, cell: string, line: number): void {
    const size = Math.abs(point || comma || 0);
    this.numbers++;
    if (side) {
      this.sides.add(side);
      this.sided.add(cell, line);
      this.largestAngle = Math.max(this.largestAngle, Math.min(point || size, comma || size));
    }
    if (unit !== "") {
      this.units.add(unit);
      if (unit === "%") {
        this.percents.add(cell, line);
        this.largestPercent = Math.max(this.largestPercent, size);
      }
    } else if (size > 0) {
      this.bare.add(cell, line);
      if (size > this.largestBare) this.largestBare = size;
    }

    if (Number.isNaN(comma)) this.pointed.add(cell, line);
    else if (Number.isNaN(point)) this.commaed.add(cell, line);
    else if (point !== comma) this.ambiguous.add(cell, line);
    else if (cell.includes("E") && /^\d+E\d+$/.test(cell)) this.wells.add(cell, line);
    else if ((cell[0] === "0" && cell.length > 2) || point > Number.MAX_SAFE_INTEGER) {
      if (/^\d+$/.test(cell)) this.codes.add(cell, line);
    }
  }
}
