export type Cell = number | string | null;

/** A column's cells while it is read. A missing one takes a bit, until the file's text is let go. */
export class Cells {
  private filled: (number | string)[] = [];
  private readonly present: Uint8Array;
  private size = 0;

  constructor(mostRows: number) {
    this.present = new Uint8Array(Math.ceil(mostRows / 8));
  }

  add(cell: Cell): void {
    const row = this.size++;
    if (cell === null) return;
    this.present[row >> 3] |= 1 << (row & 7);
    this.filled.push(cell);
  }

  /** The cells that are not missing. It takes time in proportion to the rows from `start` on. */
  between(start: number, end: number): Cell[] {
    const after = this.countFrom(end, this.size);
    const stop = this.filled.length - after;
    return this.filled.slice(stop - this.countFrom(start, end), stop);
  }

  /** Every cell, in an array with no room to spare. It can be asked for once. */
  take(): Cell[] {
    const { filled, size } = this;
    this.filled = [];
    if (filled.length === size) return filled.slice();
    const all: Cell[] = new Array(size).fill(null);
    for (let row = 0, at = 0; at < filled.length; row++) if (this.has(row)) all[row] = filled[at++];
    return all;
  }

  private has(row: number): number {
    return (this.present[row >> 3] >> (row & 7)) & 1;
  }

  private countFrom(start: number, end: number): number {
    let count = 0;
    for (let row = start; row < end; row++) count += this.has(row);
    return count;
  }
}
