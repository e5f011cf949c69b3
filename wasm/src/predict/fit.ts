import {
  INDEX_OPTIONS,
  INPUT,
  NEW_INDEX,
  PREDICTOR_OPTIONS,
  WEIGHTINGS,
} from "../../generated/layout";
import { choice, count, flag, isList, onlyOptions, or, show } from "../checks";
import { errorIn, LAYOUT_OPTIONS, type Layout, layoutOf, stagePoints } from "../input/points";
import { METRIC_OPTIONS, stageSpace } from "../input/space";
import { heap, inBulk, replyNumber, stageDoubles } from "../module/call-memory";
import { readField, request } from "../module/fields";
import { Handle } from "../module/handle";
import { started } from "../module/module";
import type { Points, PredictorOptions } from "../types/options";

const OPTIONS = [...LAYOUT_OPTIONS, ...METRIC_OPTIONS, "k", "weighting", "standardize"];

/** A predictor in the module's memory, waiting for its class. */
export interface NewPredictor extends Layout {
  handle: Handle;
  rows: number;
}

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

/** Takes over the predictor that the last call made. */
export function takeNewPredictor(): NewPredictor {
  const read = (name: keyof typeof NEW_INDEX): number => readField(heap().reply, NEW_INDEX[name]);
  return {
    handle: new Handle(replyNumber(), started().core.disposePredictor, "predictor"),
    single: read("single") === 1,
    dimensions: read("dimensions"),
    rows: read("size"),
  };
}

export function fitPredictor(
  points: Points,
  targets: Targets,
  options: PredictorOptions,
): NewPredictor {
  onlyOptions(options, OPTIONS);
  const layout = layoutOf(points, options);
  const k = count("k", or(options.k, 5), 1);
  const weighting = choice("weighting", options.weighting, WEIGHTINGS);
  const standardize = flag("standardize", or(options.standardize, false));
  if (standardize && options.metric === "haversine") {
    throw new RangeError("standardize cannot be used with the haversine metric.");
  }
  const { name, values, classes } = targets;
  return inBulk(() => {
    const metric = stageSpace(options, layout);
    const rows = stagePoints(points, layout);
    if (rows !== values.length) {
      throw new RangeError(`There are ${rows} points, but ${values.length} ${name}.`);
    }
    stageDoubles(INPUT.targets, values);
    request(INDEX_OPTIONS, { dimensions: layout.dimensions, metric });
    request(PREDICTOR_OPTIONS, { k, weighting, standardize, classes });
    const fault = started().core.fit(layout.single);
    if (fault !== 0) throw errorIn(fault, points, layout);
    return takeNewPredictor();
  });
}
