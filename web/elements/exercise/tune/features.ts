import { least, max, range } from "d3-array";
import { type Dice, deal, round } from "../model/dice";
import { FLIES, GROUNDED, type Plot } from "../model/figure";
import { anywhere, puffinsAt } from "../model/plots";
import type { Challenge } from "../model/task";
import { type Dial, type Dialled, remembered, tuningChallenge } from "../model/tuning";
import { counted, listed, percent } from "../model/words";
import { accuracyOf, decisionRegions, justBelow, shareMeter, workMeter, workOf } from "./meters";

export function weighTheFeatures(dice: Dice, _: unknown, revision: number): Challenge {
  const weights = [0, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1];
  return deal(() => {
    const birds = puffinsAt(
      dice,
      range(80).map(() => anywhere(dice, 2)),
    );
    const [wings, masses] = [dice.pick([2, 3, 5]), dice.pick([200, 300, 400])];
    const plot: Plot = {
      ...birds,
      points: birds.points.map(([x, y]) => [
        round(14 + (wings * x) / 10, 2),
        Math.round(300 + masses * (1 - y / 10)),
      ]),
      axes: {
        x: [14, 14 + wings],
        y: [300, 300 + masses],
        labels: ["wing (cm)", "mass (g)"],
        equal: false,
      },
    };
    const options = (weight: number): { k: number; featureWeights: number[] } => ({
      k: 5,
      featureWeights: [1, weight],
    });
    const accuracy = remembered(({ weight }: Dialled) => accuracyOf(plot, options(weight)));
    const nearBest = justBelow(max(weights, (weight) => accuracy({ weight })) ?? 0, 0.015);
    const lopsided = max([0, 0.3, 1], (weight) => accuracy({ weight })) ?? 0;
    if (lopsided > nearBest - 0.05) return false;
    // The weight that the hints lead to must pass, though luck may favour another.
    const even = least(weights, (weight) => Math.abs(weight - wings / masses)) ?? 0;
    const goal =
      revision > 1 ? Math.min(nearBest, justBelow(accuracy({ weight: even }), 0)) : nearBest;
    if (lopsided >= goal) return false;
    const balance = (weight: number): string => {
      const span = round(weight * masses, 2);
      const verdict =
        span > 4 * wings
          ? "so mass has far more say than the wing"
          : wings > 4 * span
            ? "so the wing has far more say than mass"
            : "so both are heard";
      return `At this weight, masses span ${span} and wings ${wings}, ${verdict}.`;
    };
    return tuningChallenge({
      brief: `Long wings and a light body both help a puffin fly, but this vote of five hears only the grams. Weigh mass so that ${percent(goal)} of the puffins are predicted rightly from the others.`,
      hints: [
        "Flat stripes mean that only mass counts, and upright ones that only the wing does.",
        `Wings span ${wings} cm and masses ${masses} g. Which weight comes nearest to making those two spans equal?`,
      ],
      idea: ({ weight }) => balance(weight),
      dials: [{ type: "slider", key: "weight", label: "Weight of one gram", values: weights }],
      start: { weight: 1 },
      solution: revision > 1 ? { weight: even } : undefined,
      meters: (dialled) => [shareMeter("Accuracy", accuracy(dialled), goal)],
      figure: ({ weight }) => ({ plot, regions: decisionRegions(plot, options(weight)) }),
      advise: ({ weight }, _, way) => ({
        text: `${balance(weight)} A ${way("weight") === "up" ? "larger" : "smaller"} weight reaches the goal.`,
        misconception: weight === 1 ? "scale" : undefined,
      }),
    });
  });
}

const FEATURES = ["beak", "feet", "tail", "voice", "appetite", "age", "temper"];

export function dropTheNoise(dice: Dice): Challenge {
  const dials = FEATURES.map((key): Dial => ({ type: "switch", key, label: key }));
  const switched = (isOn: (column: number) => boolean): Dialled =>
    Object.fromEntries(FEATURES.map((key, column) => [key, Number(isOn(column))]));
  return deal(() => {
    const useful = dice.order(FEATURES.length).slice(0, 2);
    if (Math.max(...useful) < 2) return false;
    const rows = range(160).map(() => FEATURES.map(() => dice.between(0.3, 9.7, 2)));
    const labels = rows.map((row) =>
      row[useful[0]] > 5 === row[useful[1]] > 5 ? FLIES : GROUNDED,
    );
    const columnsOf = (dialled: Dialled): number[] =>
      range(FEATURES.length).filter((column) => dialled[FEATURES[column]]);
    const plotOf = (columns: number[]): Plot => ({
      noun: "puffin",
      labels,
      // With fewer than two features the puffins stand in a line, or all on one spot.
      points: rows.map((row) =>
        [...columns.map((column) => row[column]), 5, 5].slice(0, Math.max(2, columns.length)),
      ),
      axes: {
        x: [0, 10],
        y: [0, 10],
        labels: [FEATURES[columns[0]] ?? "", FEATURES[columns[1]] ?? ""],
        equal: true,
      },
    });
    const result = remembered((dialled: Dialled) => {
      const plot = plotOf(columnsOf(dialled));
      return { accuracy: accuracyOf(plot, { k: 5 }), work: workOf(plot.points, 5) };
    });
    const solution = switched((column) => useful.includes(column));
    const goal = justBelow(result(solution).accuracy, 0.02);
    const budget = Math.ceil(1.2 * result(solution).work);
    return tuningChallenge({
      brief: `Some of these seven features tell whether a puffin flies, and the rest are noise. Switch features off until a vote of five is ${percent(goal)} right, within the budget of work. The picture shows the first two that are on.`,
      hints: [
        "Switch off one at a time. Losing a feature that matters tends to bring accuracy down towards a half, a coin's score.",
        "Just two features matter, and neither is any use without the other. With only those on, the picture is a chequerboard of four squares.",
      ],
      idea: "Each noisy feature had been adding chance to every distance, and another dimension for the tree to search.",
      dials,
      start: switched(() => true),
      solution,
      meters: (dialled) => [
        shareMeter("Accuracy", result(dialled).accuracy, goal),
        workMeter(result(dialled).work, budget),
      ],
      figure: (dialled) => ({ plot: plotOf(columnsOf(dialled)) }),
      advise(dialled) {
        const on = columnsOf(dialled);
        if (useful.every((column) => on.includes(column))) {
          return {
            text: `You still have ${counted(on.length - 2, "noisy feature")} on, and noise counts in a distance as much as anything else.`,
          };
        }
        const names = on.length
          ? `Only ${listed(on.map((column) => FEATURES[column]))} will not do`
          : "Nothing is left";
        return { text: `${names}: you have switched off a feature that matters.` };
      },
    });
  });
}
