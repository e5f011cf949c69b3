// What speed rests on, in numbers that are the same on every machine.

import { mean } from "d3-array";
import { BallTree, BruteForce, generate, init, KdTree, memoryUsage, RpForest } from "puffin-trees";
import { describe, expect, test } from "vitest";
import { height, INDEXES, idsOf, range, unpack } from "./support/indexes";

await init();

const QUERIES = 200;

function sample(shape, count, dimensions, recipe = {}) {
  const { points } = generate({ shape, count: count + QUERIES, dimensions, seed: 7, ...recipe });
  const end = count * dimensions;
  return { points: points.subarray(0, end), queries: points.subarray(end) };
}

const distancesOf = (index, queries, options) =>
  mean(index.measure(queries, options).stats.distances);

describe("distances for each query, among 100,000 points", () => {
  test.each([
    ["even", 2, 1, 36],
    ["even", 2, 10, 72],
    ["clusters", 3, 10, 160],
    ["even", 8, 1, 3000],
  ])("%s, %d-D, k = %d: at most %d", (shape, dimensions, k, most) => {
    const { points, queries } = sample(shape, 100_000, dimensions);
    const tree = KdTree.build(points, { dimensions });
    expect(distancesOf(tree, queries, { k })).toBeLessThanOrEqual(most);
  });

  test.each([
    ["KdTree", KdTree],
    ["BallTree", BallTree],
  ])("%s scans at most a leaf a level among copies of one point", (_, Kind) => {
    const tree = Kind.build(new Float64Array(200_000).fill(1), { dimensions: 2 });
    const most = 32 * (height(tree) + 1);
    expect(distancesOf(tree, [[1, 1]], { k: 10 })).toBeLessThanOrEqual(most);
    expect(distancesOf(tree, [[5, 9]], { k: 10 })).toBeLessThanOrEqual(most);
  });

  test("sorted inserts cost at most half as much again as a fresh build", () => {
    const { points, queries } = sample("even", 100_000, 2);
    const rows = range(100_000, (row) => [points[2 * row], points[2 * row + 1]]);
    const grown = KdTree.build([], { dimensions: 2 });
    for (const row of rows.toSorted(([a], [b]) => a - b)) grown.insert(row);
    const fresh = distancesOf(KdTree.build(rows), queries, { k: 10 });
    expect(distancesOf(grown, queries, { k: 10 })).toBeLessThanOrEqual(1.5 * fresh);
  });
});

test.each(INDEXES)("$name counts the same work as it traces", ({ Kind }) => {
  const { points, queries } = sample("clusters", 3000, 30);
  const index = Kind.build(points, { dimensions: 30 });
  for (const options of [{ k: 1 }, { k: 10, alpha: 1.5 }, { k: 200, filter: (id) => id % 3 > 0 }]) {
    const { stats, ids } = index.measure(queries.subarray(0, 30), options);
    const trace = index.trace(queries.subarray(0, 30), options);
    expect(trace.stats).toEqual({ nodes: stats.nodes[0], distances: stats.distances[0] });
    expect(idsOf(trace.neighbors)).toEqual([...ids]);
  }
});

test.each([KdTree, BallTree])("%o counts the same in a batch that it reorders", (Kind) => {
  const { points, queries } = sample("even", 20_000, 2);
  const tree = Kind.build(points, { dimensions: 2 });
  const alone = range(QUERIES, (i) => tree.trace(queries.subarray(2 * i, 2 * i + 2)).stats);
  const { nodes, distances } = tree.measure(queries).stats;
  expect(range(QUERIES, (i) => ({ nodes: nodes[i], distances: distances[i] }))).toEqual(alone);
});

test.each([
  ["KdTree", KdTree],
  ["BallTree", BallTree],
])("%s gives the right ids in a set that it builds part by part", (_, Kind) => {
  const { points, queries } = sample("clusters", 750_000, 3);
  const [found, truth] = [Kind, BruteForce].map((Each) => {
    const index = Each.build(points, { dimensions: 3 });
    const answers = index.queryMany(queries, { k: 3 });
    index.dispose();
    return answers;
  });
  expect(found).toEqual(truth);
});

describe("a forest's recall@10, among 20,000 points", () => {
  const sheet = { intrinsicDimensions: 16, scatter: 0.01 };

  function recall(shape, dimensions, recipe, options) {
    const { points, queries } = sample(shape, 20_000, dimensions, recipe);
    const answers = (Kind, own) =>
      unpack(Kind.build(points, { dimensions }).queryMany(queries, { k: 10, ...own })).map(idsOf);
    const truth = answers(BruteForce);
    const found = answers(RpForest, options);
    return mean(found, (ids, query) => ids.filter((id) => truth[query].includes(id)).length / 10);
  }

  test.each([
    ["even", 3, {}],
    ["clusters", 100, { groups: 20, scatter: 0.05 }],
    ["sheet", 100, sheet],
  ])("is 0.9 or more by default on %s in %d-D", (shape, dimensions, recipe) => {
    expect(recall(shape, dimensions, recipe)).toBeGreaterThanOrEqual(0.9);
  });

  test("is 0.9 or more from one point in fifty on a sheet", () => {
    expect(recall("sheet", 100, sheet, { budget: 400 })).toBeGreaterThanOrEqual(0.9);
  });
});

test.each([
  [Float64Array, 2],
  [Float32Array, 2],
  [Float32Array, 16],
])(
  "a KdTree of %o in %d-D takes 1.5 times its coordinates and 12 bytes a point",
  (Flat, dimensions) => {
    const count = 70_000;
    const points = Flat.from(sample("even", count, dimensions).points);
    const before = memoryUsage().used;
    const tree = KdTree.build(points, { dimensions });
    const bytes = memoryUsage().used - before;
    tree.dispose();
    expect(bytes).toBeGreaterThan(points.byteLength);
    expect(bytes).toBeLessThanOrEqual(1.5 * points.byteLength + 12 * count);
  },
);
