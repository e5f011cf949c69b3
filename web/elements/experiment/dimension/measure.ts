import { BallTree, BruteForce, type GenerateOptions, KdTree } from "puffin-trees";
import { measurer } from "../measuring/measurement";
import { measureOnce, sample, workOf } from "../measuring/sample";

/** `intrinsic` is the dimension of a sheet that the points lie on, or "all" if they fill the space. */
export type DimensionSettings = { points: number; intrinsic: number | "all"; leaf: number };

export const DIMENSIONS = [1, 2, 3, 4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32];
export const QUERIES = 40;

export function spreadPoints(
  count: number,
  dimensions: number,
  intrinsic: number | "all",
  seed: number,
): GenerateOptions {
  return intrinsic === "all" || intrinsic >= dimensions
    ? { shape: "even", count, dimensions, seed }
    : { shape: "sheet", count, dimensions, intrinsicDimensions: intrinsic, seed };
}

export const byDimension = measurer<DimensionSettings>()({
  name: "dimension",
  uses: ["points", "intrinsic", "leaf"],
  repeats: 5,
  plan: ({ points: count, intrinsic, leaf }, seed) =>
    DIMENSIONS.map((dimensions) => () => {
      const { points, queries } = sample(spreadPoints(count, dimensions, intrinsic, seed), QUERIES);
      const options = { dimensions, leafSize: leaf };
      const batches = {
        kd: measureOnce(KdTree.build(points, options), queries),
        ball: measureOnce(BallTree.build(points, options), queries),
        brute: measureOnce(BruteForce.build(points, { dimensions }), queries),
      };
      return Object.entries(batches).map(([index, batch]) => ({
        dimensions,
        index,
        ...workOf(batch),
      }));
    }),
});
