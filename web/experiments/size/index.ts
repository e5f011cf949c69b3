import { caseScene } from "../charts/case";
import {
  type Axis,
  formula,
  INDEXES,
  meanOf,
  type Series,
  summarise,
  where,
} from "../charts/chart";
import { lineChart } from "../charts/lines";
import { amount, percent, times, whole } from "../charts/numbers";
import { menu, slider } from "../choices";
import { type Experiment, figure } from "../experiment";
import type { RowsOf } from "../measuring/measurement";
import { doublings } from "../measuring/sample";
import { evenPoints, growth, type SizeSettings, SMALLEST } from "./measure";

type Rows = RowsOf<typeof growth>;

/** The captions compare the largest set with this one. */
const SMALL = 128;

export function pointsAxis(least: number, most: number): Axis {
  return { label: "Points, N", scale: "log", domain: [least, most], exact: whole };
}

function seriesOf(
  rows: Rows,
  settings: SizeSettings,
): Record<"brute" | "distances" | "nodes" | "log", Series> {
  const { points: most, dimensions, leaf, k } = settings;
  const counts = (kind: "kd" | "brute", count: "distances" | "nodes") =>
    summarise(
      where(rows, { index: kind }),
      (row) => row.points,
      (row) => row[count],
      ({ points, seed, example }) =>
        caseScene(evenPoints(points, dimensions, seed), example, { kind, leafSize: leaf }, k),
    );
  const { color } = INDEXES.kd;
  return {
    brute: { ...INDEXES.brute, points: counts("brute", "distances") },
    distances: { label: "k-d distances", color, points: counts("kd", "distances") },
    nodes: { label: "k-d nodes", color, dashed: true, points: counts("kd", "nodes") },
    log: formula("log₂ N", doublings(SMALLEST, most), Math.log2),
  };
}

const work = figure({
  name: "work",
  title: "The tree beside brute force",
  measurement: growth,
  draw(rows, settings, { open }) {
    const { brute, nodes, log, distances } = seriesOf(rows, settings);
    const x = pointsAxis(SMALLEST, settings.points);
    const y: Axis = {
      label: "Inspections per query",
      scale: "log",
      domain: [1, settings.points],
      exact: amount,
    };
    return lineChart({ x, y, series: [brute, nodes, log, distances] }, open);
  },
  caption(rows, { points }) {
    const tree = (count: "distances" | "nodes", size: number): number =>
      meanOf(rows, count, { index: "kd", points: size });
    const total = (size: number): number => tree("distances", size) + tree("nodes", size);
    const brute = meanOf(rows, "distances", { index: "brute", points });
    return `Among ${whole(points)} points, brute force computes ${whole(brute)} distances a query.
      The k-d tree visits ${amount(tree("nodes", points))} nodes and computes
      ${amount(tree("distances", points))}, or ${percent(tree("distances", points) / brute)} as many.
      That is ${times(total(points) / total(SMALL))} its work among ${SMALL} points, for
      ${times(points / SMALL)} the data.`;
  },
});

const closeUp = figure({
  name: "growth",
  title: "The tree alone, close up",
  measurement: growth,
  draw(rows, settings, { open }) {
    const { nodes, log, distances } = seriesOf(rows, settings);
    const x = pointsAxis(SMALLEST, settings.points);
    const y: Axis = { label: "Inspections per query", domain: [0, undefined], exact: amount };
    return lineChart({ x, y, series: [nodes, log, distances] }, open);
  },
  caption(rows, { points }) {
    const late = (count: "distances" | "nodes", back: number): number =>
      meanOf(rows, count, { index: "kd", points: points / 2 ** back });
    const added = (late("nodes", 0) - late("nodes", 4)) / 4;
    const [before, after] = [late("distances", 4), late("distances", 0)];
    const verdict =
      after / before < 1.25
        ? "The logarithm is the walk down the tree: the distances computed at the bottom hardly grow"
        : "There are not yet enough points for the dimension, so the distances computed are still climbing";
    return `On these axes, log N is a straight line that rises by 1 at each doubling. Each of the
      last four doublings added about ${amount(added)} to the nodes visited. ${verdict}
      (${amount(before)} to ${amount(after)}).`;
  },
});

export const experiment: Experiment<SizeSettings> = {
  settings: {
    points: menu("Points, up to", [2 ** 13, 2 ** 15, 2 ** 17, 2 ** 20], 2 ** 17),
    dimensions: menu("Dimensions", [1, 2, 3, 4, 8, 16], 2),
    leaf: slider("Leaf size", doublings(1, 32), 4),
    k: slider("Neighbours, k", [1, 2, 5, 10, 20], 1),
  },
  size: ({ points, dimensions }) => points * dimensions,
  figures: [work, closeUp],
};
