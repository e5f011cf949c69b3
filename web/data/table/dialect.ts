import { mode, sum } from "d3-array";
import Papa from "papaparse";
import type { Kind } from "./column-reader";
import { readNumber } from "./numbers";
import { ownKinds } from "./own-csv";
import { decode, plainText } from "./text";

export interface Dialect {
  text: string;
  delimiter: string;
  /** Set for our own export, whose cells are taken just as they are. */
  kinds?: Kind[];
}

/** In order of trust: a comma can be part of a number, and a space part of anything. */
const DELIMITERS = ["\t", ";", "|", ",", " "];
/** Matches nowhere in text, so every line is one cell. */
const ONE_COLUMN = "\0";

/** Takes away the padding that hides a quoted cell, or that aligns columns. */
function tidy(text: string, delimiter: string): string {
  if (delimiter === " ") return text.replace(/ +/g, " ").replace(/^ | $/gm, "");
  if (!text.includes(`${delimiter} "`) && !text.includes('  "')) return text;
  const padded = `(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)`;
  return text.replace(new RegExp(padded, "gm"), "$1$2");
}

function isNumber(cell: string): boolean {
  return readNumber(cell.trim()) !== null;
}

/** How much like a table the sample is when cut at this delimiter. Zero is not at all. */
function merit(sample: string, delimiter: string): number {
  const { data } = Papa.parse<string[]>(tidy(sample, delimiter), {
    delimiter,
    newline: "\n",
    preview: 300,
    skipEmptyLines: true,
  });
  const split = data.filter((cells) => cells.length > 1);
  const numbers = sum(
    split,
    (cells) => sum(cells, (cell) => Number(isNumber(cell))) / cells.length,
  );
  if (split.length === 0 || (split.length < data.length / 2 && numbers < 1)) return 0;
  if (numbers === 0 && data.some((cells) => cells.length === 1 && isNumber(cells[0]))) return 0;

  const width = mode(split, (cells) => cells.length);
  const regular = sum(split, (cells) => Number(cells.length === width));
  if (delimiter === " " && (numbers < split.length / 4 || regular < (data.length - 1) * 0.8))
    return 0;
  // One column of numbers such as 1,5 splits neatly too, but not its heading or its whole numbers.
  const lines = sample.trimEnd().split("\n", 300);
  const mayBeOne = /[, ]/.test(delimiter) && data.some((cells) => cells.length === 1);
  if (mayBeOne && lines[1] !== "" && split.every((cells) => isNumber(cells.join(delimiter))))
    return 0;
  return (regular + split.length + numbers) * (delimiter === " " ? 0.3 : 1);
}

/** Finds what separates the cells. Papa Parse's own guess is misled by titles and decimal commas. */
function findDelimiter(text: string, chosen?: string): Dialect {
  const declared = /^"?sep=([,;\t| :])"?[,;\t]*(?=\n)/i.exec(text);
  if (declared) {
    return findDelimiter(text.slice(declared[0].length), chosen ?? declared[1]);
  }
  if (chosen) return { text: tidy(text, chosen), delimiter: chosen };
  const head = text.slice(0, 200_000);
  const whole = text.length > head.length ? head.slice(0, head.lastIndexOf("\n")) : head;
  const sample = whole.replace(/^\n+/, "");
  const merits = DELIMITERS.map((delimiter) => merit(sample, delimiter));
  const best = Math.max(...merits);
  if (best === 0) return { text, delimiter: ONE_COLUMN };
  const delimiter = DELIMITERS[merits.indexOf(best)];
  return { text: tidy(text, delimiter), delimiter };
}

export function findDialect(bytes: Uint8Array, encoding?: string, delimiter?: string): Dialect {
  const text = decode(bytes, encoding);
  const kinds = bytes[0] === 0xef && (delimiter ?? ",") === "," ? ownKinds(text) : undefined;
  if (kinds) return { text: text.slice(0, -2), delimiter: ",", kinds };
  return findDelimiter(plainText(text), delimiter);
}
