// The module meets its limit here at a few megabytes, where a browser's would be at 2 GB.

import { afterEach, describe, expect, test, vi } from "vitest";
import { dice } from "./support/dice";
import { ascending, INDEXES, range } from "./support/indexes";
import { rank } from "./support/scan";

afterEach(() => vi.restoreAllMocks());

async function libraryThatCannotGrow() {
  vi.resetModules();
  const library = await import("puffin-trees");
  await library.init();
  const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow").mockImplementation(() => {
    throw new RangeError("Maximum memory size exceeded");
  });
  return { library, grow };
}

/** Whether the call went through. The only other ending allowed is a clean refusal. */
function fits(call) {
  try {
    call();
    return true;
  } catch (error) {
    if (error instanceof RangeError && error.message.includes("2 GB")) return false;
    throw error;
  }
}

/** Small indexes that take up all the room there is. */
function fillUp({ BruteForce }) {
  const ballast = [];
  for (const count of [4096, 256, 16, 0]) {
    const points = new Float64Array(count);
    while (fits(() => ballast.push(BruteForce.build(points, { dimensions: 1 }))));
  }
  return ballast;
}

describe.each(INDEXES)("$name", ({ name, exact }) => {
  test.each([2, 30])("loses nothing when memory runs out, in %d dimensions", async (dimensions) => {
    const { library, grow } = await libraryThatCannotGrow();
    const random = dice(dimensions);
    const makePoint = () => range(dimensions, () => random.below(50));
    const options = name === "RpForest" ? { trees: 3, leafSize: 16 } : {};
    const rows = range(300, makePoint);
    const index = library[name].build(rows, options);
    const bytes = index.save();
    const points = new Map(rows.entries());
    let nextId = 300;

    const insertMany = (count) => {
      const added = range(count, makePoint);
      expect(index.insertMany(added)).toEqual(range(count, (i) => nextId + i));
      for (const point of added) points.set(nextId++, point);
    };
    const remove = (id) => {
      expect(index.remove(id)).toBe(points.has(id));
      points.delete(id);
    };
    const checkQuery = (k) => {
      const query = makePoint();
      expect(index.query(query, { ...exact, k })).toEqual(rank(points, query).slice(0, k));
    };
    const actions = [
      () => insertMany(1),
      () => insertMany(random.pick([10, 60, 400])),
      () => range(random.pick([1, 200]), () => remove(random.below(nextId))),
      () => checkQuery(5),
      () => index.trace(makePoint(), { k: 40, filter: (id) => id % 2 === 0 }),
      () => index.queryMany(rows.slice(0, 70)),
      () => index.structure(),
      () => index.save(),
      () => index.rebalance?.(),
      () => library.load(bytes).dispose(),
      () => library[name].traceBuild(rows, options).index.dispose(),
      () => library.KnnRegressor.fit(rows, range(300), { standardize: true }).dispose(),
    ];

    const ballast = fillUp(library);
    const endings = range(500, (turn) => {
      if (turn % 8 === 7) ballast.pop()?.dispose();
      const ending = fits(random.pick(actions));
      expect(index.size).toBe(points.size);
      return ending;
    });
    expect(new Set(endings)).toEqual(new Set([true, false]));

    grow.mockRestore();
    expect(ascending(index.structure().ids)).toEqual([...points.keys()]);
    checkQuery(Infinity);
    insertMany(1);
    expect(library.load(index.save()).size).toBe(points.size);
  });
});
