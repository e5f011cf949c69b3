import { type ColorName, classColor } from "../platform/look/palette";
import { type Axes, type Cloud, NO_TONE, type Range } from "../platform/plane";
import type { Edit, Label } from "../scene";
import { headingOf, type Layout } from "./layout";
import { afterChanges, applyChange, copyRows, type Rows } from "./rows";
import { type Edited, readEdits, type Sample } from "./sample";
import type { Source } from "./source";

/** The points as they stand after the edits, ready to draw. */
export interface Points extends Edited {
  rows: Rows;
  /** How many are there. */
  count: number;
  cloud: Cloud;
  axes: Axes;
  /** The target's range, at the two ends of the ramp. */
  ramp: Range;
  /** Whether these are the puffins, coloured by whether they fly. */
  arePuffins: boolean;
}

const CLASS_TONES = 250;
const PADDING = 0.06;
/** Axes are drawn to one scale unless that would leave most of the picture empty. */
const MOST_UNEQUAL = 2.6;

export function toneOf(value: number, palette: Cloud["palette"], [low, high]: Range): number {
  if (Number.isNaN(value)) return NO_TONE;
  if (palette !== "ramp") return value % CLASS_TONES;
  return Math.max(0, Math.min(1, (value - low) / (high - low))) * (NO_TONE - 1);
}

function rangeOf({ present }: Rows, values: Float64Array, first = 0, stride = 1): Range {
  let [low, high] = [Infinity, -Infinity];
  for (let row = 0; row < present.length; row++) {
    if (!present[row]) continue;
    const value = values[first + row * stride];
    if (value < low) low = value;
    if (value > high) high = value;
  }
  if (low > high) return [0, 1];
  const least = Math.max(1, Math.abs(low)) / 2;
  return low < high ? [low, high] : [low - least, high + least];
}

function padded([low, high]: Range): Range {
  return [low - (high - low) * PADDING, high + (high - low) * PADDING];
}

/** The axes hold still under edits, unless one adds a point far outside them. */
export function isFarOutside([low, high]: Range, value: number): boolean {
  const slack = (high - low) / 2;
  return value < low - slack || value > high + slack;
}

function including(range: Range, values: number[]): Range {
  const far = values.filter((value) => isFarOutside(range, value));
  if (far.length === 0) return range;
  return padded(far.reduce(([a, b], value) => [Math.min(a, value), Math.max(b, value)], range));
}

function axesOf(source: Source, layout: Layout, base: Rows, cloud: Cloud): Axes {
  const { features, target, isCurve } = layout;
  const isUsual = features.slice(0, 2).every(({ name }, axis) => name === source.features[axis]);
  const along = (axis: 0 | 1): Range => {
    const name = axis === 0 ? "x" : "y";
    if (axis === 1 && features.length === 1 && !isCurve) return [-1, 1];
    const usual =
      axis === 1 && isCurve
        ? padded(rangeOf(base, base.values))
        : ((isUsual ? source.extent?.[name] : null) ??
          padded(rangeOf(base, base.coordinates, axis, base.dimensions)));
    return including(
      usual,
      Array.from((cloud[name] as Float64Array).subarray(base.present.length)),
    );
  };
  const [x, y] = [along(0), along(1)];
  const upright = features[1] ?? (isCurve ? target : undefined);
  const skew = Math.abs(Math.log((x[1] - x[0]) / (y[1] - y[0])));
  return {
    x,
    y,
    labels: [headingOf(features[0]), upright ? headingOf(upright) : ""],
    equal: features.length > 1 && skew < Math.log(MOST_UNEQUAL),
  };
}

function paletteOf({ task }: Layout, classes: Label[], arePuffins: boolean): Cloud["palette"] {
  if (task === "average") return "ramp";
  const plumage = (label: Label): ColorName => (label === "yes" ? "flies" : "grounded");
  return classes
    .slice(0, CLASS_TONES)
    .map((label, place) => (arePuffins ? plumage(label) : classColor(place)));
}

export function placePoints(
  source: Source,
  layout: Layout,
  sample: Sample,
  edits: Edit[],
  means: number[],
): Points {
  const edited = readEdits(edits, layout, sample, means);
  const rows = afterChanges(sample.rows, edited.changes);
  const { length } = rows.present;
  const arePuffins = source.noun[0] === "puffin" && layout.target?.name === source.target;
  const palette = paletteOf(layout, edited.classes, arePuffins);
  const ramp: Range = palette === "ramp" ? rangeOf(sample.rows, sample.rows.values) : [0, 1];

  const name = (row: number): string | undefined =>
    edited.names.get(row) ?? layout.names?.values[row]?.toString();
  const [x, y, tone] = [new Float64Array(length), new Float64Array(length), new Uint8Array(length)];
  const cloud = { x, y, tone, palette, puffins: arePuffins, name };
  const count = plot({ rows, cloud, ramp }, layout, 0, length);
  const axes = axesOf(source, layout, sample.rows, cloud);
  return { ...edited, rows, count, cloud, axes, ramp, arePuffins };
}

/** The same points in arrays of their own, for `withRowMoved` to write into. */
export function copyOf(points: Points): Points {
  const { x, y, tone } = points.cloud;
  const own = { x: new Float64Array(x), y: new Float64Array(y), tone: new Uint8Array(tone) };
  return { ...points, rows: copyRows(points.rows), cloud: { ...points.cloud, ...own } };
}

/** The points with the last edit's row moved on. It writes into the arrays of `points`. */
export function withRowMoved(points: Points, layout: Layout, edited: Edited, row: number): Points {
  // On a curve a move is two changes, as it gives the point a value too.
  for (const change of edited.changes.slice(-2)) applyChange(points.rows, change);
  plot(points, layout, row, row + 1);
  return { ...points, ...edited, cloud: { ...points.cloud, held: row } };
}

/** Writes a run of rows into the cloud, and counts those that are there. */
function plot(
  { rows, cloud, ramp }: Pick<Points, "rows" | "cloud" | "ramp">,
  { isCurve }: Layout,
  from: number,
  to: number,
): number {
  const { dimensions, coordinates, values, present } = rows;
  const { x, y, tone } = cloud as Cloud & { x: Float64Array; y: Float64Array; tone: Uint8Array };
  let count = 0;
  for (let row = from; row < to; row++) {
    count += present[row];
    if (dimensions > 1) y[row] = coordinates[row * dimensions + 1];
    else if (isCurve) y[row] = values[row];
    x[row] = present[row] && !Number.isNaN(y[row]) ? coordinates[row * dimensions] : Number.NaN;
    tone[row] = toneOf(values[row], cloud.palette, ramp);
  }
  return count;
}
