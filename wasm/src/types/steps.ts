/** Distances in steps are in the metric's true units, never squared. */
interface StepAt {
  /** Matches `Structure.node`. */
  node: number;
  /** Which tree of a forest; 0 in every other index. */
  tree: number;
}

export type Side = "left" | "right";

/** A point or query goes down to one side of a node. */
export interface DescendStep extends StepAt {
  kind: "descend";
  side: Side;
  /** The point's coordinate or projection. In a `BallTree`, its distance to the left centre. */
  value: number;
  /** The cut. In a `BallTree`, the distance to the right centre. */
  against: number;
}

interface Comparison extends StepAt {
  /** No point in the node is nearer than this. */
  bound: number;
  /** The k-th best distance so far; `maxDistance` or Infinity until there are k. */
  radius: number;
  /** What the bound is compared with: `radius / alpha` once there are k, else `radius`. */
  reach: number;
}

/** The search enters a node. On the way down to the query's own leaf, it does so whatever the bound. */
export interface VisitStep extends Comparison {
  kind: "visit";
}

/** The search skips a node and all below it. */
export interface PruneStep extends Comparison {
  kind: "prune";
  /** The points skipped. */
  size: number;
  /** The bound is beyond reach; the node holds only ties that would lose; or the search has stopped. */
  reason: "bound" | "ties" | "defeatist" | "budget";
  /** In a `KdTree`: the cut alone was beyond reach, so the search had no need of the bound. */
  beyondCut: boolean;
}

/** The search computes the distance to a point. */
export interface ExamineStep extends StepAt {
  kind: "examine";
  id: number;
  distance: number;
  /** The place that the point takes among the k best so far, from 0, or -1 if it takes none. */
  rank: number;
  /** The radius and reach afterwards. */
  radius: number;
  reach: number;
}

export type SearchStep = VisitStep | DescendStep | ExamineStep | PruneStep;

/** A build makes a node: one that cuts its points in two, or a leaf. */
export interface BuildStep extends StepAt {
  kind: "split" | "leaf";
  size: number;
}

/** A point joins a leaf or, in a `PointKdTree`, becomes a node; is found for removal; or leaves. */
export interface PointStep extends StepAt {
  kind: "add" | "find" | "drop";
  id: number;
}

/** A subtree is built afresh. Its `split` and `leaf` steps follow, and name the new nodes. */
export interface RebuildStep extends StepAt {
  kind: "rebuild";
  size: number;
  /**
   * A leaf has outgrown `leafSize`; one side has most of the points; too few points are left; or it
   * is this tree's turn, in a forest, to draw directions that suit the points there are now.
   */
  reason: "full" | "lopsided" | "sparse" | "stale";
}

/** In a `PointKdTree`, the smallest point along the node's axis comes up to fill the gap. */
export interface ReplaceStep extends StepAt {
  kind: "replace";
  /** The point that comes up, and the node that it leaves. */
  id: number;
  from: number;
  /** Where it was sought. `"left"` means that there was no right subtree, so the left one moves there. */
  side: Side;
}

/**
 * Build: `split` and `leaf`, parents first.
 * Insert: `descend`s, `add`, perhaps `rebuild`.
 * Remove: `descend`s, `find`, any `replace`s, `drop`, perhaps `rebuild`.
 * A forest does each for one tree after another, and may then `rebuild` a stale one.
 */
export type EditStep = DescendStep | BuildStep | PointStep | RebuildStep | ReplaceStep;
