import { readFileSync } from "node:fs";
import { csvParse } from "d3-dsv";
import { columnStatistics, init, KdTree, KnnClassifier, KnnRegressor } from "puffin-trees";
import { describe, expect, test } from "vitest";
import sklearn from "../cases/sklearn.json";
import { dice } from "./support/dice";
import { flat, METRICS, PRECISIONS, range } from "./support/indexes";
import { rank, rounder } from "./support/scan";

await init();

const line = (values) => values.map((value) => [value]);

test.each(sklearn.cases)(
  "scikit-learn's answers: $file, k = $options.k, $options.metric",
  ({ file, features, target, kind, options, expected }) => {
    const text = readFileSync(new URL(`../../web/data/files/${file}`, import.meta.url), "utf8");
    const rows = csvParse(text).filter((row) => features.every((name) => row[name] !== ""));
    const pointOf = (row) => features.map((name) => Number(row[name]));
    const fitted = rows.filter((_, i) => i % 5 !== 0);
    const isClass = kind === "classify";
    const targets = fitted.map((row) => (isClass ? row[target] : Number(row[target])));
    const Model = isClass ? KnnClassifier : KnnRegressor;
    const model = Model.fit(fitted.map(pointOf), targets, options);
    const predicted = model.predictMany(rows.filter((_, i) => i % 5 === 0).map(pointOf));
    expect(predicted).toHaveLength(expected.length);
    for (const [i, answer] of expected.entries()) {
      if (answer === null) continue;
      if (isClass) expect(predicted[i]).toBe(String(answer));
      else expect(predicted[i] / answer).toBeCloseTo(1, 9);
    }
  },
);

const POWERS = { uniform: 0, inverse: 1, "inverse-square": 2 };

/** Each neighbour's share, by the textbook's formula. */
function shares(neighbors, weighting) {
  const hasMatch = weighting !== "uniform" && neighbors[0].distance === 0;
  const weights = neighbors.map(({ distance }) =>
    hasMatch ? Number(distance === 0) : distance ** -POWERS[weighting],
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

describe.each(METRICS)("predictions follow a scan under %s", (metric) => {
  const cases = PRECISIONS.flatMap((precision) => Object.keys(POWERS).map((by) => [precision, by]));

  test.each(cases)("%s, %s", (precision, weighting) => {
    const random = dice(3);
    const makePoint = () => range(2, () => rounder(precision)((1 + random.below(9)) / 10));
    for (const count of [7, 120]) {
      const points = range(count, makePoint);
      const labels = range(count, () => random.below(3));
      const options = { dimensions: 2, metric, weighting, k: 6 };
      const classifier = KnnClassifier.fit(flat(points, precision), labels, options);
      const regressor = KnnRegressor.fit(flat(points, precision), labels, options);
      const ranking = (query) => rank(points, query, { metric, precision });

      const queries = range(10, makePoint);
      for (const query of queries) {
        const neighbors = ranking(query).slice(0, 6);
        const tally = [0, 0, 0];
        for (const [i, share] of shares(neighbors, weighting).entries()) {
          tally[labels[neighbors[i].id]] += share;
        }
        expect(regressor.predict(query)).toBeCloseTo(tally[1] + 2 * tally[2], 12);
        expect(tally[classifier.predict(query)]).toBeCloseTo(Math.max(...tally), 12);
        for (const [label, share] of classifier.probabilities(query)) {
          expect(share).toBeCloseTo(tally[label], 12);
        }
        expect(classifier.probabilitiesFrom(neighbors)).toEqual(classifier.probabilities(query));
      }

      const others = points.map((point, row) => ranking(point).filter(({ id }) => id !== row));
      for (const model of [classifier, regressor]) {
        expect(model.predictMany(queries)).toEqual(queries.map((query) => model.predict(query)));
        expect(model.leaveOneOut()).toEqual(
          others.map((all) => model.predictFrom(all.slice(0, 6))),
        );
      }
    }
  });
});

test("five neighbours vote evenly unless told otherwise", () => {
  expect(KnnRegressor.fit(line(range(9)), range(9)).predict([0])).toBe(2);
});

test("a tied vote goes to the tied class that is met first", () => {
  const model = KnnClassifier.fit(line(range(5)), ["c", "b", "a", "a", "b"]);
  expect([model.predict([0]), model.predict([3])]).toEqual(["b", "a"]);
});

test("labels keep their type, whatever they spell", () => {
  const labels = [1, "1", "", 0, "__proto__"];
  const model = KnnClassifier.fit(line(range(5)), labels, { k: 1 });
  expect(model.predictMany(line(range(5)))).toEqual(labels);
  expect([...model.probabilities([1])]).toEqual(labels.map((label) => [label, +(label === "1")]));
});

test("no neighbours gives null", () => {
  for (const Model of [KnnClassifier, KnnRegressor]) {
    for (const standardize of [false, true]) {
      const empty = Model.fit([], [], { dimensions: 1, standardize });
      expect([empty.predict([0]), empty.predictMany([[0]])]).toEqual([null, [null]]);
      expect(empty.leaveOneOut()).toEqual([]);
    }
    const lonely = Model.fit([[1]], [7], { k: Infinity });
    expect([lonely.leaveOneOut(), lonely.predictFrom([])]).toEqual([[null], null]);
    expect([lonely.predict([5]), lonely.predictMany([])]).toEqual([7, []]);
  }
  expect(KnnClassifier.fit([], [], { dimensions: 1 }).probabilities([0])).toEqual(new Map());
  expect(KnnClassifier.fit([[1]], ["a"]).probabilitiesFrom([])).toEqual(new Map());
});

test("predictFrom votes on any index's answer", () => {
  const points = line([0, 1, 2, 3]);
  const neighbors = KdTree.build(points).query([0], { k: 2, filter: (id) => id > 1 });
  expect(KnnRegressor.fit(points, [0, 0, 10, 20]).predictFrom(neighbors)).toBe(15);
});

test("extreme distances and targets do not overflow", () => {
  const options = { weighting: "inverse-square", metric: "manhattan" };
  const close = KnnRegressor.fit(line([1e-300, 2e-300]), [0, 5], options);
  expect(close.predict([0])).toBeCloseTo(1, 12);
  for (const count of range(12, (i) => i + 1)) {
    const targets = range(count, () => Number.MAX_VALUE);
    const model = KnnRegressor.fit(line(range(count)), targets, { k: count });
    expect(model.predict([0]) / Number.MAX_VALUE).toBeCloseTo(1, 12);
  }
});

test("neighbours that agree predict exactly their target", () => {
  for (const weighting of Object.keys(POWERS)) {
    const model = KnnRegressor.fit(line([1, 2, 7]), [0.1, 0.1, 0.1], { weighting });
    expect(model.predictMany(line([0, 3, 11]))).toEqual([0.1, 0.1, 0.1]);
  }
});

describe("standardize", () => {
  const random = dice(5);
  const points = range(60, () => [random.unit(), random.unit(), 4]);
  const queries = range(20, () => [random.unit(), random.unit(), 4.5]);
  const predict = (change, options) =>
    KnnRegressor.fit(points.map(change), range(60), { weighting: "inverse", ...options })
      .predictMany(queries.map(change))
      .map((value) => value.toFixed(6));

  test.each([1e-200, 1000, 1e140])("undoes a column's scale of %d", (scale) => {
    expect(predict(([x, y, z]) => [(x + 9) * scale, y, z], { standardize: true })).toEqual(
      predict((point) => point, { standardize: true }),
    );
  });

  test("comes before the weights, and leaves a constant column unscaled", () => {
    const { mean, deviation } = columnStatistics(points);
    const score = (point) => point.map((value, i) => (value - mean[i]) / (deviation[i] || 1));
    const featureWeights = [3, 1, 2];
    expect(predict((point) => point, { standardize: true, featureWeights })).toEqual(
      predict(score, { featureWeights }),
    );
  });

  test.each(PRECISIONS)(
    "takes a column that differs only by rounding as constant in %s",
    (precision) => {
      const nextUp = precision === "single" ? Math.fround(0.3) + 2 ** -25 : 0.1 + 0.2;
      const rows = flat(
        [
          [0, nextUp],
          [1, 0.3],
          [9, 0.3],
          [10, 0.3],
        ],
        precision,
      );
      const options = { dimensions: 2, k: 1, standardize: true };
      expect(
        KnnClassifier.fit(rows, ["low", "low", "high", "high"], options).predict([10, 0.31]),
      ).toBe("high");
      expect(columnStatistics(rows, { dimensions: 2 }).deviation[1]).toBe(0);
    },
  );

  test("still scales small differences on a large offset", () => {
    const milliseconds = line([1.7e12, 1.7e12 + 1]);
    expect(columnStatistics(milliseconds).deviation).toEqual([0.5]);
  });

  test("uses the population's deviation", () => {
    const rows = [2, 4, 4, 4, 5, 5, 7, 9].map((value) => [value, 0.1]);
    expect(columnStatistics(rows)).toEqual({ mean: [5, 0.1], deviation: [2, 0] });
  });
});

test("a large k, in a large batch, still names the bad row", () => {
  const model = KnnRegressor.fit(line(range(3000)), range(3000), { k: Infinity });
  expect(new Set(model.predictMany(line(range(200))))).toEqual(new Set([1499.5]));
  expect(() => model.predictMany(line([...range(199), NaN]))).toThrow("row 199");
});

describe.each([KnnClassifier, KnnRegressor])("$name refuses", (Model) => {
  const points = line([1, 2]);

  test.each([
    [[1], {}, RangeError, "2 points, but 1"],
    [[1, NaN], {}, RangeError, "row 1"],
    [[1, null], {}, TypeError, "row 1"],
    ["ab", {}, TypeError, "array"],
    [[1, 2], { k: 0 }, RangeError, "k"],
    [[1, 2], { weighting: "distance" }, RangeError, "inverse-square"],
    [[1, 2], { standardize: 1 }, TypeError, "standardize"],
    [[1, 2], { standardize: true, metric: "haversine" }, RangeError, "haversine"],
    [[1, 2], { leafSize: 4 }, TypeError, "leafSize"],
  ])("%j with %j", (targets, options, Kind, words) => {
    expect(() => Model.fit(points, targets, options)).toThrow(Kind);
    expect(() => Model.fit(points, targets, options)).toThrow(words);
  });

  test("bad points, bad neighbours, and use after dispose", () => {
    for (const standardize of [false, true]) {
      expect(() => Model.fit(line([1, NaN]), [1, 2], { standardize })).toThrow("row 1, column 0");
      const model = Model.fit(points, [1, 2], { standardize, k: 1 });
      expect(() => model.predict([Infinity])).toThrow("the query, column 0");
      expect(() => model.predict([1, 2])).toThrow(RangeError);
      expect(() => model.predictFrom([{ id: 2, distance: 1 }])).toThrow("neighbors[0].id");
      expect(() => model.predictFrom([{ id: 1, distance: NaN }])).toThrow("neighbors[0].distance");
      expect(() => model.predictFrom([null])).toThrow(TypeError);
      expect(model.predict([2])).toBe(2);
      model.dispose();
      model[Symbol.dispose]();
      for (const use of ["predict", "predictMany", "predictFrom", "leaveOneOut"]) {
        expect(() => model[use](use === "predict" ? [1] : [])).toThrow("disposed");
      }
    }
  });
});
