import { maxIndex, medianIndex, range, sum } from "d3-array";
import {
  type Batch,
  type GenerateOptions,
  generate,
  type Index,
  type MeasuredBatch,
  type Points,
} from "puffin-trees";
import { recalls } from "../../../engine/recall";
import { borrow } from "../../../platform/borrow";

export interface Sample {
  points: Float64Array;
  queries: Float64Array;
  dimensions: number;
}

/** A recipe's points, and further ones of the same kind to use as queries. */
export function sample(recipe: GenerateOptions, queries: number): Sample {
  const { points, dimensions } = generate({ ...recipe, count: recipe.count + queries });
  const end = recipe.count * dimensions;
  return { points: points.subarray(0, end), queries: points.subarray(end), dimensions };
}

/** One of the queries that `sample` gives. */
export function sampleQuery(recipe: GenerateOptions, position: number): number[] {
  const { queries, dimensions } = sample(recipe, position + 1);
  return Array.from(queries.subarray(-dimensions));
}

/** Builds an index, counts one batch of searches and frees it. */
export function measureOnce(index: Index, queries: Points, k = 1): MeasuredBatch {
  return borrow(index, () => index.measure(queries, { k }));
}

export function average(values: ArrayLike<number> & Iterable<number>): number {
  return sum(values) / values.length;
}

export type Work = {
  /** Means for a query. */
  distances: number;
  nodes: number;
  /** The two together. Neither alone is the work: small leaves move it into the nodes. */
  steps: number;
  /** The query that the explorer shows when this case is opened. */
  example: number;
};

export function workOf({ stats }: MeasuredBatch): Work {
  const steps = Array.from(stats.distances, (distances, query) => distances + stats.nodes[query]);
  return {
    distances: average(stats.distances),
    nodes: average(stats.nodes),
    steps: average(steps),
    example: Math.max(0, medianIndex(steps)),
  };
}

/** The share of queries that miss a true neighbour, and the first that does. */
export function failuresOf(found: Batch, truth: Batch): { failed: number; example: number } {
  const failed = recalls(found, truth).map((recall) => Number(recall < 1));
  return { failed: average(failed), example: maxIndex(failed) };
}

/** The powers of two from `low` to `high`. */
export function doublings(low: number, high: number): number[] {
  return range(Math.log2(low), Math.log2(high) + 1).map((power) => 2 ** power);
}
