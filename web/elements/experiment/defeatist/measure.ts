import { cross, range } from "d3-array";
import { type GenerateOptions, generate, type Index, KdTree, RpForest } from "puffin-trees";
import { recalls } from "../../../engine/recall";
import { borrow } from "../../../platform/borrow";
import { spreadPoints } from "../dimension/measure";
import { measurer } from "../measuring/measurement";
import { average, failuresOf, sample, workOf } from "../measuring/sample";
import { cellSizes } from "./cell-sizes";

export type DefeatistSettings = {
  leaf: number;
  k: number;
  intrinsic: number;
  axis: "cycle" | "widest";
};
export type TreeKind = "kd" | "rp";
export type Swept = "leaf" | "k" | "intrinsic";

export const POINTS = 4096;
export const DIMENSIONS = 16;
export const QUERIES = 200;
export const TREE_KINDS: TreeKind[] = ["kd", "rp"];
export const SWEEPS: Record<Swept, number[]> = {
  leaf: [16, 32, 64, 128, 256, 512, 1024],
  k: [1, 2, 4, 8, 16],
  intrinsic: [1, 2, 4, 8, 16],
};

export const CELL_LAYOUTS = ["line", "sheet", "even"] as const;
export const CELL_DEPTH = 8;
export const OFFSETS = [0, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2];
export const LINE_LEAF = 8;
export const FOREST_SIZES = [1, 4, 16];
export const FOREST_K = 10;
export const FOREST_LEAF = 16;
export const BUDGETS = [16, 32, 64, 128, 256, 512, 1024];

export function sheetPoints(intrinsic: number, seed: number): GenerateOptions {
  return spreadPoints(POINTS, DIMENSIONS, intrinsic, seed);
}

export function linePoints(dimensions: number, seed: number): GenerateOptions {
  return { shape: "line", count: POINTS, dimensions, seed };
}

/** Queries beside the middle half of the diagonal, `offset` away from it. */
export function queriesBesideLine(offset: number, seed: number): number[][] {
  const { queries } = sample(linePoints(2, seed), QUERIES);
  const aside = offset / Math.SQRT2;
  return range(QUERIES).map((query) => {
    const along = 0.25 + queries[2 * query] / 2;
    return [along - aside, along + aside];
  });
}

function buildTree(
  kind: TreeKind,
  { points, dimensions }: { points: Float64Array; dimensions: number },
  { leaf, axis }: Pick<DefeatistSettings, "leaf" | "axis">,
  seed: number,
): Index {
  const builds = {
    kd: () => KdTree.build(points, { dimensions, leafSize: leaf, splitAxis: axis }),
    rp: () => RpForest.build(points, { dimensions, leafSize: leaf, trees: 1, seed }),
  };
  return builds[kind]();
}

function exactly(index: Index, k: number): { k: number; budget?: number } {
  return index instanceof RpForest ? { k, budget: Infinity } : { k };
}

const define = measurer<DefeatistSettings>();

/** Changes one setting at a time, and holds the others where the reader put them. */
export const failures = define({
  name: "failure",
  uses: ["leaf", "k", "intrinsic", "axis"],
  repeats: 5,
  plan: (settings, seed) =>
    Object.entries(SWEEPS).flatMap(([swept, values]) =>
      values.map((value) => () => {
        const changed = { ...settings, [swept]: value };
        const { leaf, k, intrinsic, axis } = changed;
        const data = sample(sheetPoints(intrinsic, seed), QUERIES);
        const truth = borrow(KdTree.build(data.points, { dimensions: DIMENSIONS }), (tree) =>
          tree.queryMany(data.queries, { k }),
        );
        return TREE_KINDS.map((index) => {
          const found = borrow(buildTree(index, data, { leaf, axis }, seed), (tree) =>
            tree.measure(data.queries, { k, defeatist: true }),
          );
          const { distances } = workOf(found);
          return { swept, leaf, k, intrinsic, index, distances, ...failuresOf(found, truth) };
        });
      }),
    ),
});

export const cells = define({
  name: "cells",
  uses: ["intrinsic", "axis"],
  repeats: 5,
  plan: ({ intrinsic, axis }, seed) =>
    cross(CELL_LAYOUTS, TREE_KINDS).map(([layout, index]) => () => {
      const data = generate(
        layout === "line"
          ? linePoints(DIMENSIONS, seed)
          : sheetPoints(layout === "sheet" ? intrinsic : DIMENSIONS, seed),
      );
      const sizes = borrow(buildTree(index, data, { leaf: 4, axis }, seed), (tree) =>
        cellSizes(tree, data.points, CELL_DEPTH),
      );
      return sizes.map((size, depth) => ({ layout, index, depth, size: size / sizes[0] }));
    }),
});

/** In two dimensions. The "even" rows are a k-d tree on as many evenly spread points. */
export const besideLine = define({
  name: "line",
  uses: ["axis"],
  repeats: 5,
  plan: ({ axis }, seed) =>
    [...TREE_KINDS.map((index) => ["line", index] as const), ["even", "kd"] as const].map(
      ([layout, index]) =>
        () => {
          const data = generate({ ...linePoints(2, seed), shape: layout });
          return borrow(buildTree(index, data, { leaf: LINE_LEAF, axis }, seed), (tree) =>
            OFFSETS.map((offset) => {
              const queries = queriesBesideLine(offset, seed);
              const truth = tree.measure(queries, exactly(tree, 1));
              const { failed } = failuresOf(tree.queryMany(queries, { defeatist: true }), truth);
              return { layout, index, offset, failed, ...workOf(truth) };
            }),
          );
        },
    ),
});

export const forests = define({
  name: "forest",
  uses: ["intrinsic"],
  repeats: 5,
  plan: ({ intrinsic }, seed) =>
    FOREST_SIZES.map((trees) => () => {
      const { points, queries, dimensions } = sample(sheetPoints(intrinsic, seed), QUERIES / 2);
      const truth = borrow(KdTree.build(points, { dimensions }), (tree) =>
        tree.queryMany(queries, { k: FOREST_K }),
      );
      return borrow(
        RpForest.build(points, { dimensions, trees, leafSize: FOREST_LEAF, seed }),
        (forest) =>
          BUDGETS.map((budget) => {
            const found = forest.measure(queries, { k: FOREST_K, budget });
            return { trees, budget, ...workOf(found), recall: average(recalls(found, truth)) };
          }),
      );
    }),
});
