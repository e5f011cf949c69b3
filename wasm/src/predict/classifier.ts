import { noSurplus, show } from "../checks";
import type { Label, Point, Points, PredictorOptions, VoteOptions } from "../types/options";
import type { Neighbor } from "../types/results";
import { fitPredictor, type NewPredictor, requireList } from "./fit";
import { isLabel, labelsToNote } from "./labels";
import { Predictor } from "./predictor";

/** Predicts a class by the vote of the k nearest points. A tie goes to the class met first. */
export class KnnClassifier<Class extends Label = string | number> extends Predictor<Class> {
  /** In order of first appearance. */
  readonly #classes: readonly Class[];

  /** @internal */
  constructor(fitted: NewPredictor, classes: readonly Class[]) {
    super(fitted);
    this.#classes = classes;
  }

  static fit<Class extends Label>(
    points: Points,
    labels: ArrayLike<Class>,
    options: PredictorOptions = {},
    ...surplus: []
  ): KnnClassifier<Class> {
    noSurplus("fit", surplus);
    requireList("labels", labels);
    const numbers = new Map<Class, number>();
    const values = new Float64Array(labels.length);
    for (let row = 0; row < labels.length; row++) {
      const label = labels[row];
      if (!isLabel(label)) {
        const Kind = typeof label === "number" ? RangeError : TypeError;
        throw new Kind(
          `Expected the label in row ${row} to be a string, a boolean or a finite number, but it is ${show(label)}.`,
        );
      }
      let number = numbers.get(label);
      if (number === undefined) {
        number = numbers.size;
        numbers.set(label, number);
      }
      values[row] = number;
    }
    const targets = { name: "labels", values, classes: numbers.size };
    return new KnnClassifier(fitPredictor(points, targets, options), [...numbers.keys()]);
  }

  /** Each class's share of the vote, 0 for those that get none. Empty with no neighbours. */
  probabilities(point: Point, options?: VoteOptions, ...surplus: []): Map<Class, number> {
    noSurplus("probabilities", surplus);
    return this.#byClass(this.voteAt(point, options, true));
  }

  /** `probabilities` from any list of neighbours. */
  probabilitiesFrom(neighbors: readonly Neighbor[], ...surplus: []): Map<Class, number> {
    noSurplus("probabilitiesFrom", surplus);
    const shares = this.voteAmong(neighbors, true);
    return neighbors.length === 0 ? new Map() : this.#byClass(shares);
  }

  /** @internal */
  protected override predictionFor(value: number): Class {
    return this.#classes[value];
  }

  /** @internal */
  protected override noteToSave(): Uint8Array {
    return labelsToNote(this.#classes);
  }

  #byClass(shares: Float64Array): Map<Class, number> {
    return new Map(this.#classes.map((label, number) => [label, shares[number]]));
  }
}
