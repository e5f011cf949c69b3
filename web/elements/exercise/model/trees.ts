import {
  BruteForce,
  type Index,
  type MetricOptions,
  type Neighbor,
  type SearchStep,
  type Structure,
} from "puffin-trees";
import { planIndex, searchOptions } from "../../../engine/index-plan";
import { KINDS } from "../../../indexes";
import { planeOf } from "../../../indexes/plane";
import { rowsAt, type Tree } from "../../../indexes/tree/tree";
import { borrow } from "../../../platform/borrow";
import { parseScene } from "../../../scene/parse";
import { PRESETS } from "../../../scene/presets";
import type { IndexSettings } from "../../../scene/schema";
import {
  type Box,
  circle,
  line,
  type Mark,
  nameOf,
  type Plot,
  spotOf,
  type TaskFigure,
} from "./figure";
import { about } from "./words";

export const STYLES = { ...PRESETS, algs4: PRESETS.puffins };
export type Preset = keyof typeof STYLES;
export const PRESET_NAMES = Object.keys(STYLES) as Preset[];

export function settingsOf(index: Partial<IndexSettings>): IndexSettings {
  return parseScene({ data: "even", index }).index;
}

export function presetSettings(preset: Preset, alpha = 1): IndexSettings {
  return settingsOf({ ...STYLES[preset].index, alpha });
}

export function nearest(
  points: number[][],
  query: number[],
  k = 1,
  metric?: MetricOptions,
): Neighbor[] {
  return borrow(BruteForce.build(points, metric), (index) => index.query(query, { k }));
}

export function buildIndex(
  points: number[][],
  settings: IndexSettings,
  dimensions = points[0].length,
): Index {
  const plan = planIndex(settings, { dimensions }, points.length);
  const flat = Float64Array.from(plan.byInsertion ? [] : points.flat());
  const index = KINDS[plan.kind].library.build(flat, plan.options);
  if (plan.byInsertion) for (const point of points) index.insert(point);
  return index;
}

/** A tree as it stood at one moment. Nodes are numbered as in `Tree`. */
export interface Grown {
  plot: Plot;
  settings: IndexSettings;
  tree: Tree;
  structure: Structure;
}

export function snapshot(
  plot: Plot,
  settings: IndexSettings,
  index: Index,
  rowOf = (id: number): number => id,
): Grown {
  const { parts } = KINDS[settings.kind].snapshot(index, {
    plane: planeOf(index.dimensions),
    coordinates: Float64Array.from(plot.points.flat()),
    rowOf,
  });
  return { plot, settings, structure: index.structure(), tree: parts[0] };
}

export function grow(plot: Plot, settings: IndexSettings): Grown {
  return borrow(buildIndex(plot.points, settings), (index) => snapshot(plot, settings, index));
}

/** Gives recorded steps the node numbers of the tree that they ran on. */
export function renumbered<Step extends { node: number }>(
  { structure }: Grown,
  steps: Step[],
): Step[] {
  return steps.map((step) => ({ ...step, node: structure.node.indexOf(step.node) }));
}

export function holdsPoints({ settings }: Grown): boolean {
  return settings.kind === "point-kd";
}

export function regionWord({ tree }: Pick<Grown, "tree">): string {
  return tree.geometry === "extent" ? "cell" : tree.geometry;
}

/** A node goes by its point's name where it has one, and otherwise by number. */
export function nodeName(grown: Grown, node: number): string {
  const { plot, tree } = grown;
  return holdsPoints(grown)
    ? nameOf(plot, rowsAt(tree, node)[0])
    : `${regionWord(grown)} ${node + 1}`;
}

export function regionName(grown: Grown, node: number): string {
  return holdsPoints(grown) ? `${nodeName(grown, node)}'s cell` : nodeName(grown, node);
}

export function boxOf({ structure: { boxMin, boxMax } }: Grown, node: number): Box {
  const [min, max] = [boxMin, boxMax].map((ends) => [ends[2 * node], ends[2 * node + 1]]);
  return { min, max };
}

/** Whether a node's box has no size: it is drawn tight, round points that are all on one spot. */
export function isPinpoint({ geometry, bounds }: Tree, node: number): boolean {
  const [left, bottom, right, top] = bounds.subarray(4 * node, 4 * node + 4);
  return geometry === "box" && left === right && bottom === top;
}

export function levelsOf({ depth }: Tree): number {
  return Math.max(-1, ...depth) + 1;
}

export interface Search extends Grown {
  query: number[];
  k: number;
  steps: SearchStep[];
  neighbors: Neighbor[];
  examined: number[];
}

export function search(plot: Plot, settings: IndexSettings, query: number[], k = 1): Search {
  return borrow(buildIndex(plot.points, settings), (index) => {
    const grown = snapshot(plot, settings, index);
    const { steps, neighbors, examined } = index.trace(query, searchOptions(settings, k));
    return { ...grown, query, k, neighbors, examined, steps: renumbered(grown, steps) };
  });
}

/** The best so far and the radius, once `count` steps have happened. */
export function standingAt(
  { steps, k }: Search,
  count: number,
): { best: Neighbor[]; radius: number } {
  let best: Neighbor[] = [];
  let radius = Infinity;
  for (const step of steps.slice(0, count)) {
    if (step.kind !== "examine") continue;
    if (step.rank >= 0) best = best.toSpliced(step.rank, 0, step).slice(0, k);
    radius = step.radius;
  }
  return { best, radius };
}

export function neighborMarks(
  { points }: Plot,
  query: number[],
  neighbors: Neighbor[],
  measured = false,
): Mark[] {
  return neighbors.flatMap(({ id, distance }): Mark[] => [
    { row: id, state: "neighbor", note: measured ? about(distance) : undefined },
    line(query, points[id], "link"),
  ]);
}

/** The search as it stands once `count` steps have happened. */
export function searchFigure(run: Search, count = run.steps.length): TaskFigure {
  const { plot, tree, query } = run;
  const done = run.steps.slice(0, count);
  const states: TaskFigure["states"] = new Map();
  for (const { kind, node } of done) {
    if (kind === "visit" || kind === "prune")
      states.set(node, kind === "visit" ? "visited" : "pruned");
  }
  const { best, radius } = standingAt(run, count);
  const marks = neighborMarks(plot, query, best);
  if (Number.isFinite(radius)) marks.push(circle(query, radius));
  return { plot, tree, query: spotOf(query), states, marks };
}

/** The whole search as frames to play: one for each node entered or pruned, and the end. */
export function searchFilm(run: Search): TaskFigure[] {
  const frames = run.steps.flatMap(({ kind, node }, at) =>
    kind === "visit" || kind === "prune" ? [{ ...searchFigure(run, at + 1), current: node }] : [],
  );
  return [...frames, { ...searchFigure(run), examined: run.examined }];
}

/** The tree after the given rows have been inserted one at a time, in that order. */
export function arrivals(plot: Plot, order: number[]): TaskFigure & { tree: Tree } {
  const settings = presetSettings("puffins");
  const points = order.map((row) => plot.points[row]);
  const grown = borrow(buildIndex(points, settings, 2), (index) =>
    snapshot(plot, settings, index, (id) => order[id]),
  );
  return { plot, tree: grown.tree };
}
