import type { Table } from "../table/types";

/** A built-in table, and the view of it that makes a good start. Shared, so never edit one. */
export interface Dataset {
  /** What one row is, and several: "penguin", "penguins". */
  noun: readonly [one: string, many: string];
  /** Show it wherever the set is used. Our own inventions have none. */
  credit?: { text: string; url: string };
  table: Table;
  /** The columns to search in. The first two are drawn. */
  features: string[];
  target?: string;
  /** The column that names each row. */
  names?: string;
  /** One value a feature. */
  query: number[];
}
