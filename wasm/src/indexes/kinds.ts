import { noSurplus } from "../checks";
import { NO_RECORDING, readRecording } from "../input/query-options";
import { inBulk } from "../module/call-memory";
import { faultError } from "../module/faults";
import { readSteps } from "../results/recording";
import type {
  BallTreeOptions,
  IndexOptions,
  KdTreeOptions,
  PointKdQueryOptions,
  Points,
  RecordingOptions,
  RpForestOptions,
  RpForestQueryOptions,
} from "../types/options";
import type { BuildTrace, Recording } from "../types/results";
import type { EditStep } from "../types/steps";
import { build, type NewIndex, traceBuild } from "./construction";
import { ExactIndex } from "./exact-index";
import { Index } from "./index-base";

/** The fast default: points in leaves, tight boxes, and it stays balanced under edits. */
export class KdTree extends ExactIndex {
  static build(points: Points, options?: KdTreeOptions, ...surplus: []): KdTree {
    return new KdTree(build("kd", points, options, ...surplus));
  }

  /** `build`, with its steps. */
  static traceBuild(
    points: Points,
    options?: KdTreeOptions & RecordingOptions,
    ...surplus: []
  ): BuildTrace<KdTree> {
    return traceBuild("kd", KdTree, points, options, ...surplus);
  }
}

/** The textbook tree: a point in each node, axes in turn. Edits never rebalance it. */
export class PointKdTree extends ExactIndex<PointKdQueryOptions> {
  static build(points: Points, options?: IndexOptions, ...surplus: []): PointKdTree {
    return new PointKdTree(build("point-kd", points, options, ...surplus));
  }

  /** `build`, with its steps. */
  static traceBuild(
    points: Points,
    options?: IndexOptions & RecordingOptions,
    ...surplus: []
  ): BuildTrace<PointKdTree> {
    return traceBuild("point-kd", PointKdTree, points, options, ...surplus);
  }

  /** Makes it the median tree of its points. Ids stay as they are. */
  rebalance(...surplus: []): void {
    this.handle.requireLive();
    noSurplus("rebalance", surplus);
    this.#rebalance(NO_RECORDING);
  }

  /** `rebalance`, with its steps. */
  traceRebalance(options: RecordingOptions = {}, ...surplus: []): Recording<EditStep> {
    noSurplus("traceRebalance", surplus);
    return inBulk(() => {
      this.#rebalance(readRecording(options));
      return readSteps();
    });
  }

  #rebalance(maxSteps: number): void {
    const fault = this.core.rebalance(this.addressToEdit(), maxSteps);
    if (fault !== 0) throw faultError(fault);
  }
}

/** Nested balls. */
export class BallTree extends ExactIndex {
  static build(points: Points, options?: BallTreeOptions, ...surplus: []): BallTree {
    return new BallTree(build("ball", points, options, ...surplus));
  }

  /** `build`, with its steps. */
  static traceBuild(
    points: Points,
    options?: BallTreeOptions & RecordingOptions,
    ...surplus: []
  ): BuildTrace<BallTree> {
    return traceBuild("ball", BallTree, points, options, ...surplus);
  }
}

/** Random projection trees: approximate, and made for many dimensions. */
export class RpForest extends Index<RpForestQueryOptions> {
  static build(points: Points, options?: RpForestOptions, ...surplus: []): RpForest {
    return new RpForest(build("rp", points, options, ...surplus));
  }

  /** `build`, with its steps. */
  static traceBuild(
    points: Points,
    options?: RpForestOptions & RecordingOptions,
    ...surplus: []
  ): BuildTrace<RpForest> {
    return traceBuild("rp", RpForest, points, options, ...surplus);
  }

  /** How many trees it has. */
  readonly trees: number;

  /** @internal */
  constructor(index: NewIndex) {
    super(index);
    this.trees = index.trees;
  }
}

/** Examines every point. */
export class BruteForce extends ExactIndex {
  static build(points: Points, options?: IndexOptions, ...surplus: []): BruteForce {
    return new BruteForce(build("brute", points, options, ...surplus));
  }

  /** `build`, with its steps. */
  static traceBuild(
    points: Points,
    options?: IndexOptions & RecordingOptions,
    ...surplus: []
  ): BuildTrace<BruteForce> {
    return traceBuild("brute", BruteForce, points, options, ...surplus);
  }
}
