export interface Group {
  title: string;
  /** The least that the geometric mean of the ratios may be. */
  mean?: number;
  /** The least that any row's ratio may be. */
  each?: number;
}

/** The tables of the report, in order. A ratio is the peer's time over ours. */
export const groups: Record<string, Group> = {
  batch: { title: "`KdTree.queryMany` against nanoflann", mean: 2.5, each: 1.5 },
  build: { title: "`KdTree.build` against nanoflann", mean: 2, each: 1.2 },
  call: { title: "One `query` call against the fastest JavaScript library", each: 5 },
  range: { title: "`within` and `inBox` against the faster of kdbush and flatbush", each: 2 },
  edit: { title: "`insert` and `remove` against d3-quadtree", each: 1 },
  edited: { title: "Queries after edits against a fresh build", each: 1 / 1.5 },
  "forest-query": { title: "`RpForest.query` against hnswlib-wasm, at recall@10 of 0.9", each: 1 },
  "forest-build": { title: "`RpForest.build` against hnswlib-wasm", each: 5 },
  "forest-default": { title: "`RpForest.queryMany` with the default budget, k = 10" },
  scan: { title: "`BruteForce.queryMany` against a plain loop", each: 6 },
  memory: { title: "`KdTree` memory, in bytes a point" },
  explorer: { title: "The explorer" },
  download: { title: "Download, gzipped" },
  scaling: { title: "Ten times the points: the cost at 1M over the cost at 100k" },
  operation: { title: "Every operation, on even 3-D points" },
  metric: { title: "Every metric and precision, on 100k points" },
  awkward: { title: "Awkward data, on 100k points" },
  predict: { title: "Prediction and generators" },
  start: { title: "Start-up" },
};
