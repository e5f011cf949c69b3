import { maxIndex } from "d3-array";
import { KdTree } from "puffin-trees";
import { recalls } from "../../../engine/recall";
import { borrow } from "../../../platform/borrow";
import { measurer } from "../measuring/measurement";
import { average, sample, workOf } from "../measuring/sample";
import { evenPoints } from "../size/measure";

export type AlphaSettings = { points: number; dimensions: number; k: number };

export const ALPHAS = [1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 3.5, 4];
export const LEAF_SIZE = 8;
export const QUERIES = 200;

export const byAlpha = measurer<AlphaSettings>()({
  name: "alpha",
  uses: ["points", "dimensions", "k"],
  repeats: 5,
  plan: ({ points: count, dimensions, k }, seed) =>
    ALPHAS.map((alpha) => () => {
      const { points, queries } = sample(evenPoints(count, dimensions, seed), QUERIES);
      const [truth, found] = borrow(
        KdTree.build(points, { dimensions, leafSize: LEAF_SIZE }),
        (tree) => [tree.queryMany(queries, { k }), tree.measure(queries, { k, alpha })] as const,
      );
      const ratios = found.distances.map((distance, at) => distance / truth.distances[at]);
      const worst = maxIndex(ratios);
      return [
        {
          alpha,
          ...workOf(found),
          meanRatio: average(ratios),
          worstRatio: ratios[worst],
          worstExample: Math.floor(worst / k),
          recall: average(recalls(found, truth)),
        },
      ];
    }),
});
