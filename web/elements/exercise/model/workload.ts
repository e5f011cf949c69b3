import { mean, range } from "d3-array";
import {
  BruteForce,
  type GenerateOptions,
  generate,
  type Index,
  type QueryOptions,
} from "puffin-trees";
import { type Mark, type Plot, spotOf, type TaskFigure } from "./figure";
import { dots, rowsOf } from "./plots";
import { borrowing, neighborMarks } from "./trees";

/** Points, queries, and the true neighbours against which a search is scored. */
export interface Workload {
  plot: Plot;
  queries: number[][];
  k: number;
  truth: { ids: Uint32Array; distances: Float64Array };
}

export function workloadOn(plot: Plot, queries: number[][], k: number): Workload {
  const truth = borrowing(BruteForce.build(plot.points), (index) =>
    index.queryMany(queries, { k }),
  );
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
  const { offsets, ids, distances, stats } = index.measure(queries, { k, ...options });
  const found = range(queries.length).map((query) => {
    const last = truth.distances[query * k + k - 1];
    // By distance rather than by id, so that an equally near point counts.
    return (
      distances.subarray(offsets[query], offsets[query + 1]).filter((away) => away <= last).length /
      k
    );
  });
  const stretch =
    ids.length === truth.ids.length
      ? mean(distances, (away, at) => away / truth.distances[at])
      : undefined;
  return {
    recall: mean(found) ?? 0,
    work: Math.round(mean(stats.distances) ?? 0),
    stretch: stretch ?? Number.NaN,
  };
}

/** One query's search: what it measured, what it found and what it missed. */
export function sampleFigure(
  { plot, queries, k, truth }: Workload,
  index: Index,
  options: QueryOptions,
): TaskFigure {
  const at = Math.floor(queries.length / 2);
  const { neighbors, examined } = index.trace(queries[at], { k, ...options, maxSteps: 1 });
  const missed = [...truth.ids.subarray(at * k, at * k + k)].filter((row) =>
    neighbors.every(({ id }) => id !== row),
  );
  const marks = [
    ...neighborMarks(plot, queries[at], neighbors),
    ...missed.map((row): Mark => ({ row, state: "missed" })),
  ];
  return { plot, query: spotOf(queries[at]), examined, marks };
}
