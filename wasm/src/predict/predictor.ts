import "../module/dispose-symbol";
import { INDEX_OPTIONS, INPUT, PREDICTOR_OPTIONS, WEIGHTINGS } from "../../generated/layout";
import {
  atLeast,
  choice,
  count,
  flag,
  isList,
  noSurplus,
  onlyOptions,
  or,
  show,
  wholeNumber,
} from "../checks";
import { errorIn, type Layout, layoutOf, stagePoint, stagePoints } from "../input/points";
import { METRIC_OPTIONS, stageSpace } from "../input/space";
import {
  heap,
  inBulk,
  replyNumber,
  replyNumbers,
  stage,
  stageDoubles,
} from "../module/call-memory";
import { faultError } from "../module/faults";
import { request } from "../module/fields";
import { Handle } from "../module/handle";
import { started } from "../module/module";
import type { Point, Points, PredictorOptions } from "../types/options";
import type { Neighbor } from "../types/results";

const OPTIONS = ["dimensions", ...METRIC_OPTIONS, "k", "weighting", "standardize"];

/** What is to be predicted, as numbers. */
export interface Targets {
  /** "labels" or "targets", for errors. */
  name: string;
  values: Float64Array;
  /** How many classes the values number; 0 for regression. */
  classes: number;
}

export function requireList(name: string, values: unknown): void {
  if (isList(values)) return;
  throw new TypeError(`Expected the ${name} to be an array, but they are ${show(values)}.`);
}

/** What the classifier and the regressor share. */
export abstract class Predictor<Prediction> {
  readonly #handle: Handle;
  readonly #layout: Layout;
  readonly #rows: number;

  /** @internal */
  protected constructor(points: Points, targets: Targets, options: PredictorOptions) {
    onlyOptions(options, OPTIONS);
    const layout = layoutOf(points, options.dimensions);
    const k = count("k", or(options.k, 5), 1);
    const weighting = choice("weighting", options.weighting, WEIGHTINGS);
    const standardize = flag("standardize", or(options.standardize, false));
    if (standardize && options.metric === "haversine") {
      throw new RangeError("standardize cannot be used with the haversine metric.");
    }
    const { core } = started();
    const { name, values, classes } = targets;
    this.#layout = layout;
    this.#rows = values.length;
    this.#handle = inBulk(() => {
      const metric = stageSpace(options, layout);
      const rows = stagePoints(points, layout);
      if (rows !== values.length) {
        throw new RangeError(`There are ${rows} points, but ${values.length} ${name}.`);
      }
      stageDoubles(INPUT.targets, values);
      request(INDEX_OPTIONS, { dimensions: layout.dimensions, metric });
      request(PREDICTOR_OPTIONS, { k, weighting, standardize, classes });
      const fault = core.fit(layout.single);
      if (fault !== 0) throw errorIn(fault, points, layout);
      return new Handle(replyNumber(), core.disposePredictor, "predictor");
    });
  }

  /** Null when there are no neighbours. */
  predict(point: Point, ...surplus: []): Prediction | null {
    noSurplus("predict", surplus);
    return this.#decode(this.voteAt(point, false)[0]);
  }

  predictMany(points: Points, ...surplus: []): (Prediction | null)[] {
    noSurplus("predictMany", surplus);
    return inBulk(() => {
      stagePoints(points, this.#layout);
      const fault = started().core.predict(this.#handle.address, false);
      if (fault !== 0) throw errorIn(fault, points, this.#layout);
      return this.#decodeAll();
    });
  }

  /** The prediction from any list of neighbours, whose ids are rows of the fitted points. */
  predictFrom(neighbors: readonly Neighbor[], ...surplus: []): Prediction | null {
    noSurplus("predictFrom", surplus);
    return this.#decode(this.voteAmong(neighbors, false)[0]);
  }

  /** What each fitted row would be predicted to be from all the others, in row order. */
  leaveOneOut(...surplus: []): (Prediction | null)[] {
    const { address } = this.#handle;
    noSurplus("leaveOneOut", surplus);
    return inBulk(() => {
      const fault = started().core.leaveOneOut(address);
      if (fault !== 0) throw faultError(fault);
      return this.#decodeAll();
    });
  }

  /** Frees the predictor's memory now, rather than when it is garbage collected. Harmless twice. */
  dispose(...surplus: []): void {
    noSurplus("dispose", surplus);
    this.#handle.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal */
  protected abstract predictionFor(value: number): Prediction;

  /** @internal */
  protected voteAt(point: Point, asShares: boolean): Float64Array {
    stagePoint(point, this.#layout, "the query");
    const fault = started().core.predict(this.#handle.address, asShares);
    if (fault !== 0) throw errorIn(fault, [point], this.#layout, ["the query"]);
    return replyNumbers();
  }

  /** @internal */
  protected voteAmong(neighbors: readonly Neighbor[], asShares: boolean): Float64Array {
    requireList("neighbors", neighbors);
    const ids = Array.from(neighbors, (neighbor, i) =>
      wholeNumber(`neighbors[${i}].id`, neighbor?.id, 0, this.#rows - 1),
    );
    stageDoubles(
      INPUT.targets,
      neighbors.map(({ distance }, i) => atLeast(`neighbors[${i}].distance`, distance, 0)),
    );
    const address = stage(INPUT.points, ids.length * 4);
    heap().words.set(ids, address / 4);
    const fault = started().core.predictFrom(this.#handle.address, asShares);
    if (fault !== 0) throw faultError(fault);
    return replyNumbers();
  }

  #decode(value: number): Prediction | null {
    return Number.isNaN(value) ? null : this.predictionFor(value);
  }

  #decodeAll(): (Prediction | null)[] {
    const values = replyNumbers();
    const predictions = new Array<Prediction | null>(values.length);
    for (let i = 0; i < values.length; i++) predictions[i] = this.#decode(values[i]);
    return predictions;
  }
}
