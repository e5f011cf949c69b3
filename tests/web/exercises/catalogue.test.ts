import { describe, expect, test } from "vitest";
import { builtInExercise } from "../../../web/elements/exercise/built-in";
import { catalogue, KINDS } from "../../../web/elements/exercise/catalogue";
import { workedSolution } from "../../../web/elements/exercise/model/marking";
import { PRESET_NAMES } from "../../../web/elements/exercise/model/trees";
import { make, SEEDS } from "./learner";
import { expectSound } from "./sound";

const instance = (task) => JSON.stringify([task, workedSolution(task)]);

test("there are at least thirty exercises, and four of each kind", () => {
  expect(new Set(catalogue.map(({ name }) => name)).size).toBeGreaterThanOrEqual(30);
  for (const kind of Object.keys(KINDS)) {
    expect(catalogue.filter((entry) => entry.kind === kind).length).toBeGreaterThanOrEqual(4);
  }
});

describe.each(catalogue.map(({ name }) => name))("%s", (name) => {
  test("every seed gives a sound instance, fresh and repeatable", () => {
    const tasks = SEEDS.map((seed) => make(name, seed));
    tasks.forEach(expectSound);
    expect(tasks[0].hints.length).toBeGreaterThanOrEqual(2);
    expect(new Set(tasks.map(instance)).size).toBeGreaterThan(0.8 * SEEDS.length);
    expect(instance(make(name, SEEDS[0]))).toBe(instance(tasks[0]));
  });
});

describe.each([
  "route-an-insert",
  "place-the-cuts",
  "remove-a-puffin",
  "prune-or-visit",
  "visiting-order",
  "keep-the-best",
  "prune-with-alpha",
  "fool-the-defeatist",
  "make-alpha-miss",
])("%s", (name) => {
  test.each(PRESET_NAMES)("is sound in the %s preset", (preset) => {
    for (const seed of SEEDS.slice(0, SEEDS.length / 3)) expectSound(make(name, seed, preset));
  });
});

test("a wrong name or preset is named", () => {
  expect(() => builtInExercise("juggle")).toThrow(/"juggle".*prune-or-visit/);
  expect(() => make("prune-or-visit", 1, "knuth")).toThrow(/"preset".*kelleher.*"knuth"/);
});
