import { ensureString } from "ensure-string";
import { TableError } from "./error";

const SAVE_AS_CSV = "Save it from your spreadsheet as “CSV UTF-8”, or copy and paste its cells.";

/** What people give by mistake, known by its first bytes. */
const SIGNATURES: [start: string, what: string][] = [
  ["PK\x03\x04", "a spreadsheet workbook (.xlsx, .ods, .numbers) or a zip archive"],
  ["\xd0\xcf\x11\xe0", "an Excel workbook (.xls)"],
  ["%PDF-", "a PDF document"],
  ["\x1f\x8b", "a gzip archive"],
  ["\x89PNG", "a picture"],
  ["\xff\xd8\xff", "a picture"],
  ["PAR1\x15", "a Parquet file"],
  ["SQLite format", "an SQLite database"],
  ["{\\rtf", "a rich-text document"],
];

// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const CONTROL = /[\x01-\x08\x0e-\x19\x1c-\x1f\ue000-\uf8ff]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: padding, and the end mark of DOS files
const INVISIBLE = /[\0\x1a\u200b\u200e\u200f\ufeff]/g;

function refuse(what: string): never {
  throw new TableError(`This is ${what}, not a CSV or TSV table. ${SAVE_AS_CSV}`);
}

/** Node 20 leaves Windows-1252's euro sign and curly quotes as control codes, unless it streams. */
function windowsSign(code: string): string {
  return new TextDecoder("windows-1252").decode(Uint8Array.of(code.charCodeAt(0)), {
    stream: true,
  });
}

export function decode(bytes: Uint8Array, encoding?: string): string {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  for (const [signature, what] of SIGNATURES) if (start.startsWith(signature)) refuse(what);
  return ensureString(bytes, { encoding });
}

/** The text with one kind of line end, and nothing invisible. */
export function plainText(text: string): string {
  const head = text.slice(0, 4096);
  if ((head.match(CONTROL)?.length ?? 0) > 2 + head.length / 50) refuse("binary data");
  if (/^\s*(\[\s*[[{]|\{\s*"[^"]*"\s*:)/.test(head)) refuse("JSON");
  if (/^\s*<(!doctype|html|\?xml|table|svg)\b/i.test(head)) refuse("a web page or XML");
  return text
    .replace(INVISIBLE, "")
    .replace(/[\x80-\x9f]/g, windowsSign)
    .replace(/\r\n?/g, "\n")
    .normalize();
}
