import { caseScene } from "../charts/case";
import { INDEXES, meanOf, summarise, where } from "../charts/chart";
import { lineChart } from "../charts/lines";
import { amount, percent, whole } from "../charts/numbers";
import { intrinsicChoice, menu, slider } from "../choices";
import { type Experiment, figure } from "../experiment";
import { doublings } from "../measuring/sample";
import { byDimension, DIMENSIONS, type DimensionSettings, spreadPoints } from "./measure";

const MOST = Math.max(...DIMENSIONS);

const work = figure({
  name: "work",
  title: "The work of one search, as dimensions are added",
  measurement: byDimension,
  draw: (rows, { points, intrinsic, leaf }, { open }) =>
    lineChart(
      {
        x: { label: "Dimensions, d", domain: [0, MOST], ticks: [1, 4, 8, 12, 16, 20, 24, 28, 32] },
        y: { label: "Distances per query", scale: "log", domain: [1, points * 1.5], exact: amount },
        marker: { x: Math.log2(points), label: "N = 2ᵈ" },
        series: (["brute", "ball", "kd"] as const).map((kind) => ({
          ...INDEXES[kind],
          points: summarise(
            where(rows, { index: kind }),
            (row) => row.dimensions,
            (row) => row.distances,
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
  caption(rows, { points, intrinsic }) {
    const cost = (index: string, dimensions: number): number =>
      meanOf(rows, "distances", { index, dimensions });
    const [kd, ball] = [cost("kd", MOST), cost("ball", MOST)];
    if (intrinsic !== "all") {
      return `The ${whole(points)} points lie on a flat ${intrinsic}-dimensional sheet, turned at
        random inside the space. In ${MOST} dimensions the k-d tree computes ${amount(kd)} distances
        a query (${percent(kd / points)} of the points) and the ball tree ${amount(ball)}, against
        ${amount(cost("kd", intrinsic))} and ${amount(cost("ball", intrinsic))} in ${intrinsic}
        dimensions. What counts most is the dimension of the data, not that of the space round it.`;
    }
    const marked = Math.log2(points);
    const half = DIMENSIONS.find((dimensions) => cost("kd", dimensions) > points / 2);
    const behind = DIMENSIONS.filter(
      (dimensions) => cost("ball", dimensions) > cost("kd", dimensions),
    );
    const ballVerdict =
      behind.length > DIMENSIONS.length / 2
        ? "The ball tree is often said to cope better, but on evenly spread points it does not"
        : "The ball tree keeps up";
    return `From 2 to 8 dimensions, each new one multiplies the k-d tree’s work by about
      ${amount((cost("kd", 8) / cost("kd", 2)) ** (1 / 6))}. At d = ${marked}, where N = 2ᵈ, it
      looks at ${percent(cost("kd", marked) / points)} of the ${whole(points)} points${
        half ? `, and by d = ${half} at more than half` : ""
      }. The curve flattens only because it cannot pass N. ${ballVerdict}: at d = ${marked} it looks
      at ${percent(cost("ball", marked) / points)}.`;
  },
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
