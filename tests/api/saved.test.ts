// Promise 10, the fixtures that every release must open, and docs/saved-format.md.

import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { BallTree, BruteForce, generate, init, load, RpForest } from "puffin-trees";
import { describe, expect, test } from "vitest";
import {
  BUILT,
  fileOf,
  GIVEN_AGAIN,
  INSERTED,
  MOVED,
  pointOf,
  RECIPES,
  REMOVED,
} from "../fixtures/indexes/recipes";
import { INDEXES, idsOf, range } from "./support/indexes";
import { checkInvariants } from "./support/invariants";
import { refusal } from "./support/refusal";
import { readSaved, reseal } from "./support/saved-layout";
import { rank } from "./support/scan";

await init();

const VERSIONS = [1, 2];
const rows = range(12, (i) => [i, (i * 5) % 7]);

test("there are fixtures of the version that save writes", () => {
  expect(readSaved(BruteForce.build(rows).save()).version).toBe(VERSIONS.at(-1));
});

describe.each(RECIPES)("$name", ({ name, Kind, options, precision, dimensions }) => {
  const space = { ...options, precision, dimensions };
  function contentsOf(version) {
    const isHeld = (id) => !REMOVED.includes(id) || (version > 1 && id === GIVEN_AGAIN);
    const ids = range(BUILT + INSERTED).filter(isHeld);
    const placeOf = (id) => (version > 1 && id === MOVED.id ? MOVED.to : id);
    return { ids, points: new Map(ids.map((id) => [id, pointOf(placeOf(id), dimensions)])) };
  }

  test.each(VERSIONS)("of version %d opens, answers and can be edited", (version) => {
    const { ids, points } = contentsOf(version);
    const index = load(readFileSync(fileOf(name, version)));
    expect(index).toBeInstanceOf(Kind);
    expect(index).toMatchObject({ size: ids.length, precision, dimensions });
    expect([...index.ids()]).toEqual(ids);
    checkInvariants(index, points, space);
    const query = pointOf(100, dimensions);
    expect(index.query(query, { k: Infinity })).toEqual(rank(points, query, space));
    expect([index.insert(query), index.remove(0), index.remove(1)]).toEqual([48, false, true]);
  });

  test("is laid out as the docs say", () => {
    const { ids, points } = contentsOf(VERSIONS.at(-1));
    const saved = readSaved(load(readFileSync(fileOf(name, VERSIONS.at(-1)))).save());
    expect(saved).toMatchObject({
      magic: "PUFFIN",
      kind: INDEXES.findIndex((each) => each.Kind === Kind),
      metric: options.metric ?? "euclidean",
      weights: options.featureWeights ?? [],
      size: ids.length,
      nextId: BUILT + INSERTED,
      bytesLeft: 0,
      isIntact: true,
    });
    expect([...saved.points.keys()].sort((a, b) => a - b)).toEqual(ids);
    if (options.metric === "cosine") return;
    for (const [id, stored] of saved.points) expect(stored.slice(-2)).toEqual(points.get(id));
  });
});

describe.each(INDEXES)("$name", ({ Kind }) => {
  const bytes = Kind.build(rows).save();

  test("refuses every cut, every altered byte, and anything added", () => {
    for (let at = 1; at < bytes.length; at++) {
      expect(refusal(() => load(bytes.subarray(0, at)), RangeError)).toContain("cut short");
      const altered = bytes.with(at, bytes[at] ^ (1 << (at % 8)));
      expect(refusal(() => load(altered), Error)).toMatch(at < 6 ? /not a saved/ : /damaged/);
    }
    expect(refusal(() => load(Uint8Array.of(...bytes, 0)), RangeError)).toContain("damaged");
  });

  test("loads from any buffer or view of bytes, shared or from another realm", () => {
    const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
    shared.set(bytes);
    const foreign = runInNewContext("Uint8Array").from(bytes);
    const views = [Buffer.from(bytes), Uint8Array.of(0, ...bytes).subarray(1), shared, foreign];
    for (const form of [...views, bytes.buffer, shared.buffer, foreign.buffer]) {
      expect(load(form).save()).toEqual(bytes);
    }
  });

  test("refuses a header that claims more than the file holds", () => {
    for (const claim of [{ size: 2 ** 32 - 2, nextId: 2 ** 32 - 1 }, { nextId: 11 }]) {
      expect(refusal(() => load(reseal(bytes, claim)), RangeError)).toContain("damaged");
    }
  });

  test("gives out the last 32-bit ids, and then refuses", () => {
    const last = 2 ** 32 - 2;
    const index = load(reseal(bytes, { nextId: last - 1 }));
    expect(refusal(() => index.insertMany(rows.slice(0, 3)), RangeError)).toContain("32-bit ids");
    expect([index.insert([50, 50]), index.traceInsert([51, 51]).id]).toEqual([last - 1, last]);
    expect(refusal(() => index.insert([0, 0]), RangeError)).toContain("32-bit ids");
    expect(idsOf(load(index.save()).query([50, 50], { k: 2 }))).toEqual([last - 1, last]);
    expect(idsOf(index.query([0, 0], { filter: (id) => id === last }))).toEqual([last]);
    expect(index.trace([51, 51]).examined).toContain(last);
    expect([index.remove(last + 1), index.remove(last), index.size]).toEqual([false, true, 13]);
  });
});

test("a ball's centre may lie at the limit of coordinates, and no farther", () => {
  const atLimit = Buffer.from(BallTree.build(range(99, (i) => [1e150, i])).save());
  expect(load(atLimit).size).toBe(99);
  const ROOT_CENTRE = 45;
  expect(atLimit.readDoubleLE(ROOT_CENTRE)).toBe(1e150);
  atLimit.writeDoubleLE(1e184, ROOT_CENTRE);
  expect(refusal(() => load(reseal(atLimit, {})), RangeError)).toContain("damaged");
});

test("foreign bytes, and those of a later release, are refused by name", () => {
  const bytes = BruteForce.build(rows).save();
  for (const foreign of [new Uint8Array(), Buffer.from("<!doctype html>"), gzipSync(bytes)]) {
    expect(refusal(() => load(foreign), TypeError)).toContain("not a saved Puffin Trees index");
  }
  for (const other of [null, "PUFFIN", [...bytes], new Float64Array(8)]) {
    expect(refusal(() => load(other), TypeError)).toContain("Uint8Array");
  }
  expect(refusal(() => load(Promise.resolve(bytes)), TypeError)).toContain("await");
  expect(refusal(() => load(reseal(bytes, { version: 999 })), RangeError)).toContain("newer");
});

test.each([3, 40])(
  "a loaded forest gives the same rough answers in %d dimensions",
  (dimensions) => {
    const { points } = generate({ shape: "even", count: 3100, dimensions });
    const [queries, stored] = [
      points.subarray(0, 100 * dimensions),
      points.slice(100 * dimensions),
    ];
    const forest = RpForest.build(stored, { dimensions });
    for (const id of range(500, (i) => i * 5)) forest.remove(id);
    const loaded = load(forest.save());
    for (const each of [forest, loaded]) each.insertMany(queries.subarray(0, 50 * dimensions));
    for (const options of [{ k: 10, budget: 30 }, { k: 10 }, { k: 10, defeatist: true }]) {
      expect(loaded.queryMany(queries, options)).toEqual(forest.queryMany(queries, options));
    }
  },
);
