import { finite, noSurplus } from "../checks";
import type { Points, PredictorOptions } from "../types/options";
import { fitPredictor, requireList } from "./fit";
import { Predictor } from "./predictor";

/** Predicts a number as the mean of the k nearest points' targets. */
export class KnnRegressor extends Predictor<number> {
  static fit(
    points: Points,
    targets: ArrayLike<number>,
    options: PredictorOptions = {},
    ...surplus: []
  ): KnnRegressor {
    noSurplus("fit", surplus);
    requireList("targets", targets);
    const values = new Float64Array(targets.length);
    for (let row = 0; row < targets.length; row++) {
      const target = targets[row];
      values[row] = Number.isFinite(target) ? target : finite(`the target in row ${row}`, target);
    }
    return new KnnRegressor(fitPredictor(points, { name: "targets", values, classes: 0 }, options));
  }

  /** @internal */
  protected override predictionFor(value: number): number {
    return value;
  }

  /** @internal */
  protected override noteToSave(): Uint8Array {
    return new Uint8Array();
  }
}
