import type { Column, Table } from "../table/types";

type Headings = Record<string, Partial<Pick<Column, "kind" | "label" | "unit">>>;

/**
 * Reads one of our own data files, which have a header and no quoting, so that the built-in sets
 * need not download the table reader. Columns are numbers unless their heading says otherwise.
 */
export function plainTable(text: string, headings: Headings): Table {
  const [names, ...rows] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const columns = names.map((name, at): Column => {
    const heading = { name, ...headings[name] };
    return heading.kind === "text"
      ? { ...heading, kind: "text", values: rows.map((row) => row[at] || null) }
      : { ...heading, kind: "number", values: rows.map((row) => (row[at] ? +row[at] : null)) };
  });
  return { columns, notes: [] };
}
