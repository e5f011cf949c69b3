import type { SceneInput } from "../../../scene";
import { caseScene } from "../charts/case";
import { type Axis, formula, meanOf, summarise } from "../charts/chart";
import { lineChart } from "../charts/lines";
import { percent, short, times, whole } from "../charts/numbers";
import { clearlyBelow, sentences } from "../charts/wording";
import { intrinsicChoice, menu, slider } from "../choices";
import { type Experiment, figure } from "../experiment";
import type { RowsOf } from "../measuring/measurement";
import {
  ARMS,
  byNoise,
  byWeight,
  type CurseSettings,
  contrast,
  DIMENSIONS,
  NOISE_COUNTS,
  noisySpiral,
  WEIGHTS,
  weightsFor,
} from "./measure";

const MOST_DIMENSIONS = Math.max(...DIMENSIONS);
const MOST_NOISE = Math.max(...NOISE_COUNTS);

const distances = figure({
  name: "contrast",
  title: "The nearest point and the farthest",
  wide: true,
  measurement: contrast,
  draw(rows) {
    const over = (column: "nearest" | "farthest") =>
      summarise(
        rows,
        (row) => row.dimensions,
        (row) => row[column],
      );
    return lineChart({
      x: { label: "Dimensions, d", scale: "log", domain: [1, MOST_DIMENSIONS], ticks: DIMENSIONS },
      y: { label: "Distance ÷ mean distance", domain: [0, 2.5], format: short },
      series: [
        { label: "farthest", color: "index-kd", points: over("farthest") },
        formula("mean", DIMENSIONS, () => 1),
        { label: "nearest", color: "neighbor", points: over("nearest") },
      ],
    });
  },
  caption(rows, { points, intrinsic }) {
    const [low, middle, high] = [2, 16, MOST_DIMENSIONS].map(
      (dimensions) =>
        meanOf(rows, "farthest", { dimensions }) / meanOf(rows, "nearest", { dimensions }),
    );
    return sentences(
      `In 2 dimensions, the farthest of ${whole(points)} points is ${times(low)} as far from a query
        as the nearest. In 16 it is ${times(middle)} as far, and in ${MOST_DIMENSIONS},
        ${times(high)}.`,
      high < 1.5 && "When every point is about equally far, “nearest” says little.",
      intrinsic !== "all" &&
        Math.abs(high / middle - 1) < 0.05 &&
        `Once the space has room for the ${intrinsic}-dimensional sheet, more dimensions change
          nothing: the curse follows the data’s own dimension.`,
    );
  },
});

function accuracyChart(
  rows: RowsOf<typeof byNoise>,
  { points, k }: CurseSettings,
  column: "noise" | "weight",
  x: Axis,
  open: (scene: SceneInput) => void,
) {
  const measured = summarise(
    rows,
    (row) => row[column],
    (row) => row.accuracy,
    ({ noise, weight, seed }) => ({
      ...caseScene(noisySpiral(points, noise, seed), 0, "kd", k),
      target: "group",
      featureWeights: weightsFor(noise, weight),
    }),
  );
  const series = [
    { label: "k-NN", color: "neighbor", points: measured },
    formula("chance", column === "noise" ? NOISE_COUNTS : WEIGHTS, () => 1 / ARMS),
  ] as const;
  const y: Axis = { label: "Points classified correctly", domain: [0.4, 1], format: percent };
  return lineChart({ x, y, series }, open);
}

const noise = figure({
  name: "noise",
  title: "Adding features that mean nothing",
  measurement: byNoise,
  draw(rows, settings, { open }) {
    const ticks = [0, 1, 2, 4, 8, 16, 32];
    const x: Axis = { label: "Noise features", scale: "sqrt", domain: [0, MOST_NOISE], ticks };
    return accuracyChart(rows, settings, "noise", x, open);
  },
  caption(rows, { k }) {
    const [clean, some, most] = [0, 4, MOST_NOISE].map((noise) =>
      meanOf(rows, "accuracy", { noise }),
    );
    return sentences(
      `Two features tell which arm of a spiral a point is on, and a vote of ${k} is right
        ${percent(clean)} of the time. Those two stay as they are while random features are added.
        With 4 of them the score is ${percent(some)}, and with ${MOST_NOISE} it is ${percent(most)}.
        A coin would score ${percent(1 / ARMS)}.`,
      clearlyBelow(most, clean) && "The noise drowns the two features that matter.",
    );
  },
});

const weights = figure({
  name: "weights",
  title: "Turning their weights down",
  measurement: byWeight,
  draw(rows, settings, { open }) {
    const x: Axis = {
      label: "Weight of the noise, from full to none",
      domain: [1, 0],
      format: short,
    };
    return accuracyChart(rows, settings, "weight", x, open);
  },
  caption(rows, settings) {
    const [full, half, tenth, none] = [1, 0.5, 0.1, 0].map((weight) =>
      meanOf(rows, "accuracy", { weight }),
    );
    return sentences(
      `With ${settings.noise} noise features at full weight, the score is ${percent(full)}. At half
        weight it is ${percent(half)}, at a tenth ${percent(tenth)}, and at none ${percent(none)}.`,
      clearlyBelow(full, none)
        ? "The information was there all along; the distance had stopped listening to it."
        : "At these settings, silencing the noise wins little back.",
    );
  },
});

export const experiment: Experiment<CurseSettings> = {
  settings: {
    points: menu("Points", [125, 250, 500, 1000, 2000], 500),
    intrinsic: intrinsicChoice,
    k: slider("Neighbours, k", [1, 3, 5, 9, 15], 5),
    noise: slider("Noise to turn down", [2, 4, 8, 16, 32], 8),
  },
  size: ({ points }) => points * MOST_DIMENSIONS,
  figures: [distances, noise, weights],
};
