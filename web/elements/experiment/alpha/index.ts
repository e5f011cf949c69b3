import { max } from "d3-array";
import type { SceneInput } from "../../../scene";
import { caseScene } from "../charts/case";
import { type Axis, formula, INDEXES, meanOf, summarise, where } from "../charts/chart";
import { lineChart } from "../charts/lines";
import { amount, percent, short, times } from "../charts/numbers";
import { STEP_DEFINED, sentences } from "../charts/wording";
import { menu, slider } from "../choices";
import { type Experiment, figure } from "../experiment";
import { evenPoints } from "../size/measure";
import { ALPHAS, type AlphaSettings, byAlpha, LEAF_SIZE, QUERIES } from "./measure";

const LARGEST = Math.max(...ALPHAS);
/** The value that the captions speak of. */
const TOLD = 2;
const x: Axis = { label: "alpha", domain: [1, LARGEST] };

function sceneOf(
  { points, dimensions, k }: AlphaSettings,
  { alpha, seed }: { alpha: number; seed: number },
  query: number,
): SceneInput {
  const index = { kind: "kd", leafSize: LEAF_SIZE, alpha } as const;
  return caseScene(evenPoints(points, dimensions, seed), query, index, k);
}

const work = figure({
  name: "work",
  title: "The work saved",
  measurement: byAlpha,
  draw(rows, settings, { open }) {
    const over = (y: (row: (typeof rows)[number]) => number) =>
      summarise(
        rows,
        (row) => row.alpha,
        y,
        (row) => sceneOf(settings, row, row.example),
      );
    const exact = (repeat: number): number => meanOf(rows, "steps", { alpha: 1, repeat });
    const series = [
      { label: "recall", color: "neighbor", points: over((row) => row.recall) },
      { ...INDEXES.kd, label: "work", points: over((row) => row.steps / exact(row.repeat)) },
    ] as const;
    const y: Axis = { label: "Share of the exact search’s", domain: [0, 1], format: percent };
    return lineChart({ x, y, series }, open);
  },
  caption(rows) {
    const [exact, eased] = [1, TOLD].map((alpha) => meanOf(rows, "steps", { alpha }));
    return `${STEP_DEFINED} The exact search, at alpha = 1, takes ${amount(exact)} steps a query. At
      alpha = ${TOLD} it takes ${amount(eased)}, which saves ${percent(1 - eased / exact)} of the work,
      and finds ${percent(meanOf(rows, "recall", { alpha: TOLD }))} of the true neighbours. That
      share is the recall, and alpha promises nothing about it.`;
  },
});

const error = figure({
  name: "error",
  title: "The error allowed, and the error made",
  measurement: byAlpha,
  draw(rows, settings, { open }) {
    const over = (column: "meanRatio" | "worstRatio", example: "example" | "worstExample") =>
      summarise(
        rows,
        (row) => row.alpha,
        (row) => row[column],
        (row) => sceneOf(settings, row, row[example]),
      );
    const series = [
      formula("guarantee", ALPHAS, (alpha) => alpha, "ink"),
      { label: `worst of ${QUERIES}`, color: "missed", points: over("worstRatio", "worstExample") },
      { ...INDEXES.kd, label: "mean", points: over("meanRatio", "example") },
    ] as const;
    const y: Axis = {
      label: "Distance found ÷ true distance",
      domain: [1, LARGEST],
      format: (ratio) => `${short(ratio)}×`,
      exact: (ratio) => `${ratio.toFixed(3)}×`,
    };
    return lineChart({ x, y, series }, open);
  },
  caption(rows) {
    const told = where(rows, { alpha: TOLD });
    const [usual, worst] = [meanOf(told, "meanRatio"), max(told, (row) => row.worstRatio) ?? 1];
    return sentences(
      `At alpha = ${TOLD}, an answer may be twice as far away as the true neighbour. On average it
        was ${percent(usual - 1)} farther, and the worst of all ${amount(told.length * QUERIES)}
        queries was ${times(worst)} as far.`,
      worst <= TOLD && "The guarantee held for every query.",
      usual < 1.25 && "The usual answer is far inside it.",
    );
  },
});

export const experiment: Experiment<AlphaSettings> = {
  settings: {
    points: menu("Points", [2 ** 10, 2 ** 13, 2 ** 16], 2 ** 13),
    dimensions: menu("Dimensions", [2, 4, 8, 12, 16], 8),
    k: slider("Neighbours, k", [1, 2, 5, 10, 20], 1),
  },
  size: ({ points, dimensions }) => 2 * points * dimensions,
  figures: [work, error],
};
