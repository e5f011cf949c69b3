import { range } from "d3-array";
import { KnnRegressor, type PredictorOptions } from "puffin-trees";
import { borrow } from "../../../platform/borrow";
import type { Regions } from "../../../platform/picture";
import type { Plot } from "./figure";

/** Each point is a size and a price. */
export function houses(points: number[][]): Plot {
  const labels: [string, string] = ["size (m²)", "price (thousands)"];
  return { points, noun: "house", axes: { x: [40, 250], y: [0, 550], labels, equal: false } };
}

export function sizesAndPrices(points: number[][]): { sizes: number[][]; prices: number[] } {
  return { sizes: points.map(([size]) => [size]), prices: points.map(([, price]) => price) };
}

export function fitPrices(points: number[][], options: PredictorOptions): KnnRegressor {
  const { sizes, prices } = sizesAndPrices(points);
  return KnnRegressor.fit(sizes, prices, options);
}

/** The predicted price at every size. */
export function priceCurve(points: number[][], options: PredictorOptions): Regions {
  const sizes = range(40, 250.1, 0.5).map((size) => [size]);
  const prices = borrow(fitPrices(points, options), (model) => model.predictMany(sizes));
  return { kind: "curve", corners: sizes.map(([size], at) => [size, prices[at] as number]) };
}
