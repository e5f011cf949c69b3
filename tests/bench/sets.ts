import { generate } from "puffin-trees";
import type { Bench } from "./bench";
import { type RealSet, realSets } from "./real-sets";
import { compact } from "./row";

export type Precision = "double" | "single";
export type Flat = Float64Array | Float32Array;

export interface PointSet {
  name: string;
  count: number;
  dimensions: number;
  /** The points, and after them the held-out queries. */
  read(bench: Bench): Promise<Flat>;
}

export interface Data {
  points: Flat;
  queries: Flat;
  dimensions: number;
  count: number;
  queryCount: number;
}

export const precisions: Precision[] = ["double", "single"];

const inPrecision = (values: Flat, precision: Precision): Flat =>
  precision === "single" ? new Float32Array(values) : new Float64Array(values);

export function synthetic(shape: "even" | "clusters", count: number, dimensions: number): PointSet {
  const options = shape === "clusters" ? { groups: 20, scatter: 0.02 } : {};
  return {
    name: `${shape} ${compact(count)} ${dimensions}-D`,
    count,
    dimensions,
    read: async () =>
      generate({ shape, count: count + 30_000, dimensions, seed: 7, ...options }).points,
  };
}

export function real(name: RealSet): PointSet {
  const { count, dimensions, Values } = realSets[name];
  return {
    name: `${name} ${compact(count)} ${dimensions}-D`,
    count,
    dimensions,
    read: async (bench) => new Values(await bench.file(`data/${name}`)),
  };
}

export async function open(
  bench: Bench,
  set: PointSet,
  queryCount: number,
  precision: Precision = "double",
): Promise<Data> {
  const { name, count, dimensions } = set;
  const read = await bench.keep(name, () => set.read(bench));
  const values = await bench.keep(`${name} ${precision}`, () => inPrecision(read, precision));
  const points = values.subarray(0, count * dimensions);
  const queries = values.subarray(points.length, points.length + queryCount * dimensions);
  return { points, queries, dimensions, count, queryCount: queries.length / dimensions };
}

export function toRows(values: Flat, dimensions: number): number[][] {
  const rows = [];
  for (let start = 0; start < values.length; start += dimensions) {
    const row = [];
    for (let axis = 0; axis < dimensions; axis++) row.push(values[start + axis]);
    rows.push(row);
  }
  return rows;
}

/** A contestant that makes one call for each item, as a user's loop does. */
export function eachOf<Item, Answer>(name: string, items: Item[], call: (item: Item) => Answer) {
  return {
    name,
    answers: () => items.map((item) => call(item)),
    run() {
      let last: Answer | undefined;
      for (let i = 0; i < items.length; i++) last = call(items[i]);
      return last;
    },
  };
}
