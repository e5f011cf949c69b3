import type { Kind } from "./column-reader";

/*
 * The CSV that we export: a byte-order mark, CRLF, every name and text in quotation marks, and
 * every number bare. Such a file says what each cell is, so nothing in it needs guessing.
 */

// Where semicolons or tabs separate cells, a spreadsheet starts a new cell after one.
const FORMULA = /(^|[;\t\r\n])(?='*[ "]*[-+=@])/g;
const GUARD = /(^|[;\t\r\n])'(?='*[ "]*[-+=@])/g;

/** A spreadsheet would run text that starts like a formula; an apostrophe keeps it text. */
export function guarded(text: string): string {
  return text.replace(FORMULA, "$1'");
}

export function unguarded(text: string): string {
  return text.includes("'") ? text.replace(GUARD, "$1") : text;
}

/** What each column holds, if the whole text is as we export it and has a number in it. */
export function ownKinds(text: string): Kind[] | undefined {
  const cell = /(?:"[^"]*(?:""[^"]*)*"|-?(?:0|[1-9]\d*)(?:\.\d*[1-9])?(?:e[-+]\d+)?|)(?:,|\r\n)/y;
  const kinds: (Kind | undefined)[] = [];
  let isHeader = true;
  let column = 0;
  for (let at = 0; at < text.length; at = cell.lastIndex) {
    if (!cell.test(text)) return undefined;
    const kind = text[at] === '"' ? "text" : text[at] > "," ? "number" : undefined;
    if (isHeader) {
      if (kind !== "text") return undefined;
      kinds.push(undefined);
    } else if (column >= kinds.length) return undefined;
    else if (kind) {
      kinds[column] ??= kind;
      if (kinds[column] !== kind) return undefined;
    }
    column++;
    if (text[cell.lastIndex - 1] === ",") continue;
    if (column < kinds.length) return undefined;
    [column, isHeader] = [0, false];
  }
  return column === 0 && kinds.includes("number")
    ? kinds.map((kind) => kind ?? "number")
    : undefined;
}
