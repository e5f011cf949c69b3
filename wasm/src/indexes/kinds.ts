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
import { type Adopted, build, traceBuild } from "./construction";
import { ExactIndex } from "./exact-index";
import { Index } from "./index-base";

/** The fast default: points in leaves, tight boxes, and it stays balanced under edits. */
export class KdTree extends ExactIndex {
  static build(points: Points, options: KdTreeOptions = {}): KdTree {
    return new KdTree(build("kd", points, options));
  }

  /** `build`, with its steps. */
  static traceBuild(
    points: Points,
    options: KdTreeOptions & RecordingOptions = {},
  ): BuildTrace<KdTree> {
    return traceBuild("kd", points, options, (adopted) => new KdTree(adopted));
  }
}

/** The textbook tree: a point in each node, axes in turn. Edits never rebalance it. */
export class PointKdTree extends ExactIndex<PointKdQueryOptions> {
  static build(points: Points, options: IndexOptions = {}): PointKdTree {
    return new PointKdTree(build("pointKd", points, options));
  }

  /** `build`, with its steps. */
  static traceBuild(
    points: Points,
    options: IndexOptions & RecordingOptions = {},
  ): BuildTrace<PointKdTree> {
    return traceBuild("pointKd", points, options, (adopted) => new PointKdTree(adopted));
  }

  /** @internal */
  constructor(adopted: Adopted) {
    super(adopted, ["bound", "check"]);
  }

  /** Makes it the median tree of its points. Ids stay as they are. */
  rebalance(): void {
    this.#rebalance(NO_RECORDING);
  }

  /** `rebalance`, with its steps. */
  traceRebalance(options: RecordingOptions = {}): Recording<EditStep> {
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
  static build(points: Points, options: BallTreeOptions = {}): BallTree {
    return new BallTree(build("ball", points, options));
  }

  /** `build`, with its steps. */
  static traceBuild(
    points: Points,
    options: BallTreeOptions & RecordingOptions = {},
  ): BuildTrace<BallTree> {
    return traceBuild("ball", points, options, (adopted) => new BallTree(adopted));
  }
}

/** Random projection trees: approximate, and made for many dimensions. */
export class RpForest extends Index<RpForestQueryOptions> {
  static build(points: Points, options: RpForestOptions = {}): RpForest {
    return new RpForest(build("forest", points, options));
  }

  /** `build`, with its steps. */
  static traceBuild(
    points: Points,
    options: RpForestOptions & RecordingOptions = {},
  ): BuildTrace<RpForest> {
    return traceBuild("forest", points, options, (adopted) => new RpForest(adopted));
  }

  /** How many trees it has. */
  readonly trees: number;

  /** @internal */
  constructor(adopted: Adopted) {
    super(adopted, ["budget"]);
    this.trees = adopted.trees;
  }
}

/** Examines every point. */
export class BruteForce extends ExactIndex {
  static build(points: Points, options: IndexOptions = {}): BruteForce {
    return new BruteForce(build("brute", points, options));
  }

  /** `build`, with its steps. */
  static traceBuild(
    points: Points,
    options: IndexOptions & RecordingOptions = {},
  ): BuildTrace<BruteForce> {
    return traceBuild("brute", points, options, (adopted) => new BruteForce(adopted));
  }
}
