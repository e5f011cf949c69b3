import { noSurplus, show } from "../checks";
import type { Point, Points, PredictorOptions } from "../types/options";
import type { Neighbor } from "../types/results";
import { Predictor, requireList } from "./predictor";

/** Predicts a class by the vote of the k nearest points. A tie goes to the class met first. */
export class KnnClassifier<
  Label extends string | number = string | number,
> extends Predictor<Label> {
  /** In order of first appearance. */
  #classes: Label[] = [];

  static fit<Label extends string | number>(
    points: Points,
    labels: ArrayLike<Label>,
    options: PredictorOptions = {},
    ...surplus: []
  ): KnnClassifier<Label> {
    noSurplus("fit", surplus);
    requireList("labels", labels);
    const numbers = new Map<Label, number>();
    const values = new Float64Array(labels.length);
    for (let row = 0; row < labels.length; row++) {
      const label = labels[row];
      if (typeof label !== "string" && !Number.isFinite(label)) {
        const Kind = typeof label === "number" ? RangeError : TypeError;
        throw new Kind(
          `Expected the label in row ${row} to be a string or a finite number, but it is ${show(label)}.`,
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
    const classifier = new KnnClassifier<Label>(points, targets, options);
    classifier.#classes = [...numbers.keys()];
    return classifier;
  }

  /** Each class's share of the vote, 0 for those that get none. Empty with no neighbours. */
  probabilities(point: Point, ...surplus: []): Map<Label, number> {
    noSurplus("probabilities", surplus);
    return this.#byClass(this.voteAt(point, true));
  }

  /** `probabilities` from any list of neighbours. */
  probabilitiesFrom(neighbors: readonly Neighbor[], ...surplus: []): Map<Label, number> {
    noSurplus("probabilitiesFrom", surplus);
    const shares = this.voteAmong(neighbors, true);
    return neighbors.length === 0 ? new Map() : this.#byClass(shares);
  }

  /** @internal */
  protected override predictionFor(value: number): Label {
    return this.#classes[value];
  }

  #byClass(shares: Float64Array): Map<Label, number> {
    return new Map(this.#classes.map((label, number) => [label, shares[number]]));
  }
}
