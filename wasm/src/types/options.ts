/** One point: a number for each axis. */
export type Point = ArrayLike<number>;

/** One point after another: any typed array, or a plain array of numbers. */
export type FlatPoints = ArrayLike<number> | BigInt64Array | BigUint64Array;

/** Many points: rows, or a flat array. */
export type Points = readonly Point[] | FlatPoints;

export type Precision = "single" | "double";

/** Says whether an id may be in the answer. */
export type Filter = (id: number) => boolean;

export type Label = string | number | boolean;

/** A file's bytes, from any frame or thread. */
export type BytesLike = Uint8Array | DataView | ArrayBufferLike;

export type Metric = "euclidean" | "manhattan" | "chebyshev" | "cosine" | "haversine";

export interface MetricOptions {
  /** Default `"euclidean"`. */
  metric?: Metric;
  /** Multiplies the difference along each axis. Finite and not negative. */
  featureWeights?: ArrayLike<number>;
}

export interface LayoutOptions {
  /** Needed for a flat array and for an empty index. */
  dimensions?: number;
  /** Default: single for a `Float32Array`, and otherwise double. */
  precision?: Precision;
}

export interface IdsOption {
  /** An id for each point: distinct whole numbers below 2^32 - 1, none of them in use. */
  ids?: ArrayLike<number>;
}

export interface InsertOptions {
  /** A whole number below 2^32 - 1 that is not in use. */
  id?: number;
}

export interface IndexOptions extends MetricOptions, LayoutOptions, IdsOption {}

export interface KdTreeOptions extends IndexOptions {
  /** The most points in a leaf. Default 32, or more in a large set of many dimensions. */
  leafSize?: number;
  /** Cut the widest axis (the default), or the axes in turn. */
  splitAxis?: "widest" | "cycle";
  /** Cut at the median point (the default), or at the middle of the points' range. */
  splitValue?: "median" | "midpoint";
}

export interface BallTreeOptions extends IndexOptions {
  /** The most points in a leaf. Default as in a `KdTree`. */
  leafSize?: number;
}

export interface RpForestOptions extends IndexOptions {
  /** How many trees. `1` is the single random projection tree. */
  trees?: number;
  /** The most points in a leaf. */
  leafSize?: number;
  /** A whole number below 2^32. Default 1. */
  seed?: number;
}

export interface RangeOptions {
  /** Leave out the ids that this refuses. */
  filter?: Filter;
}

export interface QueryOptions extends RangeOptions {
  /** How many neighbours. Default 1; `Infinity` asks for all. */
  k?: number;
  /** Leave out points farther than this. Inclusive, in the metric's units. */
  maxDistance?: number;
  /** Each distance returned is at most `alpha` times the true one. Default 1, which is exact. */
  alpha?: number;
  /** Scan the query's own leaf, in each tree, and look no further. */
  defeatist?: boolean;
}

export interface PointKdQueryOptions extends QueryOptions {
  /** Prune by the distance to the cut, or (the default) to the cell that the cuts enclose. */
  bound?: "plane" | "cell";
  /** Check a node's point before both of its sides (the default), or between them. */
  check?: "descending" | "unwinding";
}

export interface RpForestQueryOptions extends QueryOptions {
  /** How many points the search may examine. It stretches to reach `k`; `Infinity` is exact. */
  budget?: number;
}

export interface RecordingOptions {
  /** The most steps to keep. Default 100,000. The operation itself always runs to its end. */
  maxSteps?: number;
}

export interface StructureOptions {
  /** The node to start from. Default: the root. */
  root?: number;
  /** How many levels to list below `root`. Default: all. */
  maxDepth?: number;
  /** Which tree of a forest. Default 0. */
  tree?: number;
  /** Give each node at `maxDepth` the ids of every point below it. Default false. */
  gather?: boolean;
}

export type Weighting = "uniform" | "inverse" | "inverse-square";

export interface PredictorOptions extends MetricOptions, LayoutOptions {
  /** How many neighbours have a say. Default 5. */
  k?: number;
  /** Default `"uniform"`. */
  weighting?: Weighting;
  /** Turn each column into z-scores first. Default false. */
  standardize?: boolean;
}

export interface VoteOptions {
  /** How many neighbours have a say this time. Default: as it was fitted. */
  k?: number;
}

export interface ScoreOptions {
  /** The largest k to score. Default 25; `Infinity` means all the other rows. */
  maxK?: number;
}

export type Shape = "even" | "clusters" | "circle" | "line" | "spiral" | "sheet";

export interface GenerateOptions {
  shape: Shape;
  count: number;
  /** Default 2. A circle or spiral lies in the first two axes. */
  dimensions?: number;
  /**
   * A whole number below 2^32. Default 1. It also fixes where the clusters and the sheet lie, so
   * draw queries from the same call as the data: the first rows do not depend on `count`.
   */
  seed?: number;
  /** How many clusters (default 5) or spiral arms (default 2). */
  groups?: number;
  /** The deviation of Gaussian scatter on each axis. Default 0.05 for clusters, else 0. */
  scatter?: number;
  /** The dimension of a sheet. Default 2. */
  intrinsicDimensions?: number;
  /** Extra columns of even noise, after `dimensions`. Default 0. */
  noiseFeatures?: number;
}
