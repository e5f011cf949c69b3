import type { EditStep, SearchStep } from "./steps";

/** A `Uint8Array` over an ordinary `ArrayBuffer`, said so that any version of TypeScript can read it. */
export type Bytes = ReturnType<Uint8Array["slice"]>;

export interface Neighbor {
  id: number;
  distance: number;
}

/** The answers to many queries. Query `i` owns `offsets[i]` up to `offsets[i + 1]`. */
export interface RangeBatch {
  offsets: Uint32Array;
  ids: Uint32Array;
}

/** The same, nearest first, with the distances. */
export interface Batch extends RangeBatch {
  distances: Float64Array;
}

export interface AllNeighbors extends Batch {
  /** The stored point that each query stands for, ascending. */
  queryIds: Uint32Array;
}

export interface MeasuredBatch extends Batch {
  /** For each query: the nodes visited, and the distances computed to points. */
  stats: { nodes: Uint32Array; distances: Uint32Array };
}

export interface Recording<Step> {
  steps: Step[];
  /** Whether `steps` stops short, at `maxSteps`. */
  truncated: boolean;
}

export interface Trace extends Recording<SearchStep> {
  neighbors: Neighbor[];
  /** The ids whose distance was computed, in order. Never cut short. */
  examined: number[];
  /** The nodes visited, and the distances computed to points. */
  stats: { nodes: number; distances: number };
}

export interface BuildTrace<Index> extends Recording<EditStep> {
  index: Index;
}

export interface InsertTrace extends Recording<EditStep> {
  id: number;
}

export interface RemoveTrace extends Recording<EditStep> {
  removed: boolean;
}

/**
 * A binary tree as flat arrays: a row for each node, parents first, left before right. An empty
 * index has no rows, and `BruteForce` has one leaf. Geometry that an index lacks is an empty array.
 */
export interface Structure {
  /** How many rows. */
  length: number;
  /** The node's name in steps and in `structure({ root })`. It lasts until an edit rebuilds the node's ancestor. */
  node: Uint32Array;
  /** Rows of the node's relatives, or -1 where there is none or it is not listed. */
  parent: Int32Array;
  left: Int32Array;
  right: Int32Array;
  /** Counted from the tree's own root. */
  depth: Uint32Array;
  /** The points in the node and below it. */
  size: Uint32Array;
  /** 1 where the node has children that `maxDepth` left out. */
  folded: Uint8Array;
  /** Row `i` holds the points `ids[offsets[i]]` up to `ids[offsets[i + 1]]`: a leaf's, or a `PointKdTree` node's one. */
  offsets: Uint32Array;
  ids: Uint32Array;
  /** The axis that a k-d node cuts, or -1. */
  axis: Int32Array;
  /** Smaller values lie left and larger ones right. NaN where nothing is cut. */
  cut: Float64Array;
  /**
   * The index's `dimensions` numbers a row, in the data's units: a `KdTree` node's tight box, or a
   * `PointKdTree` node's cell, which is infinite where no cut closes it.
   */
  boxMin: Float64Array;
  boxMax: Float64Array;
  /**
   * The axes that `axis`, `cut`, `center` and `direction` speak of. They are the data's own, except
   * that cosine and haversine work on unit vectors, and haversine's have three axes.
   */
  searchDimensions: number;
  /** `searchDimensions` numbers a row: a ball's centre. */
  center: Float64Array;
  /** A ball's radius, in the metric's units. */
  radius: Float64Array;
  /** `searchDimensions` numbers a row: a random projection node compares `direction · point` with `cut`. */
  direction: Float64Array;
}

export interface Generated {
  /** Flat, and in or near the unit cube. */
  points: Float64Array;
  /** Noise features included. */
  dimensions: number;
  /** A class for each point: its cluster or arm, or else which half of the shape it lies in. */
  groups: Uint32Array;
  /** A regression target for each point, from 0 to 1, that changes smoothly along the shape. */
  values: Float64Array;
}

export interface ColumnStatistics {
  mean: number[];
  /** The population deviation; 0 for a constant column. */
  deviation: number[];
}
