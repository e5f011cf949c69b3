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
import { STEP_DEFINED, sentences } from "../charts/wording";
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

/** The close-up's caption compares the last two stretches of this many doublings. */
const STRETCH = 4;

type Count = "steps" | "distances" | "nodes";

function seriesOf(rows: Rows, settings: SizeSettings): Record<"brute" | Count | "log", Series> {
  const { points: most, dimensions, leaf, k } = settings;
  const counts = (kind: "kd" | "brute", count: Count) =>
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
    steps: { ...INDEXES.kd, points: counts("kd", "steps") },
    nodes: { label: "k-d nodes", color, dashed: true, points: counts("kd", "nodes") },
    distances: { label: "k-d distances", color, points: counts("kd", "distances") },
    log: formula("log₂ N", doublings(SMALLEST, most), Math.log2),
  };
}

function treeCost(rows: Rows, count: Count, points: number): number {
  return meanOf(rows, count, { index: "kd", points });
}

const work = figure({
  name: "work",
  title: "The tree beside brute force",
  measurement: growth,
  draw(rows, settings, { open }) {
    const { brute, steps, log } = seriesOf(rows, settings);
    const x = pointsAxis(SMALLEST, settings.points);
    const y: Axis = {
      label: "Steps per query",
      scale: "log",
      domain: [1, settings.points],
      exact: amount,
    };
    return lineChart({ x, y, series: [brute, steps, log] }, open);
  },
  caption(rows, { points }) {
    const steps = treeCost(rows, "steps", points);
    const brute = meanOf(rows, "distances", { index: "brute", points });
    return `${STEP_DEFINED} Among ${whole(points)} points, brute force computes ${whole(brute)} distances
      a query. The k-d tree takes ${amount(steps)} steps, or ${percent(steps / brute)} as
      many. That is ${times(steps / treeCost(rows, "steps", SMALL))} its work among ${SMALL}
      points, for ${times(points / SMALL)} the data.`;
  },
});

const closeUp = figure({
  name: "growth",
  title: "The tree alone, close up",
  measurement: growth,
  draw(rows, settings, { open }) {
    const { steps, nodes, log, distances } = seriesOf(rows, settings);
    const x = pointsAxis(SMALLEST, settings.points);
    const y: Axis = { label: "Steps per query", domain: [0, undefined], exact: amount };
    return lineChart(
      { x, y, series: [{ ...steps, label: "together", color: "ink" }, nodes, distances, log] },
      open,
    );
  },
  caption(rows, { points, dimensions }) {
    const sizes = [2, 1, 0].map((back) => points / 2 ** (back * STRETCH));
    const [first, middle, last] = sizes.map((size) => treeCost(rows, "steps", size));
    const [before, after] = sizes.slice(1).map((size) => treeCost(rows, "distances", size));
    const [early, late] = [middle - first, last - middle];
    // The 2 steps allow for chance in a curve that is almost flat.
    const bends = late > 1.25 * early + 2;
    const steep = late > 4 * STRETCH;
    const walk = after < 1.25 * before && after - before < late / 2;
    return sentences(
      `On these axes a logarithm is a straight line. The tree takes ${amount(first)} steps among
        ${whole(sizes[0])} points, ${amount(middle)} among ${whole(sizes[1])} and ${amount(last)}
        among ${whole(points)}.`,
      bends && "The curve bends upwards, so at these sizes the growth is not logarithmic.",
      steep && !bends && "The curve hardly bends upwards, if at all, but it is steep.",
      steep &&
        `Between the last two sizes it climbs ${times(late / STRETCH)} as steeply as log₂ N.`,
      (bends || steep) &&
        points <= 16 * 2 ** dimensions &&
        `A tree needs far more points than 2ᵈ, which here is ${whole(2 ** dimensions)}.`,
      !bends && !steep && "That slow rise is logarithmic growth.",
      !bends &&
        !steep &&
        walk &&
        `It comes from the longer walk through the nodes: between the last two sizes, the distances
          computed ${amount(before) === amount(after) ? "stay at" : `go only from ${amount(before)} to`} ${amount(after)}.`,
    );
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
