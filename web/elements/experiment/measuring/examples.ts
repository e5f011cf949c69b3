import { range, sort } from "d3-array";
import { generate } from "puffin-trees";
import type { Table } from "../../../data/table/types";

/** The rows of a built-in table, as numbers. The tables used here have no missing cells. */
export function rowsOf({ columns }: Table, names: readonly string[]): number[][] {
  const chosen = names.map((name) => columns.filter((column) => column.name === name)[0].values);
  return range(chosen[0].length).map((row) => chosen.map((values) => Number(values[row])));
}

/** The items in an order that the seed fixes. */
export function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  const { points } = generate({ shape: "even", count: items.length, dimensions: 1, seed });
  return sort(range(items.length), (at) => points[at]).map((at) => items[at]);
}
