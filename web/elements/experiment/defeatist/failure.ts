import { sort } from "d3-array";
import { caseScene } from "../charts/case";
import { type Chart, INDEXES, meanOf, summarise, where } from "../charts/chart";
import { panels } from "../charts/lines";
import { amount, percent, whole } from "../charts/numbers";
import { clearlyBelow } from "../charts/wording";
import { figure } from "../experiment";
import {
  DIMENSIONS,
  failures,
  POINTS,
  SWEEPS,
  type Swept,
  sheetPoints,
  TREE_KINDS,
} from "./measure";
import { sceneIndex } from "./trees";

const LABELS: Record<Swept, string> = {
  leaf: "Leaf size",
  k: "Neighbours, k",
  intrinsic: "Intrinsic dimension",
};

export const failureFigure = figure({
  name: "failure",
  title: "How often one leaf is not enough",
  wide: true,
  measurement: failures,
  draw(rows, settings, { open }) {
    const chart = (swept: Swept): Chart => {
      const ticks = SWEEPS[swept];
      return {
        x: {
          label: LABELS[swept],
          scale: "log",
          domain: [ticks[0], ticks.at(-1)],
          ticks,
          format: whole,
        },
        y: { label: "Searches that fail", domain: [0, 1], format: percent },
        marker: { x: settings[swept], label: "" },
        series: TREE_KINDS.map((index) => ({
          ...INDEXES[index],
          points: summarise(
            where(rows, { swept, index }),
            (row) => row[swept],
            (row) => row.failed,
            ({ leaf, k, intrinsic, seed, example }) => {
              const tree = { ...sceneIndex(index, { ...settings, leaf }, seed), defeatist: true };
              return caseScene(sheetPoints(intrinsic, seed), example, tree, k);
            },
          ),
        })),
      };
    };
    return panels((["leaf", "k", "intrinsic"] as const).map(chart), open);
  },
  caption(rows, settings) {
    const at = (column: "failed" | "distances", index: "kd" | "rp"): number =>
      meanOf(rows, column, { swept: "leaf", leaf: settings.leaf, index });
    const ends = (swept: Swept): string =>
      [SWEEPS[swept][0], SWEEPS[swept].at(-1)]
        .map((value) => percent(meanOf(rows, "failed", { swept, [swept]: value, index: "rp" })))
        .join(" to ");
    const [better, worse] = sort(TREE_KINDS, (index) => at("failed", index));
    const verdict = clearlyBelow(at("failed", better), at("failed", worse), 0.02)
      ? `the ${INDEXES[better].label} fails less`
      : "neither has a clear lead";
    return `A defeatist search scans the query’s own leaf and stops; it fails if a true neighbour
      lies elsewhere. Here ${whole(POINTS)} points in ${DIMENSIONS} dimensions have an intrinsic
      dimension of ${settings.intrinsic}. At the marked settings the k-d tree fails
      ${percent(at("failed", "kd"))} of the time and the random projection (RP) tree
      ${percent(at("failed", "rp"))}, from leaves that hold ${amount(at("distances", "kd"))} and
      ${amount(at("distances", "rp"))} points: ${verdict}.
      Across the three panels, the RP tree’s failures go from ${ends("leaf")} as leaves grow, from
      ${ends("k")} as k does, and from ${ends("intrinsic")} with the intrinsic dimension.`;
  },
});
