import "../module/dispose-symbol";
import { INPUT, UNLIMITED } from "../../generated/layout";
import { atLeast, count, noSurplus, onlyOptions, or, wholeNumber } from "../checks";
import { errorIn, type Layout, stagePoint, stagePoints } from "../input/points";
import {
  heap,
  inBulk,
  replyNumbers,
  stage,
  stageBytes,
  stageDoubles,
  tidyAfter,
} from "../module/call-memory";
import { faultError } from "../module/faults";
import type { Handle } from "../module/handle";
import { started } from "../module/module";
import { withSavedFile } from "../module/saved-file";
import { readNeighbors } from "../results/answers";
import type { Point, Points, ScoreOptions, VoteOptions } from "../types/options";
import type { Bytes, Neighbor } from "../types/results";
import { type NewPredictor, requireList } from "./fit";

const QUERY = "the query";
const VOTE_OPTIONS = ["k"];
const AS_FITTED = 0;
/** A longer list than this of scores that all repeat the last is surely a mistake. */
const MOST_SCORES = 2 ** 24;

function kOf(options: VoteOptions | undefined): number {
  if (options === undefined) return AS_FITTED;
  onlyOptions(options, VOTE_OPTIONS);
  return options.k === undefined ? AS_FITTED : count("k", options.k, 1);
}

/** What the classifier and the regressor share. */
export abstract class Predictor<Prediction> {
  readonly #handle: Handle;
  readonly #layout: Layout;
  readonly #rows: number;

  /** @internal */
  constructor(fitted: NewPredictor) {
    if (fitted?.handle === undefined) {
      throw new TypeError(
        "Make a predictor with its fit method, as in KnnClassifier.fit(points, labels).",
      );
    }
    this.#handle = fitted.handle;
    this.#layout = { dimensions: fitted.dimensions, single: fitted.single };
    this.#rows = fitted.rows;
  }

  /** Null when there are no neighbours. */
  predict(point: Point, options?: VoteOptions, ...surplus: []): Prediction | null {
    noSurplus("predict", surplus);
    return this.#decode(this.voteAt(point, options, false)[0]);
  }

  predictMany(points: Points, options?: VoteOptions, ...surplus: []): (Prediction | null)[] {
    noSurplus("predictMany", surplus);
    const k = kOf(options);
    return inBulk(() => {
      stagePoints(points, this.#layout);
      const fault = started().core._predict(this.#handle.address, k, 0);
      if (fault !== 0) throw errorIn(fault, points, this.#layout);
      return this.#decodeAll();
    });
  }

  /** The fitted rows that have a say at this point, nearest first, at the distances that count. */
  neighbors(point: Point, options?: VoteOptions, ...surplus: []): Neighbor[] {
    noSurplus("neighbors", surplus);
    const k = kOf(options);
    stagePoint(point, this.#layout, QUERY);
    const fault = started().core.neighbors(this.#handle.address, k);
    if (fault !== 0) throw errorIn(fault, [point], this.#layout, [QUERY]);
    const neighbors = readNeighbors();
    tidyAfter(neighbors.length * 16);
    return neighbors;
  }

  /** The prediction from any list of neighbours, whose ids are rows of the fitted points. */
  predictFrom(neighbors: readonly Neighbor[], ...surplus: []): Prediction | null {
    noSurplus("predictFrom", surplus);
    return this.#decode(this.voteAmong(neighbors, false)[0]);
  }

  /** What each fitted row would be predicted to be from all the others, in row order. */
  leaveOneOut(options?: VoteOptions, ...surplus: []): (Prediction | null)[] {
    const { address } = this.#handle;
    noSurplus("leaveOneOut", surplus);
    return inBulk(() => {
      const fault = started().core.leaveOneOut(address, kOf(options), false);
      if (fault !== 0) throw faultError(fault);
      return this.#decodeAll();
    });
  }

  /**
   * How `leaveOneOut` scores at k = 1, 2 and so on up to `maxK`: a classifier's accuracy, or a
   * regressor's mean absolute error. It searches only once for each row.
   */
  leaveOneOutScores(options: ScoreOptions = {}, ...surplus: []): number[] {
    noSurplus("leaveOneOutScores", surplus);
    onlyOptions(options, ["maxK"]);
    const asked = count("maxK", or(options.maxK, 25), 1);
    const others = Math.max(this.#rows - 1, 1);
    const maxK =
      asked === UNLIMITED ? others : wholeNumber("maxK", asked, 1, Math.max(others, MOST_SCORES));
    return inBulk(() => {
      const fault = started().core.leaveOneOut(this.#handle.address, maxK, true);
      if (fault !== 0) throw faultError(fault);
      return Array.from(replyNumbers());
    });
  }

  /** The fitted model as bytes, which `load` reads. */
  save(...surplus: []): Bytes {
    noSurplus("save", surplus);
    return inBulk(() =>
      withSavedFile(() => {
        stageBytes(INPUT.targets, this.noteToSave());
        const fault = started().core.savePredictor(this.#handle.address);
        if (fault !== 0) throw faultError(fault);
      }),
    );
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
  protected abstract noteToSave(): Uint8Array;

  /** @internal */
  protected voteAt(
    point: Point,
    options: VoteOptions | undefined,
    asShares: boolean,
  ): Float64Array {
    const k = kOf(options);
    stagePoint(point, this.#layout, QUERY);
    const fault = started().core._predict(this.#handle.address, k, Number(asShares));
    if (fault !== 0) throw errorIn(fault, [point], this.#layout, [QUERY]);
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
