import { extent, mean, rollups, sort } from "d3-array";
import type { ColorName } from "../../../platform/look";
import type { SceneInput } from "../../../scene";

export interface Axis {
  label: string;
  scale?: "linear" | "log" | "sqrt";
  /**
   * The least that the axis spans: it grows to hold everything drawn. Either end may be left for
   * the data to set. A domain that runs downwards flips the axis.
   */
  domain?: readonly [number | undefined, number | undefined];
  ticks?: readonly number[];
  /** For ticks, and for a value that is read out unless `exact` is given. */
  format?(value: number): string;
  exact?(value: number): string;
}

export interface ChartPoint {
  x: number;
  /** The mean over the repeats, and the least and the most. */
  y: number;
  low: number;
  high: number;
  /** One search from the first repeat. */
  scene?(): SceneInput;
}

export interface Series {
  label: string;
  color: ColorName;
  points: readonly ChartPoint[];
  dashed?: boolean;
  /** A formula, not a measurement: it is drawn thin, with no dots. */
  reference?: boolean;
  /** Too many points for a dot on each. */
  plain?: boolean;
}

export interface Chart {
  /** Tells one of several panels from the others. */
  heading?: string;
  x: Axis;
  y: Axis;
  series: readonly Series[];
  /** An upright line that picks out one value of x. */
  marker?: { x: number; label: string };
  /** Names the series above the chart, where their ends do not all reach its right side. */
  legend?: boolean;
}

/** A point for each value of `x`, over the rows that share it. */
export function summarise<R>(
  rows: readonly R[],
  x: (row: R) => number,
  y: (row: R) => number,
  scene?: (row: R) => SceneInput,
): ChartPoint[] {
  const points = rollups(rows, (same) => pointOf(same, x, y, scene), x).map(([, point]) => point);
  return sort(points, (point) => point.x);
}

/** The mean place of some rows. */
export function pointOf<R>(
  rows: readonly R[],
  x: (row: R) => number,
  y: (row: R) => number,
  scene?: (row: R) => SceneInput,
): ChartPoint {
  const [low, high] = extent(rows, y) as [number, number];
  const [meanX, meanY] = [mean(rows, x), mean(rows, y)] as [number, number];
  return { x: meanX, y: meanY, low, high, scene: scene && (() => scene(rows[0])) };
}

export function formula(
  label: string,
  xs: readonly number[],
  y: (x: number) => number,
  color: ColorName = "muted",
): Series {
  const points = xs.map((x) => ({ x, y: y(x), low: y(x), high: y(x) }));
  return { label, color, points, reference: true };
}

/** Every chart names and colours an index in the same way. */
export const INDEXES = {
  kd: { label: "k-d tree", color: "index-kd" },
  ball: { label: "ball tree", color: "index-ball" },
  rp: { label: "RP tree", color: "index-rp" },
  brute: { label: "brute force", color: "index-brute" },
} as const;

/** The rows that have all of these values. */
export function where<R extends object>(rows: readonly R[], values: Partial<R>): R[] {
  const wanted = Object.entries(values) as [keyof R, unknown][];
  return rows.filter((row) => wanted.every(([key, value]) => row[key] === value));
}

/** The mean of one column, over the rows that have all of these values. */
export function meanOf<R extends object>(
  rows: readonly R[],
  column: keyof R,
  values: Partial<R> = {},
): number {
  return mean(where(rows, values), (row) => Number(row[column])) ?? Number.NaN;
}
