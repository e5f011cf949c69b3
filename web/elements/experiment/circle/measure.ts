import { cross, range } from "d3-array";
import { type GenerateOptions, generate, KdTree, type KdTreeOptions } from "puffin-trees";
import { borrow } from "../../../platform/borrow";
import { measurer } from "../measuring/measurement";
import { measureOnce, workOf } from "../measuring/sample";

export type CircleSettings = { points: number; leaf: number; axis: "cycle" | "widest" };
export type Layout = "even" | "circle";
export type Rule = "median" | "midpoint";

export const LAYOUTS: Layout[] = ["even", "circle"];
export const RULES: Rule[] = ["median", "midpoint"];

/** Queries along each side of a map. It is odd, so that one of them lies at the very centre. */
export const GRID = 41;
export const CENTRE = 0.5;
export const RING_RADIUS = 0.5;
/** Distances from the centre, as a share of the ring's radius. */
export const REACHES = [0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];
const DIRECTIONS = 60;

export function layoutPoints(shape: Layout, count: number, seed: number): GenerateOptions {
  return { shape, count, seed };
}

export function treeOptions({ leaf, axis }: CircleSettings, rule: Rule): KdTreeOptions {
  return { leafSize: leaf, splitAxis: axis, splitValue: rule };
}

/** One of the queries that lie evenly round the centre, at `reach`. */
export function queryAround(reach: number, position: number): number[] {
  const angle = (2 * Math.PI * position) / DIRECTIONS;
  return [Math.cos(angle), Math.sin(angle)].map((unit) => CENTRE + unit * reach * RING_RADIUS);
}

function buildTree(settings: CircleSettings, layout: Layout, rule: Rule, seed: number): KdTree {
  const { points, dimensions } = generate(layoutPoints(layout, settings.points, seed));
  return KdTree.build(points, { dimensions, ...treeOptions(settings, rule) });
}

const define = measurer<CircleSettings>();
const uses = ["points", "leaf", "axis"] as const;

function costMap(layout: Layout) {
  return define({
    name: `${layout}-map`,
    uses,
    repeats: 1,
    plan: (settings, seed) =>
      RULES.map((rule) => () => {
        const side = range(GRID).map((at) => at / (GRID - 1));
        const places = cross(side, side, (y, x) => [x, y]);
        const { stats } = measureOnce(buildTree(settings, layout, rule, seed), places);
        return places.map(([x, y], at) => ({
          layout,
          rule,
          x,
          y,
          distances: stats.distances[at],
          nodes: stats.nodes[at],
        }));
      }),
  });
}

export const evenMap = costMap("even");
export const circleMap = costMap("circle");

export const byReach = define({
  name: "reach",
  uses,
  repeats: 8,
  plan: (settings, seed) =>
    cross(LAYOUTS, RULES).map(
      ([layout, rule]) =>
        () =>
          borrow(buildTree(settings, layout, rule, seed), (tree) =>
            REACHES.map((reach) => {
              const queries = range(DIRECTIONS).map((position) => queryAround(reach, position));
              return { layout, rule, reach, ...workOf(tree.measure(queries)) };
            }),
          ),
    ),
});
