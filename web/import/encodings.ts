import { html, nothing } from "lit";
import type { Table } from "../table/types";

/** The code pages in which spreadsheets save a plain “CSV”. Nothing in such a file names its own. */
const ENCODINGS = {
  "": "Unicode or Western",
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
};

/** Offered only where there are letters that could have been misread. */
export function renderEncodings(
  { columns }: Table,
  chosen: string | undefined,
  choose: (encoding: string) => void,
): unknown {
  const start = columns.map(({ name, values }) => [name, values.slice(0, 100)]).join();
  if (chosen === undefined && !/[\x80-\xff]/.test(start)) return nothing;
  return html`<label><span class="note">Letters look wrong?</span><select
    @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}
    >${Object.entries(ENCODINGS).map(
      ([label, title]) =>
        html`<option value=${label} ?selected=${label === chosen}>${title}</option>`,
    )}</select></label>`;
}
