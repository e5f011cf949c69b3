import { groups } from "d3-array";
import { counted } from "../../../platform/words";
import { caseScene } from "../charts/case";
import { meanOf, pointOf, where } from "../charts/chart";
import { lineChart } from "../charts/lines";
import { amount, percent, whole } from "../charts/numbers";
import { sentences } from "../charts/wording";
import { figure } from "../experiment";
import {
  BUDGETS,
  FOREST_K,
  FOREST_LEAF,
  FOREST_SIZES,
  forests,
  POINTS,
  sheetPoints,
} from "./measure";

const LOOKS = [
  { color: "index-rp", dashed: true },
  { color: "index-rp" },
  { color: "ink" },
] as const;
/** The budget that the caption speaks of. */
const TOLD = 64;

export const forestFigure = figure({
  name: "forest",
  title: "A forest’s recall against its work",
  wide: true,
  measurement: forests,
  draw: (rows, { intrinsic }, { open }) =>
    lineChart(
      {
        x: {
          label: "Distances per query",
          scale: "log",
          ticks: BUDGETS,
          domain: [14, 1100],
          format: whole,
        },
        y: { label: `Recall of the nearest ${FOREST_K}`, domain: [0, 1], format: percent },
        legend: true,
        series: FOREST_SIZES.map((trees, at) => ({
          label: counted(trees, "tree"),
          ...LOOKS[at],
          points: groups(where(rows, { trees }), (row) => row.budget).map(([budget, same]) =>
            pointOf(
              same,
              (row) => row.distances,
              (row) => row.recall,
              ({ seed, example }) => {
                const index = { kind: "rp", trees, leafSize: FOREST_LEAF, budget, seed } as const;
                return caseScene(sheetPoints(intrinsic, seed), example, index, FOREST_K);
              },
            ),
          ),
        })),
      },
      open,
    ),
  caption(rows) {
    const [few, many] = [FOREST_SIZES[0], Math.max(...FOREST_SIZES)];
    const at = (column: "recall" | "distances" | "nodes", trees: number, budget = TOLD): number =>
      meanOf(rows, column, { trees, budget });
    const enough = BUDGETS.find((budget) => at("recall", many, budget) >= 0.9);
    const work = enough && at("distances", many, enough);
    return sentences(
      `With a budget of ${TOLD} distances, one tree finds ${percent(at("recall", few))} of the
        ${FOREST_K} nearest points and ${many} trees find ${percent(at("recall", many))}. On the way
        they visit ${amount(at("nodes", few))} and ${amount(at("nodes", many))} nodes.`,
      at("recall", many) - at("recall", few) > 0.02
        ? "A neighbour that one tree cuts off from the query, another may keep beside it."
        : "At that budget, more trees add next to nothing.",
      work
        ? `The larger forest has reached 90% by ${amount(work)} distances, which is
          ${percent(work / POINTS)} of the points.`
        : "No budget here takes the larger forest to 90%.",
    );
  },
});
