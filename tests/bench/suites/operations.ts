import { type KdTree, load } from "puffin-trees";
import { type Bench, dispose, type LibraryRow } from "../bench";
import type { Outcome } from "../row";
import { type Data, eachOf, open, synthetic, toRows } from "../sets";
import { affordable, checkAgainstScan, type IndexName, indexes, indexNames } from "./indexes";

interface Subject {
  bench: Bench;
  Index: typeof KdTree;
  index: KdTree;
  data: Data;
  points: number[][];
  queries: number[][];
  /** The radius of a ball that holds about ten points. */
  radius: number;
}

type Operation = (subject: Subject) => Outcome;

const count = 1e6;
const dimensions = 3;
const k = 10;

const eachQuery =
  (call: (index: KdTree, query: number[], radius: number) => unknown): Operation =>
  ({ bench, index, queries, radius }) => {
    const ask = (query: number[]) => call(index, query, radius);
    const some = affordable(queries, ask);
    return bench.time(eachOf("", some, ask), some.length);
  };

/** Edits work on a copy, and change a hundredth of it. */
const edit =
  (call: (copy: KdTree, points: number[][]) => unknown): Operation =>
  ({ bench, index, queries }) => {
    const saved = index.save();
    const points = queries.slice(0, index.size / 100);
    return bench.time(
      {
        before: () => load(saved),
        run: (copy) => call(copy, points),
        after: (_, c) => c.dispose(),
      },
      points.length,
    );
  };

const operations: Record<string, Operation> = {
  "build from rows": ({ bench, Index, points }) =>
    bench.time({ run: () => Index.build(points), after: dispose }),
  "build from a typed array": ({ bench, Index, data }) =>
    bench.time({ run: () => Index.build(data.points, { dimensions }), after: dispose }),
  "query, k = 1": eachQuery((index, query) => index.query(query)),
  "query, k = 10": eachQuery((index, query) => index.query(query, { k })),
  "query, k = 100": eachQuery((index, query) => index.query(query, { k: 100 })),
  "query, filter": eachQuery((index, q) => index.query(q, { k, filter: (id) => id % 2 === 0 })),
  "query, maxDistance": eachQuery((index, q, r) => index.query(q, { k: Infinity, maxDistance: r })),
  "queryMany, k = 10"({ bench, index, queries }) {
    const some = affordable(queries, (query) => index.query(query, { k }));
    return bench.time({ run: () => index.queryMany(some, { k }) }, some.length);
  },
  queryAll: ({ bench, index }) => bench.time({ run: () => index.queryAll() }, index.size),
  within: eachQuery((index, query, radius) => index.within(query, radius)),
  inBox: eachQuery((index, [x, y, z], r) => index.inBox([x, y, z], [x + r, y + r, z + r])),
  trace: eachQuery((index, query) => index.trace(query, { k })),
  structure: ({ bench, index }) => bench.time({ run: () => index.structure() }),
  save: ({ bench, index }) => bench.time({ run: () => index.save() }),
  load({ bench, index }) {
    const saved = index.save();
    return bench.time({ run: () => load(saved), after: dispose });
  },
  insert: edit((copy, points) => points.map((point) => copy.insert(point))),
  insertMany: edit((copy, points) => copy.insertMany(points)),
  remove: edit((copy, points) => points.map((_, i) => copy.remove(i * 7))),
  rebalance: ({ bench, index }) => bench.time({ run: () => index.rebalance() }),
};

function applies(operation: string, name: IndexName) {
  if (operation === "rebalance") return name === "PointKdTree";
  if (operation === "within" || operation === "inBox") return name !== "RpForest";
  // A million scans of a million points would take an hour, and a million forest searches minutes.
  return !(operation === "queryAll" && /BruteForce|RpForest/.test(name));
}

function row(operation: string, name: IndexName): LibraryRow {
  return {
    group: "operation",
    name: operation,
    column: name,
    async run(bench) {
      const data = await open(bench, synthetic("even", count, dimensions), 10_000);
      const points = await bench.keep("rows", () => toRows(data.points, dimensions));
      const queries = await bench.keep("queries", () => toRows(data.queries, dimensions));
      const Index = indexes[name] as typeof KdTree;
      const index = (await bench.keep(name, () =>
        checkAgainstScan(Index.build(points), data.points, { dimensions }, queries),
      )) as KdTree;
      const radius = Math.cbrt(k / count / ((4 / 3) * Math.PI));
      return operations[operation]({ bench, Index, index, data, points, queries, radius });
    },
  };
}

export const rows = indexNames.flatMap((name) =>
  Object.keys(operations)
    .filter((operation) => applies(operation, name))
    .map((operation) => row(operation, name)),
);
