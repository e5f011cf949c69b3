import type { Tree } from "../../../indexes/tree/tree";
import type * as View from "../../../platform/picture";

export type Spot = View.Spot;
export type Role = View.Overlay["role"];

/** The points of an exercise. A row is also the point's id in every index built on them. */
export interface Plot {
  /** The first two axes are drawn. */
  points: number[][];
  axes: View.Axes;
  /** What one point is: "puffin". */
  noun: string;
  names?: string[];
  /** A class for each point. Puffins have `FLIES` or `GROUNDED`. */
  labels?: string[];
}

export const FLIES = "flies";
export const GROUNDED = "does not fly";

/** A ring round a point, a shape, a node's cell or cut, or a word at a spot. */
export type Mark =
  /** The note is written after the point's name. */
  | (View.Mark & { note?: string })
  | View.Overlay
  | { cell: number; role: Role }
  | { cut: number; role: Role }
  | { text: string; at: Spot };

/** A place in the tree where a node could hang. Its key is below zero. */
export interface Slot {
  key: number;
  parent: number;
  side: "left" | "right";
}

/** All that an exercise shows at one moment, as plain data. */
export interface TaskFigure {
  plot?: Plot;
  /** Rows that are not there, or not yet. */
  absent?: number[];
  query?: Spot;
  /** Places too small to hit with a finger. A marker put down near one lands on it. */
  magnets?: Spot[];
  /** Rows that stand out while the others fade. */
  examined?: number[];
  marks?: Mark[];
  /** Its tones are places in `classesOf(plot)`. */
  regions?: View.Regions;
  shaded?: View.Shape[];

  tree?: Tree;
  /** Draws the tree's cuts, but not the tree beside them. */
  cutsOnly?: boolean;
  /** The nodes that exist so far. Default: all. */
  built?: number[];
  states?: Map<number, "visited" | "pruned">;
  current?: number;
  slots?: Slot[];

  bars?: { title: string; rows: { label: string; value: number | null; of: number }[] };
  table?: { title: string; head: string[]; rows: (string | number)[][]; lit?: number };
}

export function withMarks(figure: TaskFigure, ...marks: Mark[]): TaskFigure {
  return { ...figure, marks: [...(figure.marks ?? []), ...marks] };
}

export function spotOf([x, y]: ArrayLike<number> & Iterable<number>): Spot {
  return [x, y];
}

export function line(from: number[], to: number[], role: Role, label?: string): View.Overlay {
  return { shape: { kind: "line", corners: [spotOf(from), spotOf(to)] }, role, label };
}

export function circle(center: number[], radius: number, role: Role = "radius"): View.Overlay {
  return { shape: { kind: "ellipse", center: spotOf(center), radii: [radius, radius] }, role };
}

export interface Box {
  min: number[];
  max: number[];
}

export function box({ min, max }: Box, role: Role): View.Overlay {
  return { shape: { kind: "box", x: [min[0], max[0]], y: [min[1], max[1]] }, role };
}

/** Where to end the line that shows a distance to a box. */
export function nearestSpot(query: number[], { min, max }: Box): number[] {
  return query.map((value, axis) => Math.max(min[axis], Math.min(max[axis], value)));
}

export function cornersOf({ min, max }: Box): number[][] {
  return [min[0], max[0]].flatMap((x) => [min[1], max[1]].map((y) => [x, y]));
}

export function nameOf({ names, noun }: Plot, row: number): string {
  return names?.[row] ?? `${noun} ${row + 1}`;
}

export function classesOf({ labels = [] }: Plot): string[] {
  const classes = [...new Set(labels)].sort();
  return classes.every((label) => label === FLIES || label === GROUNDED)
    ? [FLIES, GROUNDED]
    : classes;
}
