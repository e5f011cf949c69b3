// Promise 8: memory is invisible.

import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { generate, init, KdTree, KnnClassifier, load, memoryUsage } from "puffin-trees";
import { describe, expect, test, vi } from "vitest";
import { dice } from "./support/dice";
import { flat, INDEXES, range } from "./support/indexes";

await init();

const points = range(200, (i) => [(i * 37) % 101, (i * 53) % 103]);

/** A bulk call gives back the scratch memory of the small ones before it. */
function used() {
  generate({ shape: "even", count: 0 });
  return memoryUsage().used;
}

const USES = {
  size: (index) => index.size,
  query: (index) => index.query([1, 2], { k: 3 }),
  filtered: (index) => index.query([1, 2], { filter: (id) => id > 9 }),
  queryMany: (index) => index.queryMany(points),
  queryAll: (index) => index.queryAll(),
  measure: (index) => index.measure(points),
  trace: (index) => index.trace([1, 2]),
  structure: (index) => index.structure(),
  save: (index) => index.save(),
  insert: (index) => index.insert([1, 2]),
  insertMany: (index) => index.insertMany(points),
  remove: (index) => index.remove(5),
  traceInsert: (index) => index.traceInsert([1, 2]),
  traceRemove: (index) => index.traceRemove(6),
};

describe.each(INDEXES)("$name", ({ Kind, exact }) => {
  test("copies its input and leaves it untouched", () => {
    const rows = structuredClone(points);
    const featureWeights = [1, 2];
    const extra = [500, 500];
    const index = Kind.build(rows, { featureWeights });
    index.insert(extra);
    expect(rows).toEqual(points);
    const bytes = index.save();
    const loaded = load(bytes);
    for (const array of [...rows, featureWeights, extra, bytes]) array.fill(0);
    for (const each of [index, loaded]) {
      expect(each.query([500, 501], exact)).toEqual([{ id: 200, distance: 2 }]);
      expect(each.query(points[77], exact)).toEqual([{ id: 77, distance: 0 }]);
      each.dispose();
    }
  });

  test("reads views, frozen arrays, typed rows and arrays from another realm", () => {
    const expected = Kind.build(points).save();
    for (const given of [
      flat([[9], ...points, [9]]).subarray(1, -1),
      Object.freeze(points.map((point) => Object.freeze([...point]))),
      points.map((point) => Uint8Array.from(point)),
      runInNewContext("Float64Array").from(points.flat()),
      runInNewContext(JSON.stringify(points)),
    ]) {
      expect(Kind.build(given, { dimensions: 2 }).save()).toEqual(expected);
    }
  });

  test("results are the caller's own", () => {
    const index = Kind.build(points);
    const results = [index.queryAll(), index.measure(points).stats, index.structure()];
    const arrays = [index.save(), ...results.flatMap(Object.values)].filter(ArrayBuffer.isView);
    const copies = arrays.map((array) => array.slice());
    for (const use of Object.values(USES)) use(index);
    index.dispose();
    expect(arrays).toEqual(copies);
    for (const array of arrays) expect(array.buffer.byteLength).toBe(array.byteLength);
  });

  test("dispose frees everything, is harmless twice, and later use throws", () => {
    const before = used();
    const index = Kind.build(points);
    for (const use of Object.values(USES)) use(index);
    expect(() => Kind.build([...points, [NaN, 0]])).toThrow();
    expect(() => load(index.save().slice(0, -1))).toThrow();
    expect(used()).toBeGreaterThan(before);
    index[Symbol.dispose]();
    index.dispose();
    expect(used()).toBe(before);
    for (const use of Object.values(USES)) expect(() => use(index)).toThrow("disposed");
    for (const use of ["within", "inBox", "rebalance"].filter((name) => name in index)) {
      expect(() => index[use]([0, 0], use === "within" ? 1 : [1, 1])).toThrow("disposed");
    }
  });

  test.each(["oldest", "random", "newest"])(
    "levels off while the %s point is replaced",
    (which) => {
      const random = dice(1);
      const start = used();
      const index = Kind.build(range(500, () => [random.unit(), random.unit()]));
      const ids = range(500);
      let clock = 0;
      const peak = (rounds) => {
        let most = 0;
        for (let round = 0; round < rounds; round++) {
          for (let i = 0; i < 1000; i++, clock++) {
            const place = { oldest: clock % 500, random: random.below(500), newest: 499 }[which];
            const fresh = index.insert([random.unit() + clock / 5000, random.unit()]);
            index.remove(ids[place]);
            ids[place] = fresh;
          }
          most = Math.max(most, used() - start);
        }
        return most;
      };
      const early = peak(10);
      expect(peak(60)).toBeLessThan(1.5 * early);
      index.dispose();
    },
  );

  test("keeps no large result", () => {
    const index = Kind.build(range(20_000, (i) => [i]));
    const before = used();
    for (const search of [
      () => index.query([0], { ...exact, k: Infinity }),
      () => index.query([0], { ...exact, k: Infinity, filter: () => true }),
      () => index.within?.([0], Infinity),
      () => index.inBox?.([0], [1e9]),
      () => index.save(),
    ]) {
      search();
      expect(memoryUsage().used - before).toBeLessThan(4096);
    }
    index.dispose();
  });
});

test("garbage collection frees what was never disposed", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const { points: many, groups } = generate({ shape: "even", count: 100_000 });
  const before = used();
  (() => {
    KdTree.build(many, { dimensions: 2 });
    KnnClassifier.fit(many, groups, { dimensions: 2 });
  })();
  expect(used()).toBeGreaterThan(before + 2 * many.byteLength - 1e6);
  await vi.waitUntil(
    async () => {
      collect();
      await setTimeout(0);
      return used() <= before;
    },
    { timeout: 60_000 },
  );
});
