import { readNumber } from "./numbers";

const SPREADSHEET_ERROR =
  /#(?:n\/[adb]|nv|n\.a\.|(?:div\/0|value|ref|name|num|null|spill|calc|wert|bezug|zahl|valeur|nom|nombre|valore?|[¡¿][\p{L}/0]+)[!?])|err:\d{3}/u;

const MISSING = new RegExp(
  `^(?:n[/.]?a\\.?|n/d|-?nan|nat|null|<na>|<null>|\\(null\\)|\\(blank\\)|\\\\n|\\?+|\\*+|#{2,}|\\.+|…|-{2,}|[–—]|${SPREADSHEET_ERROR.source})$`,
  "iu",
);

/** These are fair answers in a column of words ("none" for a side effect, "-" for a test). */
const NO_NUMBER =
  /^(?:[-−:_/]|nan|none|nil|unknown|missing|undefined|no data|not available|tb[cd]|n\.?d\.?|k\. ?a\.|[-+−]?(?:inf|infinity|∞))$/i;

const EXCUSE =
  /^(?:abs(?:ent|\.)?|sick|ill|away|excused|exempt|late|pending|refused|declined|skipped|withdrawn|withheld|suppressed|cancell?ed|failed|error|dead|died|lost|broken|closed|dn[fs]|ds?q|tba|(?:not|no|did not) \p{L}+|krank|fehlt|ausente)$/iu;

/** A chemical element and two names, which only their capitals tell from the marks. */
const LOOK_ALIKES = new Set(["Na", "Nan", "Nat"]);

export function isMissing(cell: string): boolean {
  return cell === "" || (cell.length < 40 && MISSING.test(cell) && !LOOK_ALIKES.has(cell));
}

export function isMissingNumber(cell: string): boolean {
  return isMissing(cell) || NO_NUMBER.test(cell);
}

/** A word that says why a number is missing. */
export function isExcuse(cell: string): boolean {
  return EXCUSE.test(cell);
}

/** Neither a number nor a mark for a missing one. */
export function isWord(cell: string): boolean {
  return !isMissingNumber(cell) && readNumber(cell) === null;
}
