import { INPUT, MAX_DIMENSIONS } from "../../generated/layout";
import { tagOf } from "../bytes";
import { choice, isList, show, wholeNumber } from "../checks";
import { faultPlace, heap, stage, tryToStage } from "../module/call-memory";
import { faultError } from "../module/faults";
import type { FlatPoints, LayoutOptions, Point, Points } from "../types/options";

/** The form in which the core wants points. */
export interface Layout {
  dimensions: number;
  single: boolean;
}

const POINTS = INPUT.points;

export const LAYOUT_OPTIONS = ["dimensions", "precision"];

/** A typed array, or a plain one that starts with a number. */
function isFlat(points: Points): points is FlatPoints {
  return !Array.isArray(points) || typeof points[0] === "number";
}

function requirePoints(points: unknown): void {
  if (isList(points)) return;
  throw new TypeError(
    `Expected the points to be an array of rows or a flat array of numbers, but they are ${show(points)}.`,
  );
}

function notAPoint(name: string, point: unknown): TypeError {
  return new TypeError(`Expected ${name} to be an array of numbers, but it is ${show(point)}.`);
}

export function dimensionsOfPoint(name: string, point: Point): number {
  if (!isList(point)) throw notAPoint(name, point);
  return wholeNumber(
    `the number of dimensions (the length of ${name})`,
    point.length,
    1,
    MAX_DIMENSIONS,
  );
}

/** The layout of a new index. */
export function layoutOf(points: Points, { dimensions, precision }: LayoutOptions): Layout {
  requirePoints(points);
  const single =
    precision === undefined
      ? tagOf(points) === "Float32Array"
      : choice("precision", precision, ["double", "single"]) === 1;
  if (dimensions !== undefined) {
    return { dimensions: wholeNumber("dimensions", dimensions, 1, MAX_DIMENSIONS), single };
  }
  if (isFlat(points) || points.length === 0) {
    throw new TypeError(
      "A flat or empty array of points has no row 0, so it needs the option dimensions.",
    );
  }
  return { dimensions: dimensionsOfPoint("row 0", points[0]), single };
}

/** Why `copyPoint` refused a point. */
function explain(name: string, point: unknown, dimensions: number): Error {
  if (!isList(point)) return notAPoint(name, point);
  if (point.length !== dimensions) {
    return new RangeError(
      `Expected ${name} to have ${dimensions} dimensions, but it has ${point.length}.`,
    );
  }
  const column = Array.prototype.findIndex.call(point, (value) => typeof value !== "number");
  return new TypeError(
    `Bad point: ${name}, column ${column} is ${show(point[column])}, which is not a number.`,
  );
}

/** Checks only types: the core checks values, where that is cheaper. */
function copyPoint(
  point: Point,
  dimensions: number,
  to: Float32Array | Float64Array,
  start: number,
): boolean {
  if (!isList(point) || point.length !== dimensions) return false;
  for (let axis = 0; axis < dimensions; axis++) {
    const value = point[axis];
    if (typeof value !== "number") return false;
    to[start + axis] = value;
  }
  return true;
}

/** Makes room for this many numbers, and returns where they start in `viewFor(layout)`. */
function stageNumbers(count: number, single: boolean): number {
  return single ? stage(POINTS, count * 4) >>> 2 : stage(POINTS, count * 8) >>> 3;
}

function viewFor(single: boolean): Float32Array | Float64Array {
  return single ? heap().singles : heap().doubles;
}

export function stagePoint(point: Point, { dimensions, single }: Layout, name: string): void {
  const start = stageNumbers(dimensions, single);
  if (!copyPoint(point, dimensions, viewFor(single), start)) throw explain(name, point, dimensions);
}

export function stageBox(min: Point, max: Point, { dimensions, single }: Layout): void {
  const start = stageNumbers(2 * dimensions, single);
  const view = viewFor(single);
  if (!copyPoint(min, dimensions, view, start)) throw explain("min", min, dimensions);
  if (!copyPoint(max, dimensions, view, start + dimensions)) throw explain("max", max, dimensions);
}

function stageFlat(numbers: FlatPoints, { dimensions, single }: Layout): number {
  const { length } = numbers;
  if (length % dimensions !== 0) {
    throw new RangeError(`${length} numbers do not make whole points of ${dimensions} dimensions.`);
  }
  const start = stageNumbers(length, single);
  const view = viewFor(single);
  if (typeof numbers[0] === "bigint") {
    for (let i = 0; i < length; i++) view[start + i] = Number(numbers[i]);
  } else if (ArrayBuffer.isView(numbers)) {
    if (length > 0) view.set(numbers as unknown as Float64Array, start);
  } else if (!copyPoint(numbers as Point, length, view, start)) {
    const plain = numbers as number[];
    const row = Math.floor(plain.findIndex((value) => typeof value !== "number") / dimensions);
    throw explain(`row ${row}`, plain.slice(row * dimensions, (row + 1) * dimensions), dimensions);
  }
  return length / dimensions;
}

/**
 * Asks for room to make each point this many times as long where it lies. Without that room the
 * core moves the points to lengthen them, and so needs more memory at its peak.
 */
export function reserveToLengthen(points: Points, layout: Layout, times: number): void {
  const numbers = isFlat(points) ? points.length : points.length * layout.dimensions;
  tryToStage(POINTS, times * numbers * (layout.single ? 4 : 8));
}

/** Returns how many there are. `names` stand in for "row 0", "row 1" and so on in errors. */
export function stagePoints(points: Points, layout: Layout, names?: readonly string[]): number {
  const { dimensions, single } = layout;
  requirePoints(points);
  if (isFlat(points)) return stageFlat(points, layout);
  const start = stageNumbers(points.length * dimensions, single);
  const view = viewFor(single);
  for (let row = 0; row < points.length; row++) {
    if (copyPoint(points[row], dimensions, view, start + row * dimensions)) continue;
    throw explain(names?.[row] ?? `row ${row}`, points[row], dimensions);
  }
  return points.length;
}

/** The error for a fault in a call that was given these points. */
export function errorIn(
  fault: number,
  points: Points,
  { dimensions, single }: Layout,
  names?: readonly string[],
): Error {
  return faultError(fault, () => {
    const { row, column } = faultPlace();
    const value = isFlat(points) ? Number(points[row * dimensions + column]) : points[row][column];
    return { point: names?.[row] ?? `row ${row}`, column, value, single };
  });
}

export function requireOrderedBox(min: Point, max: Point, firstAxis = 0): void {
  for (let axis = firstAxis; axis < min.length; axis++) {
    if (min[axis] <= max[axis]) continue;
    throw new RangeError(
      `Bad box: in column ${axis}, min is ${min[axis]} and max is ${max[axis]}, but min must not exceed max.`,
    );
  }
}
