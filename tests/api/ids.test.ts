// The caller's own ids, moving points, and every ordinary form of input.

import { init, KdTree, load, memoryUsage, RpForest } from "puffin-trees";
import { describe, expect, test } from "vitest";
import { dice } from "./support/dice";
import { height, INDEXES, idsOf, range } from "./support/indexes";
import { refusal } from "./support/refusal";

await init();

const LAST = 2 ** 32 - 2;
const points = range(3, (i) => [10 * i, 1]);

describe.each(INDEXES)("$name", ({ Kind, exact }) => {
  test("keeps the caller's ids, and goes on above the largest", () => {
    const built = Kind.build(points, { ids: Uint32Array.of(70, 3_000_000_000, 5) });
    expect([built.insert([7, 7], { id: 6 }), built.remove(3_000_000_000)]).toEqual([6, true]);
    const index = load(built.save());
    expect(index.ids()).toEqual(Uint32Array.of(5, 6, 70));
    expect([index.get(5), index.get(0), index.has(70), index.has(2 ** 40)]).toEqual([
      [20, 1],
      undefined,
      true,
      false,
    ]);
    expect(index.insert([0, 0])).toBe(3_000_000_001);
    expect(index.insertMany(points.slice(1), { ids: [3_000_000_000, 0] })).toEqual([
      3_000_000_000, 0,
    ]);
    expect(idsOf(index.query(index.get(5), { ...exact, k: 2 }))).toEqual([0, 5]);
  });

  test("refuses a bad id, and changes nothing", () => {
    const index = Kind.build(points, { ids: [4, 8, 2] });
    const before = index.save();
    for (const [ids, ErrorKind, words] of [
      [[1, 8, 9], RangeError, "id 8, in row 1 of ids, is already in use"],
      [[9, 1, 9], RangeError, "id 9, in row 2 of ids, is given twice"],
      [[1, 3], RangeError, "3 points, but 2 ids"],
      ...[-1, 0.5, NaN, LAST + 1].map((id) => [[1, 3, id], RangeError, "ids[2]"]),
      [[1, "3", 5], TypeError, "ids[1]"],
      [new Set([1, 3, 5]), TypeError, "ids"],
    ]) {
      expect(refusal(() => index.insertMany(points, { ids }), ErrorKind)).toContain(words);
      if (words.includes("in use")) continue;
      expect(refusal(() => Kind.build(points, { ids }), ErrorKind)).toContain(words);
    }
    expect(refusal(() => index.insert([0, 0], { id: 8 }), RangeError)).toContain(
      "8 is already in use",
    );
    expect(refusal(() => index.insert([0, 0], { id: null }), TypeError)).toContain("id");
    expect(refusal(() => index.insert([0, 0], 77), TypeError)).toContain("options");
    expect(refusal(() => index.update(3, [0, 0]), RangeError)).toContain("id 3");
    expect(refusal(() => index.update(4, [0, NaN]), RangeError)).toContain("column 1");
    expect(
      refusal(() => index.query([0, 0], { filter: () => index.update(4, [0, 0]) }), Error),
    ).toContain("filter");
    for (const member of ["get", "has"]) refusal(() => index[member]("4"), TypeError);
    expect(index.save()).toEqual(before);
  });

  test("with the last id taken, it still takes others", () => {
    const index = Kind.build([[1]], { ids: [LAST] });
    expect(refusal(() => index.insert([2]), RangeError)).toContain("ids of your own");
    expect(index.insert([2], { id: 0 })).toBe(0);
  });

  test("gives a direction under cosine, and a place under haversine", () => {
    expect(Kind.build([[0, -7]], { metric: "cosine" }).get(0)).toEqual([0, -1]);
    const [longitude, latitude] = Kind.build([[-170.5, 61]], { metric: "haversine" }).get(0);
    expect(longitude).toBeCloseTo(-170.5, 11);
    expect(latitude).toBeCloseTo(61, 11);
  });

  test("memory follows the points, and not the size of their ids or how often they move", () => {
    const random = dice(3);
    const somewhere = () => [random.unit(), random.unit()];
    const ids = range(500, (i) => i * 2 ** 23);
    const before = memoryUsage().used;
    const index = Kind.build(ids.map(somewhere), { ids });
    for (let move = 0; move < 50_000; move++) index.update(random.pick(ids), somewhere());
    expect(memoryUsage().used - before).toBeLessThan(250_000);
    index.dispose();
  });

  test("takes any flat array, in either precision", () => {
    const numbers = [0, 255, 7, 9, 100, 3];
    const rows = range(3, (row) => numbers.slice(2 * row, 2 * row + 2));
    const Flats = [
      Array,
      Uint8Array,
      Uint8ClampedArray,
      Int16Array,
      Int32Array,
      Uint32Array,
      Float32Array,
      Float64Array,
    ];
    for (const precision of ["single", "double"]) {
      const expected = Kind.build(rows, { precision });
      expect(expected.precision).toBe(precision);
      for (const flat of [
        ...Flats.map((Flat) => Flat.from(numbers)),
        BigInt64Array.from(numbers, BigInt),
      ]) {
        const index = Kind.build(flat, { dimensions: 2, precision });
        expect(index.save()).toEqual(expected.save());
        expect([...index.queryMany(flat, exact).ids]).toEqual([0, 1, 2]);
        expect(index.insertMany(flat)).toEqual([3, 4, 5]);
      }
    }
    expect(Kind.build([0.1], { dimensions: 1, precision: "single" }).get(0)).toEqual([
      Math.fround(0.1),
    ]);
    expect(refusal(() => Kind.build([1, 2, 3, "4"], { dimensions: 2 }), TypeError)).toContain(
      "row 1, column 1",
    );
    expect(refusal(() => Kind.build([1, 2, NaN, 4], { dimensions: 2 }), RangeError)).toContain(
      "row 1, column 0 is NaN",
    );
    expect(refusal(() => Kind.build(rows, { precision: "half" }), RangeError)).toContain(
      "precision",
    );
  });
});

test("a small move rebuilds nothing, and a flock that flies off keeps a shallow tree", () => {
  const random = dice(8);
  const flock = range(4000, () => [random.unit(), random.unit()]);
  const tree = KdTree.build(flock);
  const { node, ids } = tree.structure();
  for (const [id, [x, y]] of flock.entries()) tree.update(id, [x * (1 + 1e-15), y]);
  expect(tree.structure()).toMatchObject({ node, ids });

  for (let frame = 0; frame < 60; frame++) {
    for (const [id, bird] of flock.entries()) {
      bird[0] += 0.05 * (0.5 + random.unit());
      tree.update(id, bird);
    }
  }
  expect(height(tree)).toBeLessThanOrEqual(16);
  expect(idsOf(tree.query(flock[77]))).toEqual([77]);
});

test("a forest whose every point has moved far finds them all again", () => {
  const random = dice(9);
  const somewhere = (offset) => range(30, () => offset + random.unit());
  const forest = RpForest.build(range(3000, () => somewhere(0)));
  const moved = range(3000, () => somewhere(50));
  for (const [id, point] of moved.entries()) forest.update(id, point);
  expect([...forest.queryMany(moved.slice(0, 300)).ids]).toEqual(range(300));
});
