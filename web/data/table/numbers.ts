import { readAngle } from "./compass";
import type { Reading } from "./reading";

export type DecimalMark = "." | ",";

const UNITS =
  "[kmµ]?g|lbs?|oz|[kcmµn]?m[²³]?|mi|ft|in|m?s|sec|min|h|°[CF]?|km/h|m/s|mph|m?[lL]|k?Wh?|k?Hz|[kMG]B";
const CURRENCIES =
  "[A-Z]{0,2}\\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|SEK|NOK|DKK|PLN|CZK|BRL|kr\\.?|zł|Kč|Ft|Rs\\.?|Fr\\.|руб\\.?|円|元";

const DRESSED = new RegExp(
  `^(\\(?) ?([-+]?) ?(${CURRENCIES}|%|) ?([-+(]?) ?(\\d(?:[\\d.,' ]*[\\d.,])?|[.,]\\d+)([eE][-+]?\\d+|)` +
    ` ?([-)]?) ?(${CURRENCIES}|${UNITS}|%|) ?(\\)?)$`,
  "u",
);
const ACCOUNTING_ZERO = /^(\p{Sc}) *-$|^- *(\p{Sc})$/u;

/** Groups of three, or of two and then three as in India. */
function grammar(group: string, mark: string): RegExp {
  const grouped = `[1-9]\\d{0,2}(?:[${group}]\\d{3})+|[1-9]\\d?(?:[${group}]\\d\\d)+[${group}]\\d{3}`;
  return new RegExp(`^(\\d*|${grouped})(?:[${mark}](\\d*))?$`);
}

const WITH_POINT = grammar(",' ", ".");
const WITH_COMMA = grammar(".' ", ",");
const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/** Most words, dates and times are turned away here, before any costly work. */
const MAY_BE_NUMBER = new RegExp(`^(?!\\d+[-/:]\\d)(?:[^a-zA-Z]|${CURRENCIES})`, "u");
const SCIENTIFIC = /^-?\d(?:\.\d+)?[eE][-+]?\d\d?$/;
const TYPESET = /[！-～−–‒‐‑’\t\u00a0\u2000-\u200a\u202f\u3000]| {2}/;

function typed(cell: string): string {
  return cell
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−–‒‐‑]/g, "-")
    .replace(/’/g, "'")
    .replace(/\s+/g, " ");
}

/** Reads a quantity as accountants, typesetters and other countries write them. */
function readDressed(cell: string): Reading | null {
  if (cell.length > 80 || !MAY_BE_NUMBER.test(cell)) return null;
  if (SCIENTIFIC.test(cell)) {
    const value = Number(cell);
    return { point: value, comma: cell.includes(".") ? Number.NaN : value, unit: "" };
  }
  const plain = TYPESET.test(cell) ? typed(cell) : cell;
  const parts = DRESSED.exec(plain);
  if (!parts) {
    const zero = ACCOUNTING_ZERO.exec(plain);
    return zero && { point: 0, comma: 0, unit: zero[1] ?? zero[2] };
  }

  const [, open, sign, before, innerSign, digits, exponent, afterSign, after, close] = parts;
  const signs = open + sign + innerSign + afterSign + close;
  if (!["", "+", "-", "()"].includes(signs) || (before && after)) return null;
  const unit = before || after;
  const power = Number(exponent.slice(1)) - (unit === "%" ? 2 : 0);
  const under = (form: RegExp): number => {
    const match = form.exec(digits);
    if (!match) return Number.NaN;
    const size = Number(`${match[1].replace(/\D/g, "")}.${match[2] ?? ""}e${power}`);
    if (!Number.isFinite(size)) return Number.NaN;
    return signs === "" || signs === "+" ? size : 0 - size;
  };
  const point = under(WITH_POINT);
  const comma = under(WITH_COMMA);
  return Number.isNaN(point) && Number.isNaN(comma) ? null : { point, comma, unit };
}

/** 60 W and 5 s are both quantities and angles, until their column is known. */
function readLettered(cell: string): Reading | null {
  const quantity = readDressed(cell);
  if (quantity && quantity.unit !== "W" && quantity.unit !== "s") return quantity;
  const angle = cell.length < 40 ? readAngle(cell) : null;
  if (!quantity || !angle) return quantity ?? angle;
  return { ...quantity, side: angle.side };
}

/** The number in a trimmed cell, or null. Plain digits, nearly all of a large file, take one scan. */
export function readNumber(cell: string): Reading | null {
  const start = cell.charCodeAt(0) === 45 ? 1 : 0;
  let digits = 0;
  let markAt = -1;
  for (let at = start; at < cell.length; at++) {
    const code = cell.charCodeAt(at);
    if (code >= 48 && code <= 57) digits = digits * 10 + (code - 48);
    else if ((code === 46 || code === 44) && markAt < 0) markAt = at;
    else return readLettered(cell);
  }
  const length = cell.length - start - (markAt < 0 ? 0 : 1);
  if (length === 0) return null;
  if (length > 80) return readDressed(cell);

  const places = markAt < 0 ? 0 : cell.length - markAt - 1;
  const signed = start ? 0 - digits : digits;
  // Up to 15 digits both terms are exact, so the quotient is correctly rounded.
  const value = length <= 15 ? signed / POWERS_OF_TEN[places] : Number(cell.replace(",", "."));
  if (markAt < 0) return { point: value, comma: value, unit: "" };
  const mayBeGrouped = places === 3 && length > 3 && length <= 6 && cell[start] !== "0";
  const grouped = mayBeGrouped ? signed : Number.NaN;
  return cell[markAt] === "."
    ? { point: value, comma: grouped, unit: "" }
    : { point: grouped, comma: value, unit: "" };
}

const UNIT_WORDS = "years|months|days|hours|minutes|seconds|met(?:re|er)s|grams|dollars|percent";
const UNIT_ALONE = new RegExp(`^(?:[([].*[)\\]]|${UNITS}|${UNIT_WORDS}|${CURRENCIES}|%)$`, "u");

export function isUnit(cell: string): boolean {
  return UNIT_ALONE.test(cell);
}
