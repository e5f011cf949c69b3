import { inspect } from "node-inspect-extracted";

const MOST_COLUMNS = 20;

/** The first few keys and values, without listing the rest of a long array. */
function entriesOf(value: object, most: number): [string, unknown][] {
  if (!(Symbol.iterator in value)) return Object.entries(value).slice(0, most);
  const entries: [string, unknown][] = [];
  for (const item of value as Iterable<unknown>) {
    if (entries.length === most) break;
    entries.push(value instanceof Map ? (item as [string, unknown]) : [`${entries.length}`, item]);
  }
  return entries;
}

const cell = (value: unknown): string =>
  inspect(value, { breakLength: Infinity, depth: 0, maxArrayLength: 3, maxStringLength: 40 });

/** What `console.table` prints: a row for each item, and a column for each of the items' keys. */
export function tabulate(
  data: object,
  only: readonly string[] | undefined,
  mostRows: number,
): string {
  const rows = entriesOf(data, mostRows).map(([index, item]) => ({
    index: String(index),
    values: new Map(
      Object(item) === item ? entriesOf(item as object, MOST_COLUMNS + 1) : [["Value", item]],
    ),
  }));
  const keys = only?.map(String) ?? [...new Set(rows.flatMap(({ values }) => [...values.keys()]))];
  const shown = keys.slice(0, MOST_COLUMNS);
  const more = keys.length > shown.length ? ["…"] : [];
  const grid = [
    ["(index)", ...shown.map(String), ...more],
    ...rows.map(({ index, values }) => [
      index,
      ...shown.map((key) => (values.has(key) ? cell(values.get(key)) : "")),
    ]),
  ];
  const widths = grid[0].map((_, at) => Math.max(...grid.map((row) => row[at]?.length ?? 0)));
  return grid
    .map((row) =>
      row
        .map((text, at) => text.padEnd(widths[at]))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
