import { mean } from "d3-array";
import { KdTree, KnnClassifier, type PredictorOptions } from "puffin-trees";
import { borrow } from "../../../platform/borrow";
import type { Regions } from "../../../platform/picture";
import { classesOf, type Plot } from "../model/figure";
import { gridOver } from "../model/plots";
import type { Meter } from "../model/task";
import { percent, whole } from "../model/words";

export function shareMeter(label: string, value: number, goal: number): Meter {
  // Rounded as it is shown, so that a meter never reads "90%" and falls short of 90%.
  return {
    label,
    value: Math.round(value * 1000) / 1000,
    goal,
    max: 1,
    wants: "at least",
    format: percent,
  };
}

export function workMeter(
  value: number,
  goal: number,
  label = "Work in distances per query",
): Meter {
  return { label, value, goal, max: 2.5 * goal, wants: "at most", format: whole };
}

/** A goal a little below what can be had, in whole per cent. */
export function justBelow(share: number, margin = 0.005): number {
  return Math.floor((share - margin) * 100) / 100;
}

/** The share of points whose class the others predict. */
export function accuracyOf({ points, labels = [] }: Plot, options: PredictorOptions): number {
  const predictions = borrow(KnnClassifier.fit(points, labels, options), (model) =>
    model.leaveOneOut(),
  );
  return mean(predictions, (label, row) => Number(label === labels[row])) ?? 0;
}

/** The distances that a k-d tree computes to find a point and its k neighbours, on average. */
export function workOf(points: number[][], k: number): number {
  const { stats } = borrow(KdTree.build(points, { leafSize: 4 }), (index) =>
    index.measure(points, { k: k + 1 }),
  );
  return Math.round(mean(stats.distances) ?? 0);
}

export function decisionRegions(plot: Plot, options: PredictorOptions): Regions {
  const side = 80;
  const classes = classesOf(plot);
  const predictions = borrow(KnnClassifier.fit(plot.points, plot.labels ?? [], options), (model) =>
    model.predictMany(gridOver(plot, side)),
  );
  const tone = Uint8Array.from(predictions, (label) => classes.indexOf(label as string));
  return { kind: "grid", columns: side, rows: side, tone, x: plot.axes.x, y: plot.axes.y };
}
