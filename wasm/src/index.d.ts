import type * as O from "./types/options";
import type * as R from "./types/results";

export type * from "./types/options";
export type * from "./types/results";
export type * from "./types/steps";

/** Pass the result of `compiledModule()` in a worker to skip compiling again. */
export function init(module?: WebAssembly.Module): Promise<void>;
export function compiledModule(): WebAssembly.Module;
/** The size of the module's memory, and how much of it is allocated, in bytes. */
export function memoryUsage(): { reserved: number; used: number };

export abstract class Index<Query extends O.QueryOptions = O.QueryOptions> {
  readonly size: number;
  readonly dimensions: number;
  readonly metric: O.Metric;
  readonly precision: "single" | "double";
  insert(point: O.Point): number;
  insertMany(points: O.Points): number[];
  remove(id: number): boolean;
  traceInsert(point: O.Point, options?: O.RecordingOptions): R.InsertTrace;
  traceRemove(id: number, options?: O.RecordingOptions): R.RemoveTrace;
  query(point: O.Point, options?: Query): R.Neighbor[];
  queryMany(points: O.Points, options?: Query): R.Batch;
  queryAll(options?: Query): R.AllNeighbors;
  /** `queryMany`, counting the work of each query. */
  measure(points: O.Points, options?: Query): R.MeasuredBatch;
  trace(point: O.Point, options?: Query & O.RecordingOptions): R.Trace;
  structure(options?: O.StructureOptions): R.Structure;
  save(): Uint8Array;
  dispose(): void;
  [Symbol.dispose](): void;
}
export abstract class ExactIndex<Query extends O.QueryOptions = O.QueryOptions> extends Index<Query> {
  within(point: O.Point, radius: number): number[];
  inBox(min: O.Point, max: O.Point): number[];
}
export class KdTree extends ExactIndex {
  static build(points: O.Points, options?: O.KdTreeOptions): KdTree;
  static traceBuild(points: O.Points, options?: O.KdTreeOptions & O.RecordingOptions): R.BuildTrace<KdTree>;
}
export class PointKdTree extends ExactIndex<O.PointKdQueryOptions> {
  static build(points: O.Points, options?: O.IndexOptions): PointKdTree;
  static traceBuild(points: O.Points, options?: O.IndexOptions & O.RecordingOptions): R.BuildTrace<PointKdTree>;
  rebalance(): void;
  traceRebalance(options?: O.RecordingOptions): R.Recording<import("./types/steps").EditStep>;
}
export class BallTree extends ExactIndex {
  static build(points: O.Points, options?: O.BallTreeOptions): BallTree;
  static traceBuild(points: O.Points, options?: O.BallTreeOptions & O.RecordingOptions): R.BuildTrace<BallTree>;
}
export class BruteForce extends ExactIndex {
  static build(points: O.Points, options?: O.IndexOptions): BruteForce;
  static traceBuild(points: O.Points, options?: O.IndexOptions & O.RecordingOptions): R.BuildTrace<BruteForce>;
}
export class RpForest extends Index<O.RpForestQueryOptions> {
  readonly trees: number;
  static build(points: O.Points, options?: O.RpForestOptions): RpForest;
  static traceBuild(points: O.Points, options?: O.RpForestOptions & O.RecordingOptions): R.BuildTrace<RpForest>;
}
export function load(bytes: Uint8Array): KdTree | PointKdTree | BallTree | BruteForce | RpForest;

export class KnnClassifier<Label extends string | number = string | number> {
  static fit<Label extends string | number>(points: O.Points, labels: ArrayLike<Label>, options?: O.PredictorOptions): KnnClassifier<Label>;
  predict(point: O.Point): Label | null;
  predictMany(points: O.Points): (Label | null)[];
  /** Neighbour ids are rows of the fitted points. */
  predictFrom(neighbors: readonly R.Neighbor[]): Label | null;
  probabilities(point: O.Point): Map<Label, number>;
  probabilitiesFrom(neighbors: readonly R.Neighbor[]): Map<Label, number>;
  leaveOneOut(): (Label | null)[];
  dispose(): void;
}
export class KnnRegressor {
  static fit(points: O.Points, targets: ArrayLike<number>, options?: O.PredictorOptions): KnnRegressor;
  predict(point: O.Point): number | null;
  predictMany(points: O.Points): (number | null)[];
  predictFrom(neighbors: readonly R.Neighbor[]): number | null;
  leaveOneOut(): (number | null)[];
  dispose(): void;
}

export function generate(options: O.GenerateOptions): R.Generated;
export function distance(a: O.Point, b: O.Point, options?: O.MetricOptions): number;
/** Euclidean, Manhattan or Chebyshev. The box may have infinite sides. */
export function distanceToBox(point: O.Point, min: O.Point, max: O.Point, options?: O.MetricOptions): number;
export function columnStatistics(points: O.Points, options?: { dimensions?: number }): R.ColumnStatistics;
