import { asBytes } from "../bytes";
import { noSurplus } from "../checks";
import { faultError } from "../module/faults";
import { started } from "../module/module";
import { withSavedFile } from "../module/saved-file";
import type { BytesLike } from "../types/options";
import { type Kind, takeNewIndex } from "./construction";
import { BallTree, BruteForce, KdTree, PointKdTree, RpForest } from "./kinds";

type AnyIndex = KdTree | PointKdTree | BallTree | RpForest | BruteForce;

const CLASSES = {
  kd: KdTree,
  "point-kd": PointKdTree,
  ball: BallTree,
  rp: RpForest,
  brute: BruteForce,
} satisfies Record<Kind, unknown>;

/** The index that `save` turned into these bytes. */
export function load(saved: BytesLike, ...surplus: []): AnyIndex {
  noSurplus("load", surplus);
  const bytes = asBytes(saved, "the saved index");
  withSavedFile(() => {
    const fault = started().core.load(bytes.length);
    if (fault !== 0) throw faultError(fault);
  }, bytes);
  const index = takeNewIndex();
  return new CLASSES[index.kind](index);
}
