// A filter is the caller's code running in the middle of a search.

import { generate, init, KdTree, KnnRegressor, load, memoryUsage } from "puffin-trees";
import { describe, expect, test } from "vitest";
import { INDEXES, idsOf, range, unpack } from "./support/indexes";

await init();

const points = range(300, (i) => [(i * 37) % 101, (i * 53) % 103]);
const isOdd = (id) => id % 2 === 1;

describe.each(INDEXES)("$name", ({ Kind, exact }) => {
  const searches = (index) => [
    (options) => index.query([50, 50], options),
    (options) => index.trace([50, 50], options),
    (options) => index.queryMany(points.slice(0, 70), options),
    (options) => index.measure(points.slice(0, 3), options),
    (options) => index.queryAll(options),
  ];

  test("a filter that throws is heard, and leaves no mark", () => {
    const index = Kind.build(points);
    for (const search of searches(index)) {
      const before = search({ k: 4, filter: isOdd });
      for (const thrown of [new Error("mine"), undefined]) {
        let calls = 0;
        const filter = () => {
          if (++calls === 3) throw thrown;
          return true;
        };
        let caught = "nothing";
        try {
          search({ k: 4, filter });
        } catch (error) {
          caught = error;
        }
        expect([caught, calls]).toEqual([thrown, 3]);
      }
      expect(search({ k: 4, filter: isOdd })).toEqual(before);
    }
    expect(index.insert([0, 0])).toBe(300);
  });

  test("a filter cannot edit or dispose its index", () => {
    const index = Kind.build(points);
    const before = index.save();
    const edits = [
      () => index.insert([1, 1]),
      () => index.insertMany(points),
      () => index.traceInsert([1, 1]),
      () => index.remove(0),
      () => index.traceRemove(0),
      () => index.dispose(),
    ];
    if (index.rebalance) edits.push(() => index.rebalance());
    const other = KdTree.build(points);
    for (const filter of edits) {
      expect(() => index.query([0, 0], { filter })).toThrow("inside its own search's filter");
      const indirect = () => other.query([0, 0], { filter });
      expect(() => index.query([0, 0], { filter: indirect })).toThrow("its own search's filter");
    }
    expect(index.save()).toEqual(before);
  });

  test("a filter may use the rest of the library, and search its own index", () => {
    const index = Kind.build(points);
    const other = KdTree.build(points);
    const model = KnnRegressor.fit(points, range(300));
    const errands = [
      (id) => expect(index.query(points[id], exact)[0].id).toBe(id),
      (id) => index.trace(points[id], { k: 9, filter: (inner) => !isOdd(inner) }),
      () => index.queryMany(points.slice(0, 70), { k: 2 }),
      () => load(index.save()).dispose(),
      () => index.structure(),
      (id) => other.remove(other.insert(points[id])),
      (id) => model.predict(points[id]),
      () => expect(() => index.query([NaN, 0])).toThrow(RangeError),
    ];
    for (const search of searches(index)) {
      let calls = 0;
      const filter = (id) => {
        errands[calls++]?.(id);
        return isOdd(id);
      };
      expect(search({ k: 8, filter })).toEqual(search({ k: 8, filter: isOdd }));
      expect(calls).toBeGreaterThanOrEqual(errands.length);
    }
  });

  test("the memory may grow during a filter", () => {
    const index = Kind.build(points);
    const { reserved } = memoryUsage();
    const filter = (id) => {
      const count = Math.ceil(reserved / 20);
      if (memoryUsage().reserved === reserved) generate({ shape: "line", count, dimensions: 1 });
      return isOdd(id);
    };
    const found = index.query([50, 50], { k: 5, filter });
    expect(memoryUsage().reserved).toBeGreaterThan(reserved);
    expect(found).toEqual(index.query([50, 50], { k: 5, filter: isOdd }));
  });

  test("endless nesting is refused", () => {
    const index = Kind.build(points);
    const filter = () => index.query([0, 0], { filter });
    expect(filter).toThrow("16 deep");
    expect(index.remove(0)).toBe(true);
  });

  test("a filter sees live ids, and may refuse them all", () => {
    const index = Kind.build(points);
    for (const id of range(150, (i) => 2 * i)) index.remove(id);
    const asked = new Set();
    expect(index.query([0, 0], { filter: (id) => void asked.add(id) })).toEqual([]);
    expect(asked).toEqual(new Set(range(150, (i) => 2 * i + 1)));
  });

  test("the one point that a filter allows is found, however far", () => {
    const index = Kind.build(range(5000, (i) => [i, i % 7]));
    const filter = (id) => id === 4999;
    expect(idsOf(index.query([0, 0], { k: 3, filter }))).toEqual([4999]);
    expect(unpack(index.queryMany([[0, 0]], { filter })).map(idsOf)).toEqual([[4999]]);
  });
});
