import { sum } from "d3-array";
import { BruteForce, generate, type Index, KdTree } from "puffin-trees";
import { borrow } from "../../../platform/borrow";
import { measurer } from "../measuring/measurement";
import { doublings, workOf } from "../measuring/sample";
import { evenPoints } from "../size/measure";

export type AllNeighborsSettings = { points: number; dimensions: number; cost: "steps" | "time" };

/** What it costs to build the tree, and to answer one query with it and without it. */
export type Costs = { points: number; build: number; treeQuery: number; bruteQuery: number };

export const SMALLEST = 16;
export const LEAF_SIZE = 8;
/** How many of the points stand in for all of them as queries. */
export const QUERIES = 256;
/** A stored point's nearest is itself, so its neighbour is the second. */
export const WITH_SELF = { k: 2 };
/** Long enough for a browser's coarse clock to time. */
const LEAST_MILLISECONDS = 8;

/** A build sends each point left or right once at each node above its leaf. */
function buildSteps(tree: KdTree): number {
  const { size, left } = tree.structure();
  return sum(size, (points, row) => (left[row] < 0 ? 0 : points));
}

function milliseconds(action: () => unknown): number {
  const start = performance.now();
  let runs = 0;
  do {
    action();
    runs++;
  } while (performance.now() - start < LEAST_MILLISECONDS);
  return (performance.now() - start) / runs;
}

function costsAt(count: number, { dimensions, cost }: AllNeighborsSettings, seed: number): Costs {
  const { points } = generate(evenPoints(count, dimensions, seed));
  const queries = points.subarray(0, QUERIES * dimensions);
  const build = (): KdTree => KdTree.build(points, { dimensions, leafSize: LEAF_SIZE });
  const queryTime = (index: Index): number =>
    milliseconds(() => index.queryMany(queries, WITH_SELF)) / Math.min(count, QUERIES);
  return borrow(build(), (tree) =>
    borrow(BruteForce.build(points, { dimensions }), (scan) =>
      cost === "steps"
        ? {
            points: count,
            build: buildSteps(tree),
            treeQuery: workOf(tree.measure(queries, WITH_SELF)).steps,
            bruteQuery: workOf(scan.measure(queries.subarray(0, dimensions))).distances,
          }
        : {
            points: count,
            build: milliseconds(() => build().dispose()),
            treeQuery: queryTime(tree),
            bruteQuery: queryTime(scan),
          },
    ),
  );
}

export const costs = measurer<AllNeighborsSettings>()({
  name: "costs",
  uses: ["points", "dimensions", "cost"],
  repeats: 5,
  plan: (settings, seed) =>
    doublings(SMALLEST, settings.points).map((count) => () => [costsAt(count, settings, seed)]),
});

export function treeTotal({ build, treeQuery }: Costs, queries: number): number {
  return build + queries * treeQuery;
}

export function bruteTotal({ bruteQuery }: Costs, queries: number): number {
  return queries * bruteQuery;
}

/** The queries after which the tree has cost no more than brute force; Infinity if it never has. */
export function payback({ build, treeQuery, bruteQuery }: Costs): number {
  return treeQuery < bruteQuery ? Math.ceil(build / (bruteQuery - treeQuery)) : Infinity;
}
