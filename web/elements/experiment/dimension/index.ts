import { caseScene } from "../charts/case";
import { INDEXES, meanOf, summarise, where } from "../charts/chart";
import { lineChart } from "../charts/lines";
import { amount, percent, whole } from "../charts/numbers";
import { STEP_DEFINED, sentences } from "../charts/wording";
import { intrinsicChoice, menu, slider } from "../choices";
import { type Experiment, figure } from "../experiment";
import type { RowsOf } from "../measuring/measurement";
import { doublings } from "../measuring/sample";
import { byDimension, DIMENSIONS, type DimensionSettings, spreadPoints } from "./measure";

const MOST = Math.max(...DIMENSIONS);

type Rows = RowsOf<typeof byDimension>;

/** A scan counts itself as one node, which is no work. */
const WORK = { brute: "distances", ball: "steps", kd: "steps" } as const;

function stepsIn(rows: Rows, index: "kd" | "ball"): (dimensions: number) => number {
  return (dimensions) => meanOf(rows, "steps", { index, dimensions });
}

function filledCaption(rows: Rows, points: number): string {
  const [kd, ball] = [stepsIn(rows, "kd"), stepsIn(rows, "ball")];
  const [distances, nodes] = (["distances", "nodes"] as const).map((count) =>
    meanOf(rows, count, { index: "kd", dimensions: MOST }),
  );
  const marked = Math.log2(points);
  const overtaken = DIMENSIONS[DIMENSIONS.findLastIndex((d) => kd(d) <= points) + 1];
  const behind = DIMENSIONS.filter((d) => ball(d) > kd(d)).length;
  return sentences(
    `${STEP_DEFINED} From 2 to 8 dimensions, each new one multiplies the k-d tree’s steps by about
      ${amount((kd(8) / kd(2)) ** (1 / 6))}. At d = ${marked}, where N = 2ᵈ, it takes
      ${percent(kd(marked) / points)} as many as brute force.`,
    overtaken !== undefined && `From d = ${overtaken} it takes more than brute force.`,
    `At d = ${MOST} it computes ${amount(distances)} distances and visits ${amount(nodes)} nodes.`,
    distances > 0.95 * points &&
      "The curve levels off only because there is little left to look at.",
    nodes > distances &&
      `With leaves this small the work has moved into the nodes, and the count flatters the tree:
        a node tests two boxes, and each test is as hard as a distance.`,
    `The ball tree is often said to cope better; here it takes more steps than the k-d tree at
      ${behind} of the ${DIMENSIONS.length} values of d.`,
  );
}

function sheetCaption(rows: Rows, points: number, intrinsic: number): string {
  const [kd, ball] = [stepsIn(rows, "kd"), stepsIn(rows, "ball")];
  return sentences(
    `${STEP_DEFINED} The ${whole(points)} points lie on a flat ${intrinsic}-dimensional sheet, turned
      at random inside the space. In ${MOST} dimensions the k-d tree takes ${amount(kd(MOST))} steps a
      query and the ball tree ${amount(ball(MOST))}, against ${amount(kd(intrinsic))} and
      ${amount(ball(intrinsic))} in ${intrinsic} dimensions.`,
    [kd, ball].every((tree) => tree(MOST) < 2 * tree(intrinsic)) &&
      `The added dimensions do not even double the steps: what counts most is the dimension of the
        data, not that of the space round it.`,
  );
}

const work = figure({
  name: "work",
  title: "The work of one search, as dimensions are added",
  measurement: byDimension,
  draw: (rows, { points, intrinsic, leaf }, { open }) =>
    lineChart(
      {
        x: { label: "Dimensions, d", domain: [0, MOST], ticks: [1, 4, 8, 12, 16, 20, 24, 28, 32] },
        y: { label: "Steps per query", scale: "log", domain: [1, points * 1.5], exact: amount },
        marker: { x: Math.log2(points), label: "N = 2ᵈ" },
        series: (["brute", "ball", "kd"] as const).map((kind) => ({
          ...INDEXES[kind],
          points: summarise(
            where(rows, { index: kind }),
            (row) => row.dimensions,
            (row) => row[WORK[kind]],
            ({ dimensions, seed, example }) =>
              caseScene(spreadPoints(points, dimensions, intrinsic, seed), example, {
                kind,
                leafSize: leaf,
              }),
          ),
        })),
      },
      open,
    ),
  caption: (rows, { points, intrinsic }) =>
    intrinsic === "all" ? filledCaption(rows, points) : sheetCaption(rows, points, intrinsic),
});

export const experiment: Experiment<DimensionSettings> = {
  settings: {
    intrinsic: intrinsicChoice,
    points: menu("Points, N", [2 ** 8, 2 ** 10, 2 ** 12, 2 ** 14, 2 ** 16], 2 ** 12),
    leaf: slider("Leaf size", doublings(1, 32), 8),
  },
  size: ({ points }) => points * MOST,
  figures: [work],
};
