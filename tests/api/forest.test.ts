// Promise 11: a forest's recall does not depend on its size, its history or a filter.

import { readFileSync } from "node:fs";
import { mean } from "d3-array";
import { BruteForce, generate, init, load, RpForest } from "puffin-trees";
import { describe, expect, test } from "vitest";
import { idsOf, range, unpack } from "./support/indexes";

await init();

const rowsOf = (values, dimensions) =>
  range(values.length / dimensions, (row) =>
    values.subarray(row * dimensions, (row + 1) * dimensions),
  );
const generated = (recipe) => rowsOf(generate(recipe).points, recipe.dimensions);

const NPY_HEADER_BYTES = 128;
const vectors = rowsOf(
  new Int8Array(readFileSync(new URL("../cases/words.npy", import.meta.url))).slice(
    NPY_HEADER_BYTES,
  ),
  100,
);
const queries = vectors.filter((_, row) => row % 100 === 0);
const words = vectors.filter((_, row) => row % 100 !== 0);
const SPACE = { dimensions: 100, metric: "cosine" };

/** A forest and a scan that are given the same edits. */
function pair(points, options = {}) {
  const forest = RpForest.build(points, { ...SPACE, ...options });
  const scan = BruteForce.build(points, SPACE);
  return {
    forest,
    edit: (change) => [forest, scan].map(change),
    recall(asked = {}) {
      const [found, truth] = [forest, scan].map((index) =>
        unpack(index.queryMany(queries, { k: 10, ...asked })).map(idsOf),
      );
      return mean(truth, (ids, i) => mean(ids, (id) => +found[i].includes(id)));
    },
  };
}

/** The share of the points, a few hundred of them evenly spaced, that are their own nearest. */
function findThemselves(forest, points, options) {
  const ids = range(points.length).filter((id) => id % Math.ceil(points.length / 500) === 0);
  return mean(ids, (id) => +(forest.query(points[id], options)[0].id === id));
}

describe("at every size", () => {
  const SIZES = [1, 2, 11, 100, 130, 300, 512, 513, 700, 1100, 1500, 3000, 9900];

  test.each(SIZES)("%d words", (size) => {
    const { forest, recall } = pair(words.slice(-size));
    expect(recall()).toBeGreaterThanOrEqual(0.9);
    expect(findThemselves(forest, words.slice(-size))).toBe(1);
  });

  test.each([
    [500, 16, {}],
    [200, 9, {}],
    [10_000, 16, { trees: 10 }],
    [10_000, 16, { trees: 1 }],
    [3000, 3, { leafSize: 1000 }],
  ])("%d even points in %d-D with %j find themselves", (count, dimensions, options) => {
    const points = generated({ shape: "even", count, dimensions });
    expect(findThemselves(RpForest.build(points, options), points)).toBe(1);
  });

  test.each([2, 16, 100])("a budget smaller than a leaf hides no point in %d-D", (dimensions) => {
    const points = generated({ shape: "even", count: 500, dimensions });
    const forest = RpForest.build(points, { leafSize: 512 });
    expect(findThemselves(forest, points, { budget: 20 })).toBe(1);
    expect(forest.trace(points[0], { budget: 20 }).stats.distances).toBe(20);
  });
});

describe("however the points arrived", () => {
  const points = words.slice(0, 6000);

  test.each([1, 3, 200])("in batches of %d", (size) => {
    const { forest, edit, recall } = pair([]);
    for (let first = 0; first < points.length; first += size) {
      edit((index) => index.insertMany(points.slice(first, first + size)));
    }
    expect(recall()).toBeGreaterThanOrEqual(0.95);
    expect(findThemselves(forest, points)).toBe(1);
  });

  test("sorted by topic", () => {
    const topics = BruteForce.build(queries.slice(0, 12), SPACE).queryMany(points).ids;
    const { edit, recall } = pair([]);
    for (const row of range(points.length).sort((a, b) => topics[a] - topics[b])) {
      edit((index) => index.insert(points[row]));
    }
    expect(recall()).toBeGreaterThanOrEqual(0.95);
  });

  test("in place of another kind of data, at every stage", () => {
    const others = generated({ shape: "sheet", count: 6000, dimensions: 100 });
    const { edit, recall } = pair(others);
    for (const [row, point] of points.entries()) {
      edit((index) => [index.insert(point), index.remove(row)]);
      if (row % 500 === 499) expect(recall()).toBeGreaterThanOrEqual(0.9);
    }
    expect(recall()).toBeGreaterThanOrEqual(0.95);
  });

  test("after most have been removed", () => {
    const { edit, recall } = pair(words);
    for (const id of range(7000)) edit((index) => index.remove(id));
    expect(recall()).toBeGreaterThanOrEqual(0.95);
  });

  test("a replanted tree is recorded, and a loaded forest replants as the saved one would", () => {
    const forest = RpForest.build(words.slice(0, 1500), SPACE);
    for (const id of range(100)) forest.remove(3 * id);
    const loaded = load(forest.save());
    const added = words.slice(1500, 1540);
    const steps = added.flatMap((point) => forest.traceInsert(point).steps);
    for (const point of added) loaded.insert(point);
    expect(steps.filter(({ reason }) => reason === "stale")).toHaveLength(5);
    expect(Buffer.compare(loaded.save(), forest.save())).toBe(0);
  });
});

describe("under a filter", () => {
  const { forest, recall } = pair(words);

  test.each([1, 2, 10, 100, 1000, 9000])("that passes one in %d", (every) => {
    let asked = 0;
    const filter = (id) => ++asked > 0 && id % every === 0;
    expect(recall({ filter })).toBeGreaterThanOrEqual(0.9);
    asked = 0;
    const { stats } = forest.measure(queries, { k: 10, filter });
    expect(asked / queries.length).toBeLessThanOrEqual(1.25 * words.length);
    // To vote on every point would take each tree's every leaf: some 2,500 nodes.
    expect(mean(stats.nodes)).toBeLessThan(600);
  });

  test.each([2, 30, 1000])("that passes one in %d, the caller's budget still holds", (every) => {
    const options = { k: 10, budget: 100, filter: (id) => id % every === 0 };
    const { stats, ids } = forest.measure(queries, options);
    expect(Math.max(...stats.distances)).toBeLessThanOrEqual(100);
    expect(ids).toHaveLength(10 * queries.length);
  });
});
