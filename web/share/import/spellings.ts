import type { Column } from "../../data/table/types";

/** A column with more words than this holds names or remarks, not classes. */
const MOST_CLASSES = 250;

const found = new WeakMap<Column, Map<string, string>>();

function findSlips(values: (string | null)[]): Map<string, string> {
  const counts = new Map<string, number>();
  for (const word of values) {
    if (word !== null) counts.set(word, (counts.get(word) ?? 0) + 1);
    if (counts.size > MOST_CLASSES) return new Map();
  }
  const usual = new Map<string, string>();
  const slips = new Map<string, string>();
  for (const [word] of [...counts].sort((a, b) => b[1] - a[1])) {
    const plain = word.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "");
    const commoner = usual.get(plain);
    if (commoner === undefined) usual.set(plain, word);
    else slips.set(word, commoner);
  }
  return slips;
}

/** Each word that differs from a commoner one only in case, spacing or a full stop, with that one. */
export function slipsIn(column: Column | undefined): Map<string, string> {
  if (column?.kind !== "text") return new Map();
  const slips = found.get(column) ?? findSlips(column.values);
  found.set(column, slips);
  return slips;
}

export function withoutSlips(column: Column): Column {
  const slips = slipsIn(column);
  if (column.kind !== "text" || slips.size === 0) return column;
  return { ...column, values: column.values.map((word) => word && (slips.get(word) ?? word)) };
}
