import {
  BallTree,
  BruteForce,
  type Index,
  type IndexOptions,
  KdTree,
  type MetricOptions,
  PointKdTree,
  RpForest,
} from "puffin-trees";
import type { IndexKind, IndexSettings } from "../scene/schema";
import type { Tree } from "./tree";

/** All that decides an index's shape, and nothing else, so that equal plans mean equal indexes. */
export interface IndexPlan {
  kind: IndexKind;
  /** Whether the rows go in one at a time. */
  byInsertion: boolean;
  options: IndexOptions & { trees?: number };
}

const CLASSES = {
  "point-kd": PointKdTree,
  kd: KdTree,
  ball: BallTree,
  rp: RpForest,
  brute: BruteForce,
};

export function classOf(kind: IndexKind): {
  build(points: Float64Array, options: IndexOptions): Index;
  traceBuild: (
    points: Float64Array,
    options: IndexOptions,
  ) => ReturnType<(typeof CLASSES)[IndexKind]["traceBuild"]>;
} {
  return CLASSES[kind];
}

/** Small enough that a small set still makes a tree worth looking at. */
export function leafSizeFor({ leafSize }: IndexSettings, rows: number): number {
  return leafSize ?? Math.max(2, Math.min(32, 2 ** Math.ceil(Math.log2(rows / 22))));
}

export function planIndex(
  settings: IndexSettings,
  shared: MetricOptions & { dimensions: number },
  rows: number,
): IndexPlan {
  const { kind, splitAxis, splitValue, trees, seed } = settings;
  const leafSize = leafSizeFor(settings, rows);
  const own: Partial<Record<IndexKind, object>> = {
    kd: { leafSize, splitAxis, splitValue },
    ball: { leafSize },
    rp: { leafSize, trees, seed },
  };
  const byInsertion = kind === "point-kd" && settings.build === "insert";
  return { kind, byInsertion, options: { ...shared, ...own[kind] } };
}

/** The options of a query, as the index of that kind takes them. */
export function searchOptions(settings: IndexSettings, k: number): { k: number; budget?: number } {
  const { kind, alpha, defeatist, bound, check, budget } = settings;
  if (kind === "brute") return { k };
  const own = kind === "point-kd" ? { bound, check } : kind === "rp" && budget ? { budget } : {};
  return { k, ...{ alpha, defeatist }, ...own };
}

/** Whether the metric works in the data's own axes, and not on a sphere. */
export function isFlat(metric: MetricOptions["metric"]): boolean {
  return metric !== "cosine" && metric !== "haversine";
}

export function geometryOf({ kind, options }: IndexPlan): Tree["geometry"] {
  if (!isFlat(options.metric) || kind === "brute") return "extent";
  if (kind === "rp") return (options.dimensions as number) > 2 ? "extent" : "cell";
  return ({ "point-kd": "cell", kd: "box", ball: "ball" } as const)[kind];
}
