import { html, type TemplateResult } from "lit";
import type { DecimalMark } from "../../data/table/numbers";
import type { Corrections, Examined } from "../../data/table/read";
import { type Choices, select } from "../../platform/look/fields";

/** Most are the code pages in which spreadsheets save a plain “CSV”, which never names its own. */
const ENCODINGS: Choices = Object.entries({
  "": "automatic",
  "utf-8": "UTF-8",
  "utf-16le": "UTF-16",
  "utf-16be": "UTF-16, big-endian",
  "windows-1252": "Western",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-874": "Thai",
  shift_jis: "Japanese",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  "euc-kr": "Korean",
  macintosh: "Western (old Mac)",
});
const DELIMITERS: Choices = Object.entries({
  "": "automatic",
  ",": "comma",
  ";": "semicolon",
  "\t": "tab",
  "|": "bar",
  " ": "space",
});
const MARKS: Choices = Object.entries({
  "": "automatic",
  ".": "point: 1,234.5",
  ",": "comma: 1.234,5",
});

export type Correct = (change: Corrections) => void;

function headerMenu({ top, headerLine }: Examined, correct: Correct): TemplateResult {
  const lines: Choices = top.map(({ line, cells }) => [
    `${line}`,
    `line ${line}: ${cells.slice(0, 9).filter(Boolean).join(", ").slice(0, 40)}`,
  ]);
  return select("Header", `${headerLine}`, [["0", "none"], ...lines], (line) =>
    correct({ header: Number(line) || false }),
  );
}

/** How the file as a whole is read. With no `examined`, it could not be read so far. */
export function renderSettings(
  options: Corrections,
  correct: Correct,
  examined?: Examined,
): TemplateResult {
  const { delimiter = "", decimal = "", encoding = "" } = options;
  return html`<details ?open=${!examined}>
    <summary>Wrong names, numbers or letters?</summary>
    <div class="parts">
      ${examined && headerMenu(examined, correct)}
      ${select("Separator", delimiter, DELIMITERS, (chosen) => correct({ delimiter: chosen || undefined }))}
      ${select("Decimal mark", decimal, MARKS, (chosen) => correct({ decimal: (chosen || undefined) as DecimalMark }))}
      ${select("Encoding", encoding, ENCODINGS, (chosen) => correct({ encoding: chosen || undefined }))}
    </div>
  </details>`;
}
