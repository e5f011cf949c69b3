import { show } from "../input/checks";
import { typedArrayName } from "../input/points";
import { heap, inBulk, POINTS, stage } from "../module/call-memory";
import { faultError } from "../module/faults";
import { started } from "../module/module";
import { adopt } from "./construction";
import { BallTree, BruteForce, KdTree, PointKdTree, RpForest } from "./kinds";

const CLASSES = {
  kd: KdTree,
  pointKd: PointKdTree,
  ball: BallTree,
  forest: RpForest,
  brute: BruteForce,
};

function asBytes(saved: Uint8Array | ArrayBuffer): Uint8Array {
  if (saved instanceof ArrayBuffer) return new Uint8Array(saved);
  if (typedArrayName(saved) === "Uint8Array") return saved;
  throw new TypeError(
    `Expected the saved bytes to be a Uint8Array or an ArrayBuffer, but they are ${show(saved)}.`,
  );
}

/** The index that `save` turned into these bytes. */
export function load(
  saved: Uint8Array | ArrayBuffer,
): KdTree | PointKdTree | BallTree | RpForest | BruteForce {
  const bytes = asBytes(saved);
  return inBulk(() => {
    const address = stage(POINTS, bytes.length);
    heap().bytes.set(bytes, address);
    const fault = started().core.load();
    if (fault !== 0) throw faultError(fault);
    const adopted = adopt();
    return new CLASSES[adopted.kind](adopted);
  });
}
