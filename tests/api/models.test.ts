// What a fitted model can do besides predict: another k, its neighbours, scores, and saving.

import { readFileSync } from "node:fs";
import { mean } from "d3-array";
import { init, KnnClassifier, KnnRegressor, load } from "puffin-trees";
import { describe, expect, test } from "vitest";
import { fileOf, MODELS } from "../fixtures/indexes/recipes";
import { dice } from "./support/dice";
import { range } from "./support/indexes";
import { refusal } from "./support/refusal";
import { reseal } from "./support/saved-layout";
import { rank } from "./support/scan";

await init();

const random = dice(21);
// A small grid, so that distances and votes tie often.
const somePoint = () => [random.below(6), 10 * random.below(6)];
const points = range(70, somePoint);
const queries = range(15, somePoint);

describe.each([
  [
    KnnClassifier,
    range(70, () => random.pick(["a", 7, true])),
    (guess, truth) => +(guess === truth),
  ],
  [KnnRegressor, range(70, random.unit), (guess, truth) => Math.abs(guess - truth)],
])("%o", (Model, targets, score) => {
  describe.each([
    {},
    { weighting: "inverse", standardize: true },
    {
      weighting: "inverse-square",
      metric: "manhattan",
      featureWeights: [3, 1],
      precision: "single",
    },
  ])("with %j", (options) => {
    const model = Model.fit(points, targets, options);
    const answers = (each, asked) => [
      each.predictMany(queries, asked),
      each.leaveOneOut(asked),
      queries.map((query) => [
        each.predict(query, asked),
        each.neighbors(query, asked),
        each.probabilities?.(query, asked),
      ]),
    ];

    test.each([1, 2, 8, Infinity])("k = %d gives what a new fit would", (k) => {
      expect(answers(model, { k })).toEqual(answers(Model.fit(points, targets, { ...options, k })));
    });

    test("the neighbours that it names give its prediction", () => {
      for (const query of queries) {
        expect(model.neighbors(query)).toHaveLength(5);
        expect(model.predictFrom(model.neighbors(query))).toBe(model.predict(query));
      }
    });

    test("each score is that of leaving one out at that k", () => {
      const scores = model.leaveOneOutScores({ maxK: 72 });
      expect(scores).toHaveLength(72);
      for (const [i, found] of scores.entries()) {
        const guesses = model.leaveOneOut({ k: i + 1 });
        expect(found).toBeCloseTo(
          mean(guesses, (guess, row) => score(guess, targets[row])),
          12,
        );
      }
      expect(model.leaveOneOutScores({ maxK: Infinity })).toEqual(scores.slice(0, 69));
    });

    test("is the same once loaded", () => {
      const loaded = load(model.save());
      expect(loaded).toBeInstanceOf(Model);
      expect(answers(loaded)).toEqual(answers(model));
      expect(loaded.save()).toEqual(model.save());
    });
  });

  test("names the rows that a scan finds", () => {
    const model = Model.fit(points, targets);
    for (const query of queries) {
      expect(model.neighbors(query, { k: 9 })).toEqual(
        rank(new Map(points.entries()), query).slice(0, 9),
      );
    }
  });

  test("with too few rows has no scores, and still saves", () => {
    for (const rows of [0, 1]) {
      const model = load(
        Model.fit(points.slice(0, rows), targets.slice(0, rows), { dimensions: 2 }).save(),
      );
      expect(model).toBeInstanceOf(Model);
      expect(model.leaveOneOutScores({ maxK: 2 })).toEqual([NaN, NaN]);
    }
  });

  test("refuses bad options", () => {
    const model = Model.fit(points, targets);
    expect(refusal(() => model.predict([0, 0], { k: 0 }), RangeError)).toContain("k");
    expect(refusal(() => model.neighbors([0, 0], { filter: () => true }), TypeError)).toContain(
      "filter",
    );
    expect(refusal(() => model.leaveOneOutScores({ maxK: 2 ** 31 }), RangeError)).toContain("maxK");
    expect(refusal(() => Model.fit(points, targets, { ids: range(70) }), TypeError)).toContain(
      "ids",
    );
  });

  test("forged bytes load soundly or are called damaged", () => {
    const bytes = Model.fit(points.slice(0, 4), targets.slice(0, 4), { standardize: true }).save();
    const endings = range(bytes.length - 17, (i) => {
      let loaded: KnnClassifier | KnnRegressor;
      try {
        loaded = load(reseal(bytes.with(9 + i, bytes[9 + i] ^ 0x81), {}));
      } catch ({ message }) {
        return message;
      }
      expect(loaded.leaveOneOut()).not.toContain(undefined);
      return "loaded";
    });
    expect(new Set(endings)).toEqual(new Set(["loaded", expect.stringContaining("damaged")]));
  });
});

test("labels come back from a file as they were", () => {
  const labels = ["1", 1, true, "true", false, "", "Tórshavn 🐧", "\ud800", -2.5e-300];
  const model = load(
    KnnClassifier.fit(
      range(9, (i) => [i]),
      labels,
      { k: 1 },
    ).save(),
  );
  expect(model.predictMany(range(9))).toEqual(labels);
});

test.each([
  ["classifier", ["low", 7, true]],
  ["regressor", [12, 20, 52]],
])("the %s of version 2 opens", (name, expected) => {
  const model = load(readFileSync(fileOf(name, 2)));
  expect(model).toBeInstanceOf(MODELS[name].Model);
  expect(model.predictMany(MODELS[name].queries)).toEqual(
    expected.map((value) => (typeof value === "number" ? expect.closeTo(value, 9) : value)),
  );
});
