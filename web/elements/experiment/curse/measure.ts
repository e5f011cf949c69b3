import { range } from "d3-array";
import { BruteForce, type GenerateOptions, generate, KnnClassifier } from "puffin-trees";
import { borrow } from "../../../platform/borrow";
import { spreadPoints } from "../dimension/measure";
import { measurer } from "../measuring/measurement";
import { average, doublings, sample } from "../measuring/sample";

export type CurseSettings = { points: number; intrinsic: number | "all"; noise: number; k: number };

export const DIMENSIONS = doublings(1, 512);
export const NOISE_COUNTS = [0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
export const WEIGHTS = [1, 0.8, 0.6, 0.5, 0.4, 0.3, 0.2, 0.15, 0.1, 0.05, 0];
export const QUERIES = 10;
export const ARMS = 2;

export function noisySpiral(count: number, noiseFeatures: number, seed: number): GenerateOptions {
  return { shape: "spiral", count, groups: ARMS, scatter: 0.01, noiseFeatures, seed };
}

export function weightsFor(noise: number, weight: number): number[] {
  return [1, 1, ...range(noise).map(() => weight)];
}

/** The share of points whose neighbours, the point itself left out, vote for its own arm. */
function accuracy(recipe: GenerateOptions, k: number, weight: number): number {
  const { points, dimensions, groups } = generate(recipe);
  const featureWeights = weightsFor(dimensions - 2, weight);
  return borrow(KnnClassifier.fit(points, groups, { dimensions, k, featureWeights }), (model) =>
    average(model.leaveOneOut().map((vote, row) => Number(vote === groups[row]))),
  );
}

const define = measurer<CurseSettings>();

/** Distances are in units of the query's mean distance to all points. */
export const contrast = define({
  name: "contrast",
  uses: ["points", "intrinsic"],
  repeats: 5,
  plan: ({ points: count, intrinsic }, seed) =>
    DIMENSIONS.map((dimensions) => () => {
      const { points, queries } = sample(spreadPoints(count, dimensions, intrinsic, seed), QUERIES);
      const { distances } = borrow(BruteForce.build(points, { dimensions }), (scan) =>
        scan.queryMany(queries, { k: Infinity }),
      );
      const lists = range(QUERIES).map((at) => distances.subarray(at * count, (at + 1) * count));
      const relative = (rank: number): number =>
        average(lists.map((list) => list[rank] / average(list)));
      return [{ dimensions, nearest: relative(0), farthest: relative(count - 1) }];
    }),
});

export const byNoise = define({
  name: "noise",
  uses: ["points", "k"],
  repeats: 5,
  plan: ({ points, k }, seed) =>
    NOISE_COUNTS.map((noise) => () => [
      { noise, weight: 1, accuracy: accuracy(noisySpiral(points, noise, seed), k, 1) },
    ]),
});

export const byWeight = define({
  name: "weights",
  uses: ["points", "noise", "k"],
  repeats: 5,
  plan: ({ points, noise, k }, seed) =>
    WEIGHTS.map((weight) => () => [
      { noise, weight, accuracy: accuracy(noisySpiral(points, noise, seed), k, weight) },
    ]),
});
