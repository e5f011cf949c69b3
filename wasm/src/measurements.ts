import { INDEX_OPTIONS } from "../generated/layout";
import { noSurplus, onlyOptions } from "./checks";
import {
  dimensionsOfPoint,
  errorIn,
  LAYOUT_OPTIONS,
  layoutOf,
  requireOrderedBox,
  stagePoints,
} from "./input/points";
import { METRIC_OPTIONS, stageSpace } from "./input/space";
import { inBulk, replyNumbers } from "./module/call-memory";
import { request } from "./module/fields";
import { started } from "./module/module";
import type { LayoutOptions, MetricOptions, Point, Points } from "./types/options";
import type { ColumnStatistics } from "./types/results";

/** Between two points, or from a point to the box that the next two span. */
function measure(points: Point[], names: string[], options: MetricOptions): number {
  onlyOptions(options, METRIC_OPTIONS);
  const layout = { dimensions: dimensionsOfPoint(names[0], points[0]), single: false };
  const metric = stageSpace(options, layout);
  stagePoints(points, layout, names);
  request(INDEX_OPTIONS, { dimensions: layout.dimensions, metric });
  const fault = started().core.distance(points.length === 3);
  if (fault !== 0) throw errorIn(fault, points, layout, names);
  return replyNumbers()[0];
}

/** The distance between two points, exactly as a double-precision index reports it. */
export function distance(a: Point, b: Point, options: MetricOptions = {}, ...surplus: []): number {
  noSurplus("distance", surplus);
  return measure([a, b], ["the first point", "the second point"], options);
}

/** The distance to the nearest place in a box, whose sides may be infinite. 0 inside it. */
export function distanceToBox(
  point: Point,
  min: Point,
  max: Point,
  options: MetricOptions = {},
  ...surplus: []
): number {
  noSurplus("distanceToBox", surplus);
  if (options?.metric === "cosine" || options?.metric === "haversine") {
    throw new RangeError(`distanceToBox cannot use the ${options.metric} metric.`);
  }
  const measured = measure([point, min, max], ["the point", "min", "max"], options);
  requireOrderedBox(min, max);
  return measured;
}

/** The mean and deviation of each column, as `standardize` uses them. */
export function columnStatistics(
  points: Points,
  options: LayoutOptions = {},
  ...surplus: []
): ColumnStatistics {
  noSurplus("columnStatistics", surplus);
  onlyOptions(options, LAYOUT_OPTIONS);
  const layout = layoutOf(points, options);
  const { single, dimensions } = layout;
  return inBulk(() => {
    stagePoints(points, layout);
    const fault = started().core.columnStatistics(single, dimensions);
    if (fault !== 0) throw errorIn(fault, points, layout);
    const numbers = Array.from(replyNumbers());
    return { mean: numbers.slice(0, dimensions), deviation: numbers.slice(dimensions) };
  });
}
