import { BallTree, BruteForce, KdTree, PointKdTree, RpForest } from "puffin-trees";

/** `exact` is the query options under which the index must agree with a scan. */
export const INDEXES = [
  { name: "KdTree", Kind: KdTree, exact: {} },
  { name: "PointKdTree", Kind: PointKdTree, exact: {} },
  { name: "BallTree", Kind: BallTree, exact: {} },
  { name: "RpForest", Kind: RpForest, exact: { budget: Infinity } },
  { name: "BruteForce", Kind: BruteForce, exact: {} },
];
export const EXACT_INDEXES = INDEXES.filter(({ Kind }) => Kind !== RpForest);
export const METRICS = ["euclidean", "manhattan", "chebyshev", "cosine", "haversine"];
export const PRECISIONS = ["double", "single"];

export const range = (count, at = (i) => i) => Array.from({ length: count }, (_, i) => at(i));
export const idsOf = (neighbors) => neighbors.map(({ id }) => id);
export const ascending = (numbers) => Array.from(numbers).sort((a, b) => a - b);

export function flat(rows, precision = "double") {
  return (precision === "single" ? Float32Array : Float64Array).from(rows.flat());
}

/** A batch as one list of neighbours for each query. */
export function unpack({ offsets, ids, distances }) {
  return range(offsets.length - 1, (query) =>
    range(offsets[query + 1] - offsets[query], (rank) => ({
      id: ids[offsets[query] + rank],
      distance: distances[offsets[query] + rank],
    })),
  );
}

export function height(index) {
  return index.structure().depth.reduce((a, b) => Math.max(a, b), 0);
}
