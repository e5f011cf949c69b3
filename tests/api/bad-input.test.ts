// Promises 6 and 7: bad input, and input past a limit, is refused by name and changes nothing.

import { BallTree, init, KdTree, PointKdTree, RpForest } from "puffin-trees";
import { describe, expect, test } from "vitest";
import { EXACT_INDEXES, flat, INDEXES, idsOf, range } from "./support/indexes";
import { refusal } from "./support/refusal";

await init();

const good = range(50, (i) => [i + 1, (i * 7) % 11]);

const BAD_POINTS = [
  [[1, NaN], RangeError, ", column 1 is NaN"],
  [[-Infinity, 1], RangeError, ", column 0 is -Infinity"],
  [[1, 1.1e150], RangeError, ", column 1 is 1.1e+150"],
  [[1, "2"], TypeError, ', column 1 is "2"'],
  [[null, 2], TypeError, ", column 0 is null"],
  [[1, undefined], TypeError, ", column 1 is undefined"],
  [[true, 2], TypeError, ", column 0 is true"],
  [[1, 2n], TypeError, ", column 1 is 2n"],
  [[1, [2]], TypeError, ", column 1 is an array"],
  [[1, Symbol("s")], TypeError, ", column 1 is Symbol(s)"],
  [new Array(2), TypeError, ", column 0 is undefined"],
  [[1], RangeError, " to have 2 dimensions, but it has 1"],
  [[1, 2, 3], RangeError, " to have 2 dimensions, but it has 3"],
  [{ x: 1, y: 2 }, TypeError, " to be an array of numbers"],
  ["12", TypeError, " to be an array of numbers"],
  [null, TypeError, " to be an array of numbers"],
  [7, TypeError, " to be an array of numbers"],
];

const BAD_QUERY_OPTIONS = [
  ...[0, -1, 1.5, NaN].map((k) => [{ k }, RangeError]),
  ...["3", null, 3n].map((k) => [{ k }, TypeError]),
  ...[-1, NaN].map((maxDistance) => [{ maxDistance }, RangeError]),
  ...[0.5, NaN, Infinity].map((alpha) => [{ alpha }, RangeError]),
  [{ defeatist: 1 }, TypeError],
  [{ filter: new Set([1]) }, TypeError],
  [{ radius: 1 }, TypeError],
];

const BAD_BUILD_OPTIONS = [
  ...[0, 1.5, 4097].map((dimensions) => [{ dimensions }, RangeError]),
  [{ metric: "Euclidean" }, RangeError],
  [{ metric: () => 0 }, TypeError],
  ...[[1], [1, -1], [1, NaN], [Infinity, 1]].map((each) => [{ featureWeights: each }, RangeError]),
  [{ featureWeights: [1, "2"] }, TypeError],
  [{ featureWeights: 2 }, TypeError],
  [{ featureWeights: [1, 1], metric: "cosine" }, RangeError],
  [{ featureWeights: [1, 1], metric: "haversine" }, RangeError],
  [{ leafsize: 4 }, TypeError],
  [{ maxSteps: 4 }, TypeError],
];

const firstName = (options) => Object.keys(options)[0];

describe.each(INDEXES)("$name", ({ Kind, exact }) => {
  test("names the row and column of a bad point, and stays as it was", () => {
    const index = Kind.build(good);
    const before = index.save();
    for (const [point, ErrorKind, words] of BAD_POINTS) {
      for (const [name, call] of [
        ["row 50", () => Kind.build([...good, point])],
        ["row 50", () => Kind.traceBuild([...good, point])],
        ["row 50", () => index.insertMany([...good, point])],
        ["row 1", () => index.insertMany([good[0], point])],
        ["row 50", () => index.queryMany([...good, point])],
        ["row 50", () => index.measure([...good, point])],
        ["the point", () => index.insert(point)],
        ["the point", () => index.traceInsert(point)],
        ["the query", () => index.query(point)],
        ["the query", () => index.trace(point)],
      ]) {
        expect(refusal(call, ErrorKind)).toContain(name + words);
      }
    }
    expect(index.save()).toEqual(before);
    expect([index.size, index.insert([0, 0])]).toEqual([50, 50]);
  });

  test("finds a bad number wherever it lies in a flat array", () => {
    for (const Flat of [Float64Array, Float32Array]) {
      for (const place of range(15)) {
        const points = new Flat(15).with(place, NaN);
        expect(refusal(() => Kind.build(points, { dimensions: 3 }), RangeError)).toContain(
          `row ${Math.floor(place / 3)}, column ${place % 3} is NaN`,
        );
      }
    }
  });

  test("refuses what is not a list of points", () => {
    for (const points of [
      undefined,
      null,
      "points",
      {},
      new Set(good),
      new DataView(new ArrayBuffer(8)),
    ]) {
      expect(refusal(() => Kind.build(points, { dimensions: 2 }), TypeError)).toContain("points");
    }
    expect(refusal(() => Kind.build([1, 2, 3]), TypeError)).toContain("row 0");
    expect(refusal(() => Kind.build([]), TypeError)).toContain("dimensions");
    expect(refusal(() => Kind.build(flat(good)), TypeError)).toContain("dimensions");
    expect(refusal(() => Kind.build([[]]), RangeError)).toContain("row 0");
    expect(refusal(() => Kind.build(good, { dimensions: 3 }), RangeError)).toContain("row 0");
    expect(refusal(() => Kind.build(flat(good), { dimensions: 3 }), RangeError)).toContain("100");
    expect(refusal(() => new Kind(good), TypeError)).toContain("build");
  });

  test("names a bad option", () => {
    const index = Kind.build(good);
    for (const [options, ErrorKind] of BAD_BUILD_OPTIONS) {
      expect(refusal(() => Kind.build(good, options), ErrorKind)).toContain(firstName(options));
    }
    for (const [options, ErrorKind] of BAD_QUERY_OPTIONS) {
      for (const call of [
        () => index.query([1, 1], options),
        () => index.trace([1, 1], options),
        () => index.queryMany([], options),
        () => index.queryAll(options),
      ]) {
        expect(refusal(call, ErrorKind)).toContain(firstName(options));
      }
    }
    for (const options of [{ root: 1e6 }, { root: -1 }, { maxDepth: -1 }, { tree: 99 }]) {
      expect(refusal(() => index.structure(options), RangeError)).toContain(firstName(options));
    }
    for (const options of [3, null, [3]]) {
      expect(refusal(() => index.query([1, 1], options), TypeError)).toContain("options");
    }
    refusal(() => index.traceInsert([1, 1], { maxSteps: -1 }), RangeError);
    refusal(() => index.traceRemove(0, { k: 1 }), TypeError);
    expect(index.size).toBe(50);
  });

  test("takes undefined as an option left out", () => {
    const index = Kind.build(good, { metric: undefined, dimensions: undefined });
    expect(index.query(good[4], { k: undefined, filter: undefined })).toEqual(index.query(good[4]));
  });

  test("removes nothing for an id that only resembles one", () => {
    const index = Kind.build(good);
    for (const id of [-1, 0.5, NaN, Infinity]) refusal(() => index.remove(id), RangeError);
    for (const id of ["0", null, undefined, [0]]) refusal(() => index.remove(id), TypeError);
    for (const id of [50, 2 ** 32 - 1, 2 ** 32, 2 ** 53]) expect(index.remove(id)).toBe(false);
    expect(index.size).toBe(50);
  });

  test("refuses points that the metric cannot measure", () => {
    for (const [metric, point, words] of [
      ["cosine", [0, -0], "row 1 is a zero vector"],
      ["haversine", [0, 90.001], "row 1, column 1 is 90.001"],
      ["haversine", [0, -91], "[longitude, latitude]"],
    ]) {
      const index = Kind.build(good, { metric });
      const rows = [good[0], point];
      expect(refusal(() => Kind.build(rows, { metric }), RangeError)).toContain(words);
      expect(refusal(() => index.insertMany(rows), RangeError)).toContain(words);
      expect(refusal(() => index.queryMany(rows), RangeError)).toContain(words);
      expect(index.size).toBe(50);
    }
    const inSpace = () => Kind.build([[1, 2, 3]], { metric: "haversine" });
    expect(refusal(inSpace, RangeError)).toContain("2 dimensions");
  });

  test.each([
    ["double", 1e150],
    ["single", 1e17],
  ])("measures opposite corners at the limits of %s precision", (precision, limit) => {
    const corners = [limit, -limit, 0].map((value) => range(4096, () => value));
    const points = flat(
      range(42, (i) => corners[i % 3]),
      precision,
    );
    const small = Kind === KdTree || Kind === BallTree || Kind === RpForest ? { leafSize: 4 } : {};
    for (const [metric, factor] of Object.entries({ euclidean: 128, manhattan: 8192 })) {
      const index = Kind.build(points, { dimensions: 4096, metric, ...small });
      const found = index.query(corners[0], { ...exact, k: 29 });
      expect(idsOf([found[0], found[14], found[28]])).toEqual([0, 2, 1]);
      expect(found[28].distance / limit / factor).toBeCloseTo(1, 3);
      index.dispose();
    }
  });

  test("refuses what lies beyond those limits", () => {
    expect(refusal(() => Kind.build([range(4097)]), RangeError)).toContain("4096");
    const single = Kind.build(Float32Array.of(1), { dimensions: 1 });
    for (const value of [1.1e17, 1e39]) {
      expect(refusal(() => single.insert([value]), RangeError)).toContain("1e17");
    }
    const weighted = Kind.build([[1e140, 1e300]], { featureWeights: [1e9, 0] });
    expect(refusal(() => weighted.insert([1e142, 0]), RangeError)).toContain("after weighting");
    expect(refusal(() => weighted.insert([0, 1e308]), RangeError)).toContain("before weighting");
    expect(weighted.query([1e140, -1e300])).toEqual([{ id: 0, distance: 0 }]);
    expect(refusal(() => Kind.build(new Array(3e8), { dimensions: 1 }), RangeError)).toContain(
      "2 GB",
    );
  });
});

test.each([
  [KdTree, { leafSize: 0 }, RangeError],
  [KdTree, { splitAxis: "x" }, RangeError],
  [KdTree, { splitValue: "mean" }, RangeError],
  [KdTree, { trees: 2 }, TypeError],
  [BallTree, { leafSize: 2.5 }, RangeError],
  [BallTree, { splitAxis: "cycle" }, TypeError],
  [PointKdTree, { leafSize: 1 }, TypeError],
  [RpForest, { trees: 0 }, RangeError],
  [RpForest, { trees: 256 }, RangeError],
  [RpForest, { seed: -1 }, RangeError],
  [RpForest, { seed: 2 ** 32 }, RangeError],
])("%o refuses to build with %j", (Kind, options, ErrorKind) => {
  expect(refusal(() => Kind.build(good, options), ErrorKind)).toContain(firstName(options));
});

test.each([
  [KdTree, { budget: 10 }, TypeError],
  [KdTree, { bound: "cell" }, TypeError],
  [PointKdTree, { bound: "box" }, RangeError],
  [PointKdTree, { check: true }, TypeError],
  [RpForest, { budget: 0 }, RangeError],
])("%o refuses to search with %j", (Kind, options, ErrorKind) => {
  const search = () => Kind.build(good).query([0, 0], options);
  expect(refusal(search, ErrorKind)).toContain(firstName(options));
});

test.each([KdTree, BallTree, RpForest])("%o takes the largest leafSize", (Kind) => {
  const index = Kind.build(good, { leafSize: 2 ** 32 - 1 });
  for (const point of good) index.insert(point);
  index.remove(3);
  expect([index.structure().length, index.query(good[3])[0].id]).toEqual([1, 53]);
});

test.each(EXACT_INDEXES)("$name refuses a bad radius or box", ({ Kind }) => {
  const index = Kind.build(good);
  for (const radius of [-1, NaN]) refusal(() => index.within([0, 0], radius), RangeError);
  for (const radius of ["1", undefined]) refusal(() => index.within([0, 0], radius), TypeError);
  for (const [point, ErrorKind, words] of BAD_POINTS) {
    expect(refusal(() => index.within(point, 1), ErrorKind)).toContain(`the query${words}`);
    expect(refusal(() => index.inBox([0, 0], point), ErrorKind)).toContain(`max${words}`);
  }
  expect(refusal(() => index.inBox([0, 5], [9, 4]), RangeError)).toContain("column 1");
});
