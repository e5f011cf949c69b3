export interface Group {
  title: string;
  /** The least that the geometric mean of the ratios may be. */
  mean?: number;
  /** The least that any row's ratio may be. */
  each?: number;
  /** Its line in the README. */
  headline?: { work: string; peer: string };
}

/** The tables of the report, in order. A ratio is the peer's time over ours. */
export const groups: Record<string, Group> = {
  batch: {
    title: "`KdTree.queryMany` against nanoflann",
    mean: 3,
    each: 2,
    headline: { work: "a batch of exact queries", peer: "nanoflann, in WebAssembly" },
  },
  build: {
    title: "`KdTree.build` against nanoflann, from 10k points up",
    mean: 4,
    headline: { work: "building a large k-d tree", peer: "nanoflann, in WebAssembly" },
  },
  "build-small": { title: "`KdTree.build` against nanoflann, on 1k points" },
  call: {
    title: "One `query` call against the fastest JavaScript library",
    each: 5,
    headline: { work: "one query", peer: "the fastest JavaScript library" },
  },
  range: { title: "`within` and `inBox` against the faster of kdbush and flatbush", each: 2 },
  "range-batch": { title: "`withinMany` against a loop of the faster of those", each: 4 },
  edit: { title: "`insert`, `remove` and `update` against d3-quadtree", each: 1.5 },
  edited: { title: "Queries after edits against a fresh build", each: 1 / 1.5 },
  "forest-query": {
    title: "`RpForest.queryMany` against hnswlib, at equal recall",
    headline: { work: "a forest's queries, at equal recall", peer: "hnswlib, in WebAssembly" },
  },
  "forest-build": {
    title: "`RpForest.build` against hnswlib",
    headline: { work: "building a forest", peer: "hnswlib, in WebAssembly" },
  },
  "forest-default": { title: "`RpForest.queryMany` with the default budget, k = 10" },
  "forest-filter": { title: "`RpForest` against `BruteForce`, under a filter" },
  scan: { title: "`BruteForce.queryMany` against a plain loop", each: 6 },
  memory: { title: "`KdTree` memory, in bytes a point" },
  explorer: { title: "The explorer" },
  download: { title: "Sizes" },
  scaling: { title: "Ten times the points: the cost at 1M over the cost at 100k" },
  operation: { title: "Operations, on a million even 3-D points" },
  metric: { title: "Every metric, on 100k points" },
  awkward: { title: "Awkward data, on 100k points" },
  predict: { title: "Prediction and generators" },
  start: { title: "Start-up" },
};
