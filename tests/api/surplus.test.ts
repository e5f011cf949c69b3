// Promise 6: an argument too many is an error, and never ignored.

import * as library from "puffin-trees";
import { expect, test } from "vitest";
import { INDEXES, range } from "./support/indexes";

await library.init();

const points = range(9, (i) => [i, i % 4]);
const point = [1, 2];
const labels = range(9, (i) => i % 2);

/** Every argument that each public function takes. One that is missing here fails the tests. */
const ARGUMENTS = {
  build: [points, {}],
  traceBuild: [points, {}],
  fit: [points, labels, {}],
  insert: [point, {}],
  insertMany: [points, {}],
  update: [0, point],
  get: [0],
  has: [0],
  ids: [],
  remove: [0],
  rebalance: [],
  traceInsert: [point, {}],
  traceRemove: [1, {}],
  traceRebalance: [{}],
  query: [point, {}],
  queryMany: [points, {}],
  queryAll: [{}],
  measure: [points, {}],
  trace: [point, {}],
  within: [point, 1, {}],
  withinMany: [points, 1, {}],
  inBox: [point, point, {}],
  structure: [{}],
  save: [],
  dispose: [],
  predict: [point, {}],
  predictMany: [points, {}],
  neighbors: [point, {}],
  predictFrom: [[]],
  probabilities: [point, {}],
  probabilitiesFrom: [[]],
  leaveOneOut: [{}],
  leaveOneOutScores: [{}],
  generate: [{ shape: "even", count: 1 }],
  load: [library.KdTree.build(points).save()],
  distance: [point, point, {}],
  distanceToBox: [point, point, point, {}],
  columnStatistics: [points, {}],
  memoryUsage: [],
  compiledModule: [],
};
const INTERNAL = [
  "constructor",
  "addressToEdit",
  "voteAt",
  "voteAmong",
  "predictionFor",
  "noteToSave",
  "whileFiltering",
];

function methodsOf(object) {
  if (object === Object.prototype || object === Function.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(object))
    .filter(([name, { value }]) => typeof value === "function" && !INTERNAL.includes(name))
    .map(([name]) => name);
  return [...own, ...methodsOf(Object.getPrototypeOf(object))];
}

function checkEach(make, names) {
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) {
    expect(ARGUMENTS).toHaveProperty(name);
    const given = ARGUMENTS[name];
    expect(() => make()[name](...given, 77)).toThrow(
      new TypeError(`${name} was given an argument too many: 77.`),
    );
    expect(() => make()[name](...given, undefined)).not.toThrow();
  }
}

test.each([
  ...INDEXES.map(({ Kind }) => [Kind, () => Kind.build(points)]),
  ...[library.KnnClassifier, library.KnnRegressor].map((Model) => [
    Model,
    () => Model.fit(points, labels),
  ]),
])("%o", (Class, make) => {
  checkEach(() => Class, methodsOf(Class));
  checkEach(make, methodsOf(make()));
});

test("the functions", async () => {
  const names = Object.keys(library).filter((name) => /^[a-z]/.test(name) && name !== "init");
  checkEach(() => library, names);
  await expect(library.init(undefined, 77)).rejects.toThrow("an argument too many");
});

test("a refused insert inserts nothing", () => {
  const tree = library.KdTree.build(points);
  expect(() => tree.insert(point, 77)).toThrow(TypeError);
  expect([tree.size, tree.insert(point)]).toEqual([9, 9]);
});
