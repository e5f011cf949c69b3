import { distance, distanceToBox, init } from "puffin-trees";
import { describe, expect, test } from "vitest";
import { flat, INDEXES, idsOf, METRICS, PRECISIONS, range } from "./support/indexes";
import { refusal } from "./support/refusal";

await init();

const HALF_EQUATOR = Math.PI * 6371.0088;

test.each([
  [[1, 2], [4, 6], {}, 5],
  [[1, 2], [4, 6], { metric: "manhattan" }, 7],
  [[1, 2], [4, 6], { metric: "chebyshev" }, 4],
  [[1, 2], [4, 6], { featureWeights: [4, 1.25] }, 13],
  [[1, 2], [4, 6], { metric: "chebyshev", featureWeights: [1, 0] }, 3],
  [[3, 4], [8, 6], { metric: "cosine" }, 0.04],
  [[1, 0], [0, 1e-300], { metric: "cosine" }, 1],
  [[1e150, 1e150], [-1, -1], { metric: "cosine" }, 2],
  [[0, 0], [0, 90], { metric: "haversine" }, HALF_EQUATOR / 2],
  [[179.5, 0], [-179.5, 0], { metric: "haversine" }, HALF_EQUATOR / 180],
  [[10, 89], [-170, 89], { metric: "haversine" }, HALF_EQUATOR / 90],
  [[0, 0], [180, 0], { metric: "haversine" }, HALF_EQUATOR],
])("from %j to %j under %j is %d", (a, b, options, expected) => {
  expect(distance(a, b, options)).toBeCloseTo(expected, 9);
  expect(distance(b, a, options)).toBe(distance(a, b, options));
});

test("distanceToBox measures to the nearest side, which may be open", () => {
  expect(distanceToBox([0, 0], [3, 4], [9, 9])).toBe(5);
  expect(distanceToBox([5, 5], [3, 4], [9, 9])).toBe(0);
  const options = { metric: "manhattan", featureWeights: [2, 0] };
  expect(distanceToBox([0, 0], [3, -Infinity], [Infinity, Infinity], options)).toBe(6);
});

test("single measurements refuse bad input", () => {
  expect(refusal(() => distance([1], [1, 2]), RangeError)).toContain("the second point");
  expect(refusal(() => distance([NaN], [1]), RangeError)).toContain("the first point");
  expect(refusal(() => distanceToBox([0], [2], [1]), RangeError)).toContain("min");
  expect(refusal(() => distanceToBox([0], [NaN], [1]), RangeError)).toContain("NaN");
  refusal(() => distanceToBox([1], [1], [1], { metric: "cosine" }), RangeError);
});

describe.each(INDEXES)("$name", ({ Kind, exact }) => {
  const build = (rows, precision, metric) =>
    Kind.build(flat(rows, precision), { dimensions: rows[0].length, metric });

  test.each(METRICS)("reports %s distances exactly as distance() does", (metric) => {
    const rows = range(50, (i) => [1 + i / 3, (i * 17) % 89]);
    const index = Kind.build(rows, { metric });
    expect([index.metric, index.precision, index.dimensions]).toEqual([metric, "double", 2]);
    for (const found of index.query([0.1, 0.7], { k: 50 })) {
      expect(found.distance).toBe(distance(rows[found.id], [0.1, 0.7], { metric }));
    }
  });

  test("rounds queries and inserts to single precision", () => {
    const index = build([[0.1]], "single");
    index.insert([0.1 + 1e-12]);
    expect(index.precision).toBe("single");
    expect(index.query([0.1], { k: 2, maxDistance: 0 })).toHaveLength(2);
  });

  describe.each(PRECISIONS)("in %s precision", (precision) => {
    test("the date line and each pole are one place", () => {
      const rows = range(24, (i) => [i * 45 - 540, [90, -90, 10][i % 3]]);
      const index = build(rows, precision, "haversine");
      const at = (place) => idsOf(index.query(place, { ...exact, k: 24, maxDistance: 0 }));
      expect(at([12.3, 90])).toEqual(range(8, (i) => 3 * i));
      expect(at([-77, -90])).toEqual(range(8, (i) => 3 * i + 1));
      for (const longitude of [180, -180, 540]) expect(at([longitude, 10])).toEqual([8]);
    });

    test("the largest distance reaches the opposite point", () => {
      const rows = range(80, (i) => [i + 0.3, i - 39.7]);
      const everything = (index, query, maxDistance) =>
        index.query(query, { ...exact, k: 80, maxDistance }).length;
      const [globe, angles] = ["haversine", "cosine"].map((each) => build(rows, precision, each));
      for (const [x, y] of rows) {
        expect(everything(globe, [x - 180, -y], HALF_EQUATOR)).toBe(80);
        expect(everything(angles, [-x, -y], 2)).toBe(80);
      }
    });

    // The table of precision in docs/library.md.
    test("tells apart the smallest differences that the docs state", () => {
      const single = precision === "single";
      for (const [metric, a, b] of [
        ["euclidean", [0, 0], [0, single ? 1e-19 : 1e-154]],
        ["manhattan", [0, 0], [0, single ? 2 ** -149 : Number.MIN_VALUE]],
        ["euclidean", [1, 0], [single ? 1 + 2 ** -23 : 1 + 2 ** -52, 0]],
        ["haversine", [170, 40], [170 + (single ? 2.4e-5 : 1.2e-13), 40]],
      ]) {
        const [first, second] = build([a, b], precision, metric).query(b, { k: 2 });
        expect([first, second.id]).toEqual([{ id: 1, distance: 0 }, 0]);
        expect(second.distance).toBeGreaterThan(0);
      }
    });
  });
});
