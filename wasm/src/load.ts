import { FAULT, OUTPUT, REPLY } from "../generated/layout";
import { asBytes } from "./bytes";
import { noSurplus } from "./checks";
import { type Kind, takeNewIndex } from "./indexes/construction";
import { BallTree, BruteForce, KdTree, PointKdTree, RpForest } from "./indexes/kinds";
import { heap, inBulk, replyBytes } from "./module/call-memory";
import { faultError } from "./module/faults";
import { readField } from "./module/fields";
import { started } from "./module/module";
import { withSavedFile } from "./module/saved-file";
import { KnnClassifier } from "./predict/classifier";
import { takeNewPredictor } from "./predict/fit";
import { labelsFromNote } from "./predict/labels";
import { KnnRegressor } from "./predict/regressor";
import type { BytesLike, Label } from "./types/options";

type AnyIndex = KdTree | PointKdTree | BallTree | RpForest | BruteForce;
type AnyPredictor = KnnClassifier<Label> | KnnRegressor;

const CLASSES = {
  kd: KdTree,
  "point-kd": PointKdTree,
  ball: BallTree,
  rp: RpForest,
  brute: BruteForce,
} satisfies Record<Kind, unknown>;

function takeIndex(): AnyIndex {
  const index = takeNewIndex();
  return new CLASSES[index.kind](index);
}

function takePredictor(): AnyPredictor {
  const fitted = takeNewPredictor();
  const classes = readField(heap().reply, REPLY.classes);
  const note = replyBytes(OUTPUT.note);
  if (note.length === 0 && classes === 0) return new KnnRegressor(fitted);
  const labels = labelsFromNote(note, classes);
  if (labels && (classes > 0 || fitted.rows === 0)) return new KnnClassifier(fitted, labels);
  fitted.handle.dispose();
  throw faultError(FAULT.damagedBytes);
}

/**
 * The index or the predictor that `save` turned into these bytes. In TypeScript it is taken to be
 * an index, unless you say otherwise: `load<KnnRegressor>(bytes)`.
 */
export function load<Saved extends AnyIndex | AnyPredictor = AnyIndex>(
  saved: BytesLike,
  ...surplus: []
): Saved {
  noSurplus("load", surplus);
  const bytes = asBytes(saved, "the saved index");
  return inBulk(() => {
    withSavedFile(() => {
      const fault = started().core.load(bytes.length);
      if (fault !== 0) throw faultError(fault);
    }, bytes);
    return (readField(heap().reply, REPLY.isPredictor) ? takePredictor() : takeIndex()) as Saved;
  });
}
