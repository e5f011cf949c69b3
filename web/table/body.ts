import { ColumnReader, type Format, Sighting } from "./column-reader";
import { counted, TableError } from "./error";
import { countFooterRows } from "./footer";
import type { Layout } from "./layout";
import { LeftOut } from "./left-out";
import { readNumber } from "./numbers";
import { filled, firstCell, type Row } from "./rows";
import { countNumbers, countWords } from "./shape";

/** How many rows wait unread, in case they turn out to be the footer. */
const FOOTER_ROWS = 60;

/** Sorts the rows below the header into columns, leaving out those that are not data. */
export class Body {
  readonly readers: ColumnReader[];
  readonly leftOut = new LeftOut();
  readonly short = new Sighting();
  readonly long = new Sighting();
  /** The last row that was taken as data. */
  last: Row | undefined;
  size = 0;
  private waiting: Row[] = [];
  private inSecondTable = false;

  constructor(
    private readonly layout: Layout,
    formats: Format[],
    private readonly maxCells: number,
  ) {
    this.readers = formats.map((format) => new ColumnReader(format));
  }

  add(rows: Row[]): void {
    const all = this.waiting.concat(rows);
    this.waiting = all.splice(-FOOTER_ROWS);
    for (const row of all) this.place(row);
  }

  finish(): void {
    const tail = this.waiting.filter((row) => row.line >= this.layout.firstLine);
    const kept = this.waiting.length - countFooterRows(tail, this.layout.shape);
    this.waiting.forEach((row, at) => {
      if (at < kept) this.place(row);
      else this.leftOut.add(row, "a footer or total");
    });
  }

  private place(row: Row): void {
    if (row.line === this.layout.header?.line) return;
    const reason = this.whyNotData(row);
    if (reason) {
      this.leftOut.add(row, reason);
      return;
    }
    const { readers } = this;
    const { cells, line } = row;
    if (cells.length < this.layout.width) this.short.add("", line);
    if (++this.size * readers.length > this.maxCells) {
      throw new TableError(
        `The header has ${counted(readers.length, "column")}, but most lines have far fewer cells, starting with line ${this.short.line}.`,
      );
    }
    for (let at = 0; at < readers.length; at++) readers[at].add(cells[at] ?? "", line);
    this.last = row;
  }

  private whyNotData(row: Row): string | undefined {
    const { header, firstLine, shape, width } = this.layout;
    const { cells } = row;
    if (row.line < firstLine) {
      return header && row.line > header.line ? "under the header" : "above the table";
    }
    if (header?.cells.every((name, at) => name === (cells[at] ?? ""))) return "the header again";
    if (row.afterBlank && this.size > 0 && countNumbers(row, shape) === 0) {
      this.inSecondTable ||=
        countWords(row, shape) >= (cells.length === width ? 2 : 1) && filled(row) > 1;
    }
    if (this.inSecondTable) return "a second table";
    const reach = this.readers.length;
    if (cells.length > reach && cells.slice(reach).some(Boolean)) {
      this.long.add("", row.line);
      return "more cells than there are columns";
    }

    const label = cells[0] || firstCell(row);
    if (label.length > 5 && /total$/i.test(label)) {
      const group = this.last && firstCell(this.last);
      if (/^sub-? ?total$/i.test(label) || label.slice(0, -6) === group) return "a subtotal";
    }
    if (readNumber(cells[shape.numeric[0]] ?? "") !== null) return undefined;
    if (
      cells.every((cell) => /^:?[-=+]{2,}:?$|^$/.test(cell)) &&
      filled(row) >= Math.min(shape.fill, cells.length)
    ) {
      return "a ruled line";
    }
    if (label[0] === "#" && cells.length !== width) return "a comment";
    const isLone = shape.fill > 1 && cells[0] !== "" && filled(row) === 1;
    return isLone && countWords(row, shape) > 0 ? "a heading or remark" : undefined;
  }
}
