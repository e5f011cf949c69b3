import { BruteForce, type GenerateOptions, KdTree } from "puffin-trees";
import { measurer } from "../measuring/measurement";
import { doublings, measureOnce, sample, workOf } from "../measuring/sample";

export type SizeSettings = { points: number; dimensions: number; leaf: number; k: number };

export const SMALLEST = 32;
export const QUERIES = 200;

export function evenPoints(count: number, dimensions: number, seed: number): GenerateOptions {
  return { shape: "even", count, dimensions, seed };
}

export const growth = measurer<SizeSettings>()({
  name: "growth",
  uses: ["points", "dimensions", "leaf", "k"],
  repeats: 5,
  plan: ({ points: most, dimensions, leaf, k }, seed) =>
    doublings(SMALLEST, most).map((count) => () => {
      const { points, queries } = sample(evenPoints(count, dimensions, seed), QUERIES);
      const tree = measureOnce(KdTree.build(points, { dimensions, leafSize: leaf }), queries, k);
      // A scan costs the same for every query, so one is enough.
      const one = queries.subarray(0, dimensions);
      const scan = measureOnce(BruteForce.build(points, { dimensions }), one, k);
      return [
        { points: count, index: "kd", ...workOf(tree) },
        { points: count, index: "brute", ...workOf(scan) },
      ];
    }),
});
