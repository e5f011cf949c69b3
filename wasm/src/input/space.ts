import { INPUT, METRICS } from "../../generated/layout";
import { choice, finite, isList, show } from "../checks";
import { stageDoubles } from "../module/call-memory";
import type { Metric, MetricOptions } from "../types/options";
import type { Layout } from "./points";

export const METRIC_OPTIONS = ["metric", "featureWeights"];

function checkWeights(weights: ArrayLike<number>, metric: Metric, layout: Layout): void {
  if (!isList(weights)) {
    throw new TypeError(`Expected featureWeights to be an array, but it is ${show(weights)}.`);
  }
  if (metric === "cosine" || metric === "haversine") {
    throw new RangeError(`featureWeights cannot be used with the ${metric} metric.`);
  }
  if (weights.length !== layout.dimensions) {
    throw new RangeError(
      `Expected featureWeights to have ${layout.dimensions} weights, one for each dimension, but it has ${weights.length}.`,
    );
  }
  for (let axis = 0; axis < weights.length; axis++) {
    const name = `featureWeights[${axis}]`;
    const weight = finite(name, weights[axis], 0);
    if (layout.single && weight > 1e38) {
      throw new RangeError(`${name} is ${weight}, but the limit in single precision is 1e38.`);
    }
  }
}

/** Stages the weights, and returns the metric's number. */
export function stageSpace(options: MetricOptions, layout: Layout): number {
  const metric = choice("metric", options.metric, METRICS);
  if (METRICS[metric] === "haversine" && layout.dimensions !== 2) {
    throw new RangeError(
      `The haversine metric needs 2 dimensions, [longitude, latitude], but there are ${layout.dimensions}.`,
    );
  }
  const weights = options.featureWeights;
  if (weights !== undefined) checkWeights(weights, METRICS[metric], layout);
  stageDoubles(INPUT.weights, weights ?? []);
  return metric;
}
