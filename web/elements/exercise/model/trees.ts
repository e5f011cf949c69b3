import {
  BruteForce,
  type EditStep,
  type Index,
  type MetricOptions,
  type Neighbor,
  type SearchStep,
  type Structure,
} from "puffin-trees";
import { type IndexPlan, planIndex } from "../../../engine/index-plan";
import { type LiveIndex, replay } from "../../../engine/live-index";
import { progressAfter } from "../../../engine/progress";
import { recordChange } from "../../../engine/record-edit";
import { recordSearch } from "../../../engine/record-search";
import type { Change, Rows } from "../../../engine/rows";
import { PRUNED, type Progress } from "../../../indexes/recording";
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

/** What the explorer's engine makes an index from. */
type Recipe = [plan: IndexPlan, base: Rows, changes: Change[]];

function recipeOf(points: number[][], settings: IndexSettings, dimensions: number): Recipe {
  const { length } = points;
  const base = {
    dimensions,
    coordinates: Float64Array.from(points.flat()),
    values: new Float64Array(length),
    present: new Uint8Array(length).fill(1),
  };
  return [planIndex(settings, { dimensions }, length), base, []];
}

export function buildIndex(points: number[][], settings: IndexSettings): Index {
  return replay(...recipeOf(points, settings, points[0].length)).index;
}

/** A tree as it stood at one moment. Nodes are numbered as in `Tree`. */
export interface Grown {
  plot: Plot;
  settings: IndexSettings;
  recipe: Recipe;
  tree: Tree;
  structure: Structure;
}

function shapeOf(live: LiveIndex): Pick<Grown, "tree" | "structure"> {
  return { tree: live.snapshot().parts[0] as Tree, structure: live.index.structure() };
}

/** The tree of these rows, given to it in this order. Only a tree of the first rows can be edited. */
export function grow(plot: Plot, settings: IndexSettings, rows = [...plot.points.keys()]): Grown {
  const points = rows.map((row) => plot.points[row]);
  const recipe = recipeOf(points, settings, plot.points[0].length);
  const { tree, structure } = borrow(replay(...recipe), shapeOf);
  return {
    plot,
    settings,
    recipe,
    structure,
    tree: { ...tree, rows: tree.rows.map((at) => rows[at]) },
  };
}

/** The steps that add the plot's next row or remove one, and the tree that they leave. */
export function edit(
  grown: Grown,
  kind: "add" | "remove",
  row: number,
): { steps: EditStep[]; after: Grown } {
  const [plan, base, changes] = grown.recipe;
  const change: Change =
    kind === "add" ? { kind, row, point: grown.plot.points[row], value: 0 } : { kind, row };
  const recipe: Recipe = [plan, base, [...changes, change]];
  const after = { ...grown, recipe, ...borrow(replay(...recipe), shapeOf) };
  return { steps: recordChange(...recipe)?.steps ?? [], after };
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
  const recipe = recipeOf(plot.points, settings, query.length);
  return borrow(replay(...recipe), (live) => {
    const { steps = [], outcome } = recordSearch(live, settings, query, k, true);
    const found = { steps, neighbors: outcome.best, examined: Array.from(outcome.examined) };
    return { plot, settings, recipe, query, k, ...shapeOf(live), ...found };
  });
}

/** How far the search has got once `count` steps have happened. */
export function standingAt({ steps, tree, k }: Search, count: number): Progress {
  return progressAfter(steps, count, [tree], k);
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
  const {
    best,
    radius,
    states: [reached],
  } = standingAt(run, count);
  const states: TaskFigure["states"] = new Map();
  for (const [node, state] of reached.entries()) {
    if (state) states.set(node, state === PRUNED ? "pruned" : "visited");
  }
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
  return { plot, tree: grow(plot, presetSettings("puffins"), order).tree };
}
