import { isMissing, isMissingNumber } from "./missing";
import { type DecimalMark, readNumber } from "./numbers";

/** How a column is read: as text, or as numbers with one decimal mark. */
export type Format = DecimalMark | "text";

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

/** Reads one column in a given format, and gathers the evidence of whether that was the right one. */
export class ColumnReader {
  readonly values: (number | string | null)[] = [];
  numbers = 0;
  readonly words = new Sighting();
  /** Numbers that make sense only with a decimal point, only with a comma, or differently with each. */
  readonly pointed = new Sighting();
  readonly commaed = new Sighting();
  readonly ambiguous = new Sighting();
  /** Digits that would not survive as a number: 00742, or a 19-digit key. */
  readonly codes = new Sighting();
  readonly units = new Set<string>();

  constructor(readonly format: Format) {}

  add(cell: string, line: number): void {
    const reading = readNumber(cell);
    if (reading === null) {
      const isWord = !isMissingNumber(cell);
      if (isWord) this.words.add(cell, line);
      this.values.push(this.format === "text" && (isWord || !isMissing(cell)) ? cell : null);
      return;
    }

    const { point, comma, unit } = reading;
    this.numbers++;
    if (unit !== "") this.units.add(unit);
    if (Number.isNaN(comma)) this.pointed.add(cell, line);
    else if (Number.isNaN(point)) this.commaed.add(cell, line);
    else if (point !== comma) this.ambiguous.add(cell, line);
    else if ((cell[0] === "0" && cell.length > 2) || point > Number.MAX_SAFE_INTEGER) {
      if (/^\d+$/.test(cell)) this.codes.add(cell, line);
    }

    if (this.format === "text") this.values.push(cell);
    else if (this.format === ",") this.values.push(Number.isNaN(comma) ? point : comma);
    else this.values.push(Number.isNaN(point) ? comma : point);
  }
}
