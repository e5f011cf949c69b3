import { randomLcg } from "d3-random";
import type { IndexOptions } from "puffin-trees";
import { dispose, type LibraryRow } from "../bench";
import { toRows } from "../sets";
import { affordable, checkAgainstScan, type IndexName, indexes, indexNames } from "./indexes";

type Recipe = (random: () => number, row: number) => number[];

interface Case {
  name: string;
  point: Recipe;
  /** Default: like the points. */
  query?: Recipe;
  options?: IndexOptions;
  /** Replace every point, one at a time, before the queries. */
  churn?: boolean;
}

const COUNT = 100_000;

const even = (dimensions: number) => (random: () => number) =>
  Array.from({ length: dimensions }, random);

const metrics: Case[] = [
  { name: "euclidean 3-D", point: even(3) },
  { name: "weighted 3-D", point: even(3), options: { featureWeights: [1, 5, 0.2] } },
  { name: "manhattan 3-D", point: even(3), options: { metric: "manhattan" } },
  { name: "chebyshev 3-D", point: even(3), options: { metric: "chebyshev" } },
  { name: "cosine 3-D", point: even(3), options: { metric: "cosine" } },
  {
    name: "haversine",
    point: (random) => [360 * random() - 180, 180 * random() - 90],
    options: { metric: "haversine" },
  },
];

const awkward: Case[] = [
  { name: "even 2-D, for scale", point: even(2) },
  { name: "100 distinct points", point: (r) => [Math.floor(10 * r()), Math.floor(10 * r())] },
  { name: "one point repeated", point: () => [1, 1], query: even(2) },
  { name: "a grid", point: (_, row) => [row % 317, Math.floor(row / 317)] },
  { name: "sorted", point: (random, row) => [row / COUNT, random()], query: even(2) },
  { name: "a diagonal", point: (_, row) => [row, row], query: (r) => [r() * COUNT, r() * COUNT] },
  { name: "skewed columns", point: (r) => [1e6 * r(), Math.exp(20 * r() - 10), r() ** 8] },
  { name: "even 5-D", point: even(5) },
  { name: "far queries", point: even(3), query: (r) => [r(), r(), r()].map((x) => 200 * x - 100) },
  { name: "every point replaced", point: even(2), churn: true },
];

function draw(recipe: Recipe, count: number, seed: number) {
  const random = randomLcg(seed);
  return Array.from({ length: count }, (_, row) => recipe(random, row));
}

function rowsOn(group: string, sample: Case, name: IndexName): LibraryRow[] {
  const { point, query = point } = sample;
  const dimensions = point(Math.random, 0).length;
  const options = { ...sample.options, dimensions };
  const makePoints = () => Float64Array.from(draw(point, COUNT, 0.1).flat());
  const build: LibraryRow = {
    group,
    name: `${sample.name}: build`,
    column: name,
    async run(bench) {
      const points = await bench.keep(sample.name, makePoints);
      return bench.time({ run: () => indexes[name].build(points, options), after: dispose });
    },
  };
  const search: LibraryRow = {
    group,
    name: `${sample.name}: queryMany, k = 10`,
    column: name,
    quick: name === "KdTree",
    async run(bench) {
      const points = await bench.keep(sample.name, makePoints);
      const index = await bench.keep(`${sample.name} ${name}`, () =>
        indexes[name].build(points, options),
      );
      const queries = draw(query, 5000, 0.2);
      checkAgainstScan(index, points, options, queries);
      if (sample.churn) {
        toRows(points, dimensions).forEach(([x, y], id) => {
          index.remove(id);
          index.insert([y, x]);
        });
      }
      const some = affordable(queries, (one) => index.query(one, { k: 10 }));
      return bench.time({ run: () => index.queryMany(some, { k: 10 }) }, some.length);
    },
  };
  return sample.churn ? [search] : [build, search];
}

export const rows = [
  ...metrics.flatMap((sample) => indexNames.flatMap((n) => rowsOn("metric", sample, n))),
  ...awkward.flatMap((sample) =>
    indexNames
      // The textbook tree makes no promise of speed on equal points.
      .filter((name) => name !== "PointKdTree" || !/distinct|repeated/.test(sample.name))
      .flatMap((name) => rowsOn("awkward", sample, name)),
  ),
];
