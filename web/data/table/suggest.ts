import type { Column, Table } from "./types";

export interface Suggestion {
  /** Up to two number columns, so that the picture shows all that the search sees. */
  features: string[];
  target?: string;
  names?: string;
}

const SAMPLE_ROWS = 2000;
const MAX_CLASSES = 12;
/** A column with a larger share of distinct cells names its rows, and holds no classes. */
const MOSTLY = 0.8;
const ID_NAME =
  /(?:^|[^a-z])(?:id|uuid|key|index|idx|row|nr|zip|zipcode|postcode|code|phone|serial|sku|isbn|fips)$|^(?:#|no\.?|n°|rank|unnamed.*|.* no\.?|(?:row|case|sample|record|student|order|serial|id).?(?:num|number|id))$/;
const TARGET_NAME =
  /(?:^|[^a-z])(?:class|label|target|species|variety|outcome|result|diagnosis|survived|category|group|cluster|type|flies|price|quality)$/;

interface Profile {
  column: Column;
  /** Lower case, with camelCase taken apart. */
  words: string;
  filled: number;
  distinct: number;
  isId: boolean;
}

function profile(column: Column): Profile {
  const all: (string | number | null)[] = column.values;
  const stride = Math.ceil(all.length / SAMPLE_ROWS);
  const sample = Array.from(
    { length: Math.ceil(all.length / stride) },
    (_, at) => all[at * stride],
  );
  const cells = sample.filter((cell) => cell !== null);
  const words = column.name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  const [first] = all;
  const counts =
    Number.isInteger(first) &&
    cells.length > 2 &&
    sample.every((cell, at) => cell === Number(first) + at * stride);
  return {
    column,
    words,
    filled: cells.length / sample.length,
    distinct: new Set(cells).size,
    isId: ID_NAME.test(words) || (counts && !/^[xyz]$|year/.test(words)),
  };
}

/** A first choice of columns: measurements as features, never an id, and the likeliest target. */
export function suggestColumns(table: Table): Suggestion {
  const rows = Math.min(table.columns[0]?.values.length ?? 0, SAMPLE_ROWS);
  const all = table.columns.map(profile);
  const numbers = all.filter(({ column, filled }) => column.kind === "number" && filled > 0);
  const measures = numbers.filter(
    ({ isId, distinct, filled }) => !isId && distinct > 1 && filled > 0.5,
  );
  const isClass = ({ distinct, filled, isId }: Profile): boolean =>
    !isId &&
    filled > 0.5 &&
    distinct > 1 &&
    distinct <= MAX_CLASSES &&
    distinct <= rows * filled * MOSTLY;
  const classes = all.filter((each) => each.column.kind === "text" && isClass(each));
  const spare = measures.length > 2 ? measures : [];

  const target =
    [...classes, ...spare].find(({ words }) => TARGET_NAME.test(words)) ??
    classes.at(-1) ??
    spare.slice(-1).find((last) => isClass(last) && last.distinct < rows / 4);
  const usable =
    measures.length > 1
      ? measures
      : [...new Set([...measures, ...numbers.filter(({ isId }) => !isId)])];
  const features = (usable.length > 0 ? usable : numbers).filter((each) => each !== target);

  // A map is drawn with longitude across, and a yes-or-no column makes a poor axis.
  const place = [/^(?:lon|long|lng|longitude)$/, /^(?:lat|latitude)$/].flatMap(
    (name) => features.find(({ words }) => name.test(words)) ?? [],
  );
  const varied = features.filter(({ distinct }) => distinct > Math.min(MAX_CLASSES, rows / 2));
  const ordered = new Set([...(place.length === 2 ? place : []), ...varied, ...features]);
  const unique = all.filter(
    (each) =>
      each.column.kind === "text" && each !== target && each.distinct > rows * each.filled * MOSTLY,
  );
  const names = unique.find(({ words }) => words.includes("name")) ?? unique[0];
  return {
    features: [...ordered].slice(0, 2).map(({ column }) => column.name),
    target: target?.column.name,
    names: names?.column.name,
  };
}
