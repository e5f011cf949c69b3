import type { EditStep, Index, IndexOptions, Metric, Recording } from "puffin-trees";
import type { IndexSettings } from "../scene/schema";
import type { Plane } from "./plane";

/**
 * A piece of an index that is drawn by itself, such as one tree of a forest. It is plain data, so
 * that it can leave a worker. Only its kind knows more of it than that its nodes count from 0.
 */
export interface Part {
  length: number;
}

/** An index at one time, and how to find a step's node in it. */
export interface Snapshot<P extends Part = Part> {
  parts: P[];
  /** The node's number in its part, or -1 if it is not there. */
  nodeOf(step: { tree: number; node: number }): number;
}

/** What a snapshot is taken with. */
export interface Viewpoint {
  metric?: Metric;
  plane: Plane;
  /** The points by row, one after another. */
  coordinates: Float64Array;
  /** The row that an id stands for. */
  rowOf(id: number): number;
}

/** How the settings of one kind of index turn into calls to the library. */
export interface Workings<P extends Part = Part> {
  library: {
    build(points: Float64Array, options: IndexOptions): Index;
    traceBuild(points: Float64Array, options: IndexOptions): Recording<EditStep> & { index: Index };
  };
  /** Its own options for a build of this many rows. */
  buildOptions(settings: IndexSettings, rows: number): object;
  /** Whether the rows go in one at a time. */
  isBuiltByInsertion?(settings: IndexSettings): boolean;
  /** How many times over it holds each point, if more than once. */
  copies?(settings: IndexSettings): number;
  /** Its own options for a query. */
  queryOptions(settings: IndexSettings): { alpha?: number; defeatist?: boolean };
  /** Whether a query with these settings is sure to find the true neighbours. */
  isExact(settings: IndexSettings): boolean;
  /** The options that make a query exact, if it is not so by default. */
  exactOptions?: object;
  /** Whether a point is moved by going back to when it arrived, so that it keeps its node. */
  replaysMoves?: boolean;
  /** Left out where the index keeps its own balance. It is recorded if given `maxSteps`. */
  rebalance?(index: Index, maxSteps?: number): Recording<EditStep> | undefined;
  snapshot(index: Index, viewpoint: Viewpoint): Snapshot<P>;
}

/** All that the front end knows of one kind of index. */
export interface Kind<P extends Part = Part> extends Workings<P> {
  title: string;
}
