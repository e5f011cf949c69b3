import { mean } from "d3-array";
import {
  type Batch,
  BruteForce,
  type GenerateOptions,
  generate,
  type Index,
  type QueryOptions,
} from "puffin-trees";
import { missedOf, recalls } from "../../../engine/recall";
import { borrow } from "../../../platform/borrow";
import { type Mark, type Plot, spotOf, type TaskFigure } from "./figure";
import { dots, rowsOf } from "./plots";
import { nearest, neighborMarks } from "./trees";

/** Points, queries, and the true neighbours against which a search is scored. */
export interface Workload {
  plot: Plot;
  queries: number[][];
  k: number;
  truth: Batch;
}

export function workloadOn(plot: Plot, queries: number[][], k: number): Workload {
  const truth = borrow(BruteForce.build(plot.points), (index) => index.queryMany(queries, { k }));
  return { plot, queries, k, truth };
}

export function generatedWorkload(data: GenerateOptions, queries: number, k: number): Workload {
  const rows = rowsOf(generate({ ...data, count: data.count + queries }));
  const plot = dots(rows.slice(queries), { labels: ["feature 1", "feature 2"] });
  return workloadOn(plot, rows.slice(0, queries), k);
}

export interface Outcome {
  /** The share of the true neighbours that were found. */
  recall: number;
  /** Distances computed for a query, on average. */
  work: number;
  /** The distances found over the true ones, on average. */
  stretch: number;
}

export function outcomeOf(
  { queries, k, truth }: Workload,
  index: Index,
  options: QueryOptions = {},
): Outcome {
  const found = index.measure(queries, { k, ...options });
  const { ids, distances, stats } = found;
  const stretch =
    ids.length === truth.ids.length
      ? mean(distances, (away, at) => away / truth.distances[at])
      : undefined;
  return {
    recall: mean(recalls(found, truth)) ?? 0,
    work: Math.round(mean(stats.distances) ?? 0),
    stretch: stretch ?? Number.NaN,
  };
}

/** One query's search: what it measured, what it found and what it missed. */
export function sampleFigure(
  { plot, queries, k }: Workload,
  index: Index,
  options: QueryOptions,
): TaskFigure {
  const at = Math.floor(queries.length / 2);
  const { neighbors, examined } = index.trace(queries[at], { k, ...options, maxSteps: 1 });
  const missed = missedOf(neighbors, nearest(plot.points, queries[at], k));
  const marks = [
    ...neighborMarks(plot, queries[at], neighbors),
    ...missed.map(({ id }): Mark => ({ row: id, state: "missed" })),
  ];
  return { plot, query: spotOf(queries[at]), examined, marks };
}
