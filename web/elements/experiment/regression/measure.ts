import { range } from "d3-array";
import LinearRegression from "ml-regression-multivariate-linear";
import { generate, KnnRegressor } from "puffin-trees";
import type { Table } from "../../../data/table/types";
import { borrow } from "../../../platform/borrow";
import { rowsOf, shuffled } from "../measuring/examples";
import { measurer } from "../measuring/measurement";
import { average } from "../measuring/sample";
import { isInGap } from "./gap";

export type RegressionSettings = { k: number; houses: number; features: number; gap: string };
export type Swept = "k" | "houses" | "features";

interface House {
  features: number[];
  price: number;
}

/** In the order that they are added. Any further features are noise. */
export const REAL_FEATURES = ["sqft", "longitude", "latitude", "beds", "baths"];
export const LARGEST_AREA = 5000;
export const SWEEPS: Record<Swept, number[]> = {
  k: [1, 2, 5, 10, 20, 50, 100],
  houses: [25, 50, 100, 200, 400, 700],
  features: [1, 2, 3, 4, 5, 8, 12, 16, 20],
};
/** These houses are never among the examples; every model is scored on them. */
export const HELD_OUT = 232;

function splitHouses(
  table: Table,
  { houses: count, features }: Pick<RegressionSettings, "houses" | "features">,
  seed: number,
): { examples: House[]; heldOut: House[] } {
  const rows = shuffled(rowsOf(table, ["price", ...REAL_FEATURES]), seed);
  const houses = rows.map(([price, ...real]) => ({ price, features: real.slice(0, features) }));
  for (const column of range(REAL_FEATURES.length, features)) {
    const noise = { count: houses.length, dimensions: 1, seed: (seed + column * 1e6) % 2 ** 32 };
    for (const [row, value] of generate({ shape: "even", ...noise }).points.entries()) {
      houses[row].features.push(value);
    }
  }
  return { heldOut: houses.slice(0, HELD_OUT), examples: houses.slice(HELD_OUT, HELD_OUT + count) };
}

function outside(gap: string, houses: House[]): House[] {
  return houses.filter(({ features }) => !isInGap(gap, features[0]));
}

function neighborPrices(examples: House[], k: number, queries: number[][]): number[] {
  const model = KnnRegressor.fit(
    examples.map(({ features }) => features),
    examples.map(({ price }) => price),
    { k, standardize: true },
  );
  return borrow(model, () => model.predictMany(queries).map(Number));
}

function linePrices(examples: House[], queries: number[][]): number[] {
  // Centring keeps the fit well conditioned: longitudes differ by fractions of a degree near -121.
  const [origin] = examples;
  const centre = (features: number[]): number[] =>
    features.map((value, axis) => value - origin.features[axis]);
  const model = new LinearRegression(
    examples.map(({ features }) => centre(features)),
    examples.map(({ price }) => [price]),
    { statistics: false },
  );
  return queries.map((query) => model.predict(centre(query))[0]);
}

/** The mean absolute error of each model's prices for `tests`. */
function errors(examples: House[], k: number, tests: House[]): { neighbors: number; line: number } {
  const queries = tests.map(({ features }) => features);
  const error = (prices: number[]): number =>
    average(prices.map((price, at) => Math.abs(price - tests[at].price)));
  return {
    neighbors: error(neighborPrices(examples, k, queries)),
    line: error(linePrices(examples, queries)),
  };
}

/** Fewer than this cannot fix a line. */
const FEWEST = 2;

export type FitRow =
  | { part: "house"; sqft: number; price: number }
  | { part: "curve"; sqft: number; neighbors: number; line: number }
  | { part: "error"; gap: "cut" | "filled"; tested: number; neighbors: number; line: number };

const define = measurer<RegressionSettings, Table>();

/** Price against floor area alone. Errors are for the held-out houses in the gap, or else all. */
export const fit = define({
  name: "fit",
  uses: ["k", "houses", "gap"],
  repeats: 8,
  plan: ({ k, houses, gap }, seed) => [
    (table): FitRow[] => {
      const { examples, heldOut } = splitHouses(table, { houses, features: 1 }, seed);
      const rows: FitRow[] = examples.map(({ features, price }) => ({
        part: "house",
        sqft: features[0],
        price,
      }));
      const kept = outside(gap, examples);
      if (kept.length < FEWEST) return rows;

      const areas = range(400, LARGEST_AREA + 1, 25).map((sqft) => [sqft]);
      const [curve, line] = [neighborPrices(kept, k, areas), linePrices(kept, areas)];
      for (const [at, [sqft]] of areas.entries()) {
        rows.push({ part: "curve", sqft, neighbors: curve[at], line: line[at] });
      }
      const tests = heldOut.filter(({ features }) => gap === "none" || isInGap(gap, features[0]));
      if (tests.length === 0) return rows;
      return [
        ...rows,
        { part: "error", gap: "cut", tested: tests.length, ...errors(kept, k, tests) },
        { part: "error", gap: "filled", tested: tests.length, ...errors(examples, k, tests) },
      ];
    },
  ],
});

/** Changes one setting at a time, and holds the others where the reader put them. No gap is cut. */
export const sweeps = define({
  name: "error",
  uses: ["k", "houses", "features"],
  repeats: 8,
  plan: (settings, seed) =>
    Object.entries(SWEEPS).flatMap(([swept, values]) =>
      values.map((value) => (table) => {
        const changed = { ...settings, [swept]: value };
        const { k, houses, features } = changed;
        const { examples, heldOut } = splitHouses(table, { houses, features }, seed);
        return [{ swept, k, houses, features, ...errors(examples, k, heldOut) }];
      }),
    ),
});
