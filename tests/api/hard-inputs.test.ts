// Inputs of the kinds that break other nearest-neighbour libraries.

import {
  BruteForce,
  init,
  KdTree,
  KnnClassifier,
  KnnRegressor,
  load,
  memoryUsage,
  PointKdTree,
  RpForest,
} from "puffin-trees";
import { describe, expect, test } from "vitest";
import { EXACT_INDEXES, height, INDEXES, idsOf, range } from "./support/indexes";

await init();

const line = (values) => values.map((value) => [value]);
const diagonal = (count) => range(count, (i) => [i, i]);

function inserted(Kind, points) {
  const index = Kind.build([], { dimensions: points[0].length });
  for (const point of points) index.insert(point);
  return index;
}

describe.each(INDEXES)("$name", ({ Kind, exact }) => {
  const nearest = (index, point, options) => index.query(point, { ...exact, ...options });
  const isChain = Kind === PointKdTree;
  const isBalanced = !isChain && Kind !== BruteForce;

  test("repeated values", () => {
    const index = Kind.build(range(60_000, (i) => [i % 3]));
    expect(idsOf(nearest(index, [0.9], { k: 2 }))).toEqual([1, 4]);
    if (isBalanced) {
      expect(height(index)).toBeLessThan(20);
      expect(index.trace([0.9], { k: 2 }).stats.distances).toBeLessThan(1000);
    }
    index.dispose();
  });

  test("one shared coordinate", () => {
    const points = range(200, (i) => [2, i]);
    expect(nearest(inserted(Kind, points), [0, 50])).toEqual([{ id: 50, distance: 2 }]);
  });

  test.each(["built", "inserted"])("sorted, %s", (how) => {
    // A chain takes quadratic time to grow, and has a test of its own.
    const points = diagonal(isChain && how === "inserted" ? 2000 : 100_000);
    const index = how === "built" ? Kind.build(points) : inserted(Kind, points);
    expect(idsOf(nearest(index, [10, 10], { k: 3 }))).toEqual([10, 9, 11]);
    if (isBalanced) expect(height(index)).toBeLessThan(45);
    if (Kind === KdTree) expect(index.trace([10, 10], { k: 3 }).stats.distances).toBeLessThan(100);
    index.dispose();
  });

  test("a split that separates nothing", () => {
    const points = range(500, (i) => [1 + (i % 2) * 2 ** -52, 1]);
    const options = isBalanced ? [{ leafSize: 8 }] : [{}];
    if (Kind === KdTree) options.push({ leafSize: 8, splitValue: "midpoint", splitAxis: "cycle" });
    if (Kind === KdTree) options.push({ leafSize: 8, splitValue: "midpoint" });
    for (const each of options) {
      expect(nearest(Kind.build(points, each), [1, 1])).toEqual([{ id: 0, distance: 0 }]);
    }
  });

  test("removal among ties", () => {
    const index = Kind.build(range(3, (i) => [1, i]));
    index.remove(0);
    expect(idsOf(nearest(index, [1, 0], { k: 3 }))).toEqual([1, 2]);
  });

  test("the dead do not return", () => {
    const index = inserted(Kind, [[4]]);
    index.remove(0);
    index.insert([9]);
    expect(nearest(index, [4], { k: 2 })).toEqual([{ id: 1, distance: 5 }]);
  });

  test("churn", () => {
    const points = range(8, (i) => [i % 3, i]);
    const index = Kind.build(points);
    let oldest = 0;
    const churn = (rounds) => {
      for (let i = 0; i < rounds * 8; i++, oldest++) {
        index.remove(oldest);
        index.insert(points[oldest % 8]);
      }
      return memoryUsage().used;
    };
    const early = churn(1000);
    expect(churn(99_000) - early).toBeLessThan(4096);
    expect(nearest(index, [0, 0], { k: 20 })).toHaveLength(8);
    expect(nearest(index, points[3])).toEqual([{ id: 800_003, distance: 0 }]);
  });

  test("ids after a rebuild", () => {
    const index = Kind.build(line([0, 10, 20]));
    index.remove(0);
    index.rebalance?.();
    expect(nearest(index, [19])).toEqual([{ id: 2, distance: 1 }]);
    index.insertMany(line(range(100, (i) => 100 + i)));
    expect(nearest(index, [19])).toEqual([{ id: 2, distance: 1 }]);
  });

  test("a large offset", () => {
    const [found] = nearest(Kind.build(line([5400000.1, 5400000.2])), [5400000.19]);
    expect(found).toEqual({ id: 1, distance: expect.closeTo(0.01, 8) });
  });

  test("huge values", () => {
    const build = () => Kind.build([...diagonal(2), [0, 3e200]]);
    expect(build).toThrow(RangeError);
    expect(build).toThrow(/row 2, column 1 is 3e\+200.*1e150/);
  });

  test.each([Infinity, 2 ** 31])("k = %d", (k) => {
    const index = Kind.build(line([1, 2]));
    const before = memoryUsage();
    expect(idsOf(nearest(index, [0], { k }))).toEqual([0, 1]);
    expect(memoryUsage().used - before.used).toBeLessThan(65_536);
    expect(memoryUsage().reserved).toBe(before.reserved);
  });

  test("a result too large", () => {
    const points = Float64Array.from(range(65_536));
    const index = Kind.build(points, { dimensions: 1 });
    expect(() => index.queryMany(points, { ...exact, k: 65_536 })).toThrow(RangeError);
    expect(() => index.queryAll({ ...exact, k: 65_536 })).toThrow(/2 GB/);
    expect(nearest(index, [7])).toEqual([{ id: 7, distance: 0 }]);
    index.dispose();
  });

  test("NaN", () => {
    expect(() => Kind.build(range(100, (i) => [i === 50 ? NaN : i]))).toThrow(/row 50, column 0/);
  });

  test("an insert beyond the rest", () => {
    const index = Kind.build(line(range(100)));
    index.insert([500]);
    expect(index.query([500])).toEqual([{ id: 100, distance: 0 }]);
  });

  test.each([
    ["empty", 0, []],
    ["one point", 1, []],
    ["after edits", 100, [0, 50, 99]],
    ["emptied", 2, [0, 1]],
  ])("save and load: %s", (_, count, removed) => {
    const index = Kind.build(diagonal(count), { dimensions: 2 });
    for (const id of removed) index.remove(id);
    const loaded = load(index.save());
    expect(loaded).toBeInstanceOf(Kind);
    expect(nearest(loaded, [50, 50], { k: 5 })).toEqual(nearest(index, [50, 50], { k: 5 }));
    expect(loaded.insert([0.5, 0.5])).toBe(count);
    expect(nearest(loaded, [0.5, 0.5])).toEqual([{ id: count, distance: 0 }]);
  });

  test("cut bytes", () => {
    const bytes = Kind.build(diagonal(50)).save();
    expect(() => load(bytes.slice(0, -5))).toThrow(/cut short/);
    expect(load(bytes).size).toBe(50);
  });

  test("the caller's array", () => {
    const points = Float64Array.of(5, 1, 3);
    const index = Kind.build(points, { dimensions: 1 });
    expect([...points]).toEqual([5, 1, 3]);
    points.fill(0);
    expect(nearest(index, [5])).toEqual([{ id: 0, distance: 0 }]);
  });

  test.each([
    ["radius rounding", [[1, 1, 1]], [0, 0, 0], Math.sqrt(3)],
    ["the boundary", range(2, (i) => [6, 8 + i]), [0, 0], 10],
    ["radius 0", [[3, 4]], [3, 4], 0],
  ])("%s", (_, points, query, distance) => {
    const index = Kind.build(points);
    expect(nearest(index, query, { k: 2, maxDistance: distance })).toEqual([{ id: 0, distance }]);
    if (EXACT_INDEXES.some((each) => each.Kind === Kind)) {
      expect(index.within(query, distance)).toEqual([0]);
    }
  });
});

test("a chain overflows no stack", () => {
  const chain = inserted(PointKdTree, diagonal(20_000));
  expect(height(chain)).toBe(19_999);
  const loaded = load(chain.save());
  expect(idsOf(loaded.query([20_000, 20_000], { k: 2 }))).toEqual([19_999, 19_998]);
  expect(loaded.trace([20_000, 20_000], { check: "unwinding" }).neighbors[0].id).toBe(19_999);
  expect(loaded.within([0, 0], Infinity)).toHaveLength(20_000);
  expect(loaded.inBox([19_999, 0], [30_000, 30_000])).toEqual([19_999]);
  expect([loaded.remove(0), loaded.remove(19_999)]).toEqual([true, true]);
  expect(idsOf(loaded.query([0, 0]))).toEqual([1]);
  loaded.rebalance();
  expect(height(loaded)).toBe(14);
});

test("a small budget stretches to k", () => {
  const forest = RpForest.build(line(range(40)), { trees: 1 });
  const found = forest.query([0], { budget: 1, k: 25 });
  expect(new Set(idsOf(found)).size).toBe(25);
  for (const { id, distance } of found) expect(distance).toBe(id);
});

test.each([1, 2])("a tied vote at k = %d does not depend on the columns' order", (k) => {
  const points = range(2, (i) => [2 * i, 2 - 2 * i]);
  for (const rows of [points, points.map((point) => point.toReversed())]) {
    expect(KnnClassifier.fit(rows, ["a", "b"], { k }).predict([0, 0])).toBe("a");
  }
});

test("exact matches share all the weight", () => {
  const model = KnnRegressor.fit(line([2, 2, 6]), [10, 20, 90], { k: 3, weighting: "inverse" });
  expect(model.predict([2])).toBe(15);
});

test("results outlive the growth of the memory", () => {
  const tree = KdTree.build(diagonal(100));
  const results = [tree.queryMany(diagonal(3), { k: 2 }), tree.structure(), tree.save()];
  const copies = structuredClone(results);
  const { reserved } = memoryUsage();
  tree.insertMany(new Float64Array(4_000_000).map((_, i) => (i * 7919) % 100_003));
  expect(memoryUsage().reserved).toBeGreaterThan(reserved);
  expect(results).toEqual(copies);
  tree.dispose();
});
