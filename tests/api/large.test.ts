// Promise 12: what was built can be kept.

import { describe, expect, test, vi } from "vitest";
import { idsOf, range } from "./support/indexes";

/** Each test has a module to itself, as a program that holds one large index would. */
async function freshLibrary() {
  vi.resetModules();
  const library = await import("puffin-trees");
  await library.init();
  return library;
}

/** Distinct points, made far quicker than random ones. */
function manyNumbers(Flat, length) {
  const numbers = new Flat(length);
  for (let i = 0, state = 1; i < length; i++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    numbers[i] = state;
  }
  return numbers;
}

describe("an index of 1 GB of coordinates", () => {
  const [count, dimensions] = [651_042, 384];

  test.each([
    ["BruteForce", {}],
    ["KdTree", {}],
    ["KdTree", { metric: "cosine" }],
    ["RpForest", { metric: "cosine", trees: 4 }],
  ])("%s with %j builds, takes inserts, saves and loads", async (name, options) => {
    const library = await freshLibrary();
    const points = manyNumbers(Float32Array, (count + 20) * dimensions);
    const row = (id) => points.subarray(id * dimensions, (id + 1) * dimensions);
    const index = library[name].build(points.subarray(0, count * dimensions), {
      dimensions,
      ...options,
    });
    expect(index.insert(row(count))).toBe(count);
    expect(index.insertMany(range(19, (i) => row(count + 1 + i)))).toHaveLength(19);
    expect(() => index.insertMany(new Array(2e6))).toThrow("does not fit");
    const bytes = index.save();
    index.dispose();
    const loaded = library.load(bytes);
    for (const id of [0, count - 1, count + 19]) expect(idsOf(loaded.query(row(id)))).toEqual([id]);
    expect(loaded.insert(row(0))).toBe(count + 20);
    loaded.dispose();
  });
});

test("a forest of six million points in the plane builds", async () => {
  const { RpForest } = await freshLibrary();
  const points = manyNumbers(Float64Array, 12e6);
  const forest = RpForest.build(points, { dimensions: 2 });
  expect(idsOf(forest.query(points.subarray(-2)))).toEqual([6e6 - 1]);
  forest.dispose();
});

test("leaveOneOut never holds every row's neighbours at once", async () => {
  const { KnnRegressor, memoryUsage } = await freshLibrary();
  const rows = 20_000;
  const line = Float64Array.from(range(rows));
  const predictions = KnnRegressor.fit(line, line, { dimensions: 1, k: 1000 }).leaveOneOut();
  expect([predictions[0], predictions[7000], predictions.at(-1)]).toEqual([500.5, 7000, 19_498.5]);
  // All of them together would be 240 MB.
  expect(memoryUsage().reserved).toBeLessThan(24e6);
});

test.each(["KdTree", "PointKdTree", "BallTree", "RpForest", "BruteForce"])(
  "%s saves with no memory to spare, and a refused batch gives back what it took",
  async (name) => {
    const library = await freshLibrary();
    const points = manyNumbers(Float64Array, 40 * 50_000);
    const options = { dimensions: 40, ...(name === "RpForest" && { trees: 4 }) };
    const index = library[name].build(points, options);
    const expected = index.queryMany(points.subarray(0, 400), { k: 3 });
    const before = library.memoryUsage().used;
    const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow").mockImplementation(() => {
      throw new RangeError("Maximum memory size exceeded");
    });
    try {
      expect(() => index.insertMany(points.subarray(0, 40 * 45_000))).toThrow("does not fit");
      expect(library.memoryUsage().used).toBeLessThan(1.01 * before);
      const bytes = index.save();
      index.dispose();
      expect(library.load(bytes).queryMany(points.subarray(0, 400), { k: 3 })).toEqual(expected);
    } finally {
      grow.mockRestore();
    }
  },
);
