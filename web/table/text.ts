import { detect } from "chardet";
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

/**
 * The stretch of the file that tells its encoding: a table may run to megabytes of digits before its
 * first accent. It is repeated because chardet is unsure of any encoding until it sees four accents.
 */
function telling(bytes: Uint8Array): Uint8Array {
  let accent = 0;
  while (accent < bytes.length && bytes[accent] < 0x80) accent++;
  const start = Math.max(0, accent - 1024) & ~3;
  let end = Math.min(start + 8192, bytes.length);
  while (end < bytes.length && end < start + 16_384 && bytes[end - 1] >= 0x80) end++;
  return Uint8Array.from(
    { length: 4 * (end - start) },
    (_, at) => bytes[start + (at % (end - start))],
  );
}

/** The file's text, with one kind of line end and nothing invisible. */
export function tableText(bytes: Uint8Array): { text: string; encoding: string } {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  for (const [signature, what] of SIGNATURES) if (start.startsWith(signature)) refuse(what);

  const encoding = detect(telling(bytes)) ?? "UTF-8";
  if (/^UTF-32|^ISO-2022-[KC]/.test(encoding)) refuse(`${encoding} text or binary data`);
  // Without `stream`, Node 20 reads windows-1252 as Latin-1, which loses the euro sign.
  const text = new TextDecoder(encoding).decode(bytes, { stream: !encoding.startsWith("UTF") });

  const head = text.slice(0, 4096);
  if ((head.match(CONTROL)?.length ?? 0) > 2 + head.length / 50) refuse("binary data");
  if (/^\s*(\[\s*[[{]|\{\s*"[^"]*"\s*:)/.test(head)) refuse("JSON");
  if (/^\s*<(!doctype|html|\?xml|table|svg)\b/i.test(head)) refuse("a web page or XML");
  return { text: text.replace(INVISIBLE, "").replace(/\r\n?/g, "\n").normalize(), encoding };
}
