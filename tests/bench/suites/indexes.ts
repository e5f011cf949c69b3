import { BallTree, BruteForce, KdTree, PointKdTree, RpForest } from "puffin-trees";
import { idsOf } from "../agreement";

export const indexes = { KdTree, PointKdTree, BallTree, RpForest, BruteForce };

export type IndexName = keyof typeof indexes;
export type AnyIndex = InstanceType<(typeof indexes)[IndexName]>;

export const indexNames = Object.keys(indexes) as IndexName[];

/** Rows with no peer still check a few answers, against a scan of the same points. */
export function checkAgainstScan(
  index: AnyIndex,
  points: Parameters<typeof BruteForce.build>[0],
  options: Parameters<typeof BruteForce.build>[1],
  queries: number[][],
) {
  const scan = BruteForce.build(points, options);
  const exact = index instanceof RpForest ? { k: 10, budget: Infinity } : { k: 10 };
  for (const query of queries.slice(0, 3)) {
    const ours = String(idsOf(index.query(query, exact)));
    const expected = String(idsOf(scan.query(query, { k: 10 })));
    if (ours !== expected) throw new Error(`The index answers [${ours}] and a scan [${expected}]`);
  }
  scan.dispose();
  return index;
}

/** As many of the queries as take about 10 ms, so that a slow index does not hold up the run. */
export function affordable(queries: number[][], call: (query: number[]) => unknown) {
  const start = performance.now();
  let count = 0;
  while (count < queries.length && (count < 8 || performance.now() - start < 10)) {
    call(queries[count++]);
  }
  return queries.slice(0, count);
}
