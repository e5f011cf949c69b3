import { least, max, mean, range } from "d3-array";
import type { PredictorOptions, Weighting } from "puffin-trees";
import { borrow } from "../../../platform/borrow";
import { type Dice, deal } from "../model/dice";
import type { Plot } from "../model/figure";
import { fitPrices, houses, priceCurve, sizesAndPrices } from "../model/houses";
import { anywhere, puffinsAt } from "../model/plots";
import type { Challenge } from "../model/task";
import {
  type Dial,
  type Dialled,
  everySetting,
  remembered,
  tuningChallenge,
} from "../model/tuning";
import { percent } from "../model/words";
import { accuracyOf, decisionRegions, justBelow, shareMeter, workMeter, workOf } from "./meters";

const KS = [1, 3, 5, 7, 9, 11, 15, 21, 31, 45, 61];

/** Without an accuracy, the goal is nearly the best that the budget allows. */
export function tuneK(
  plot: Plot,
  wanted: { accuracy?: number; budget?: number },
): Challenge | undefined {
  const { budget } = wanted;
  const ks = KS.filter((k) => k < plot.points.length);
  const result = remembered(({ k }: Dialled) => ({
    accuracy: accuracyOf(plot, { k }),
    work: workOf(plot.points, k),
  }));
  const affordable = ks.filter((k) => result({ k }).work <= (budget ?? Infinity));
  const best = least(affordable, (k) => -result({ k }).accuracy) ?? 1;
  const goal = wanted.accuracy ?? justBelow(result({ k: best }).accuracy);
  const meters = (dialled: Dialled): ReturnType<typeof shareMeter>[] => [
    shareMeter("Accuracy", result(dialled).accuracy, goal),
    ...(budget ? [workMeter(result(dialled).work, budget)] : []),
  ];
  const start = ks.find((k) => !affordable.includes(k) || meters({ k })[0].value < goal) ?? 1;
  return tuningChallenge({
    brief: `Each ${plot.noun} in turn is hidden, and its neighbours guess its class. Choose k so that ${percent(goal)} of the guesses are right${budget ? ", within the budget of work" : ""}.`,
    hints: [
      "With a small k, an odd example can claim an island of its own. With a large one, the vote draws in strangers from far away.",
      "Go up from k = 1 a step at a time, and stop when the accuracy is high enough.",
    ],
    idea: ({ k }) =>
      k === 1
        ? "Here the nearest alone is a good enough guide."
        : "There are enough voters to overrule an odd example, and not so many that they blur the boundary.",
    dials: [{ type: "slider", key: "k", label: "k", values: ks }],
    start: { k: start },
    meters,
    figure: ({ k }) => ({ plot, regions: decisionRegions(plot, { k }) }),
    advise: (_, missed, way) => ({
      text:
        missed.wants === "at most"
          ? "Every extra neighbour has to be found."
          : way("k") === "up"
            ? "A larger k reaches the goal: more voters can overrule an odd example."
            : "A smaller k reaches the goal: distant voters blur the boundary.",
    }),
  });
}

export function chooseK(dice: Dice, _: unknown, revision: number): Challenge {
  return deal(() => {
    const plot = puffinsAt(
      dice,
      range(90).map(() => anywhere(dice, 2)),
      0.14,
    );
    const [one, three, ...more] = KS.slice(0, 7).map((k) => accuracyOf(plot, { k }));
    const best = max(more) ?? 0;
    if (!(best > one + 0.08 && best > three + 0.03)) return false;
    // The first lesson has no index yet, and so no work to save.
    return tuneK(plot, revision > 1 ? {} : { budget: workOf(plot.points, 15) });
  });
}

export function smoothThePrices(dice: Dice, _: unknown, revision: number): Challenge {
  // The third lesson has no index yet either.
  const hasBudget = revision === 1;
  const allowed = hasBudget ? " within the budget" : "";
  const weightings: Weighting[] = ["uniform", "inverse", "inverse-square"];
  const dials: Dial[] = [
    { type: "slider", key: "k", label: "k", values: [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48] },
    {
      type: "options",
      key: "weighting",
      label: "Each neighbour's say",
      options: ["equal", "1 ÷ distance", "1 ÷ distance²"],
    },
  ];
  const optionsOf = ({ k, weighting }: Dialled): PredictorOptions => ({
    k,
    weighting: weightings[weighting],
  });
  return deal(() => {
    const bend = dice.whole(110, 180);
    const points = range(70).map(() => {
      const size = dice.between(45, 245, 2);
      return [
        size,
        Math.round(285 + (130 * (size - bend)) / (25 + Math.abs(size - bend)) + dice.scatter(38)),
      ];
    });
    const { sizes, prices } = sizesAndPrices(points);
    const error = remembered((dialled: Dialled) => {
      const estimates = borrow(fitPrices(points, optionsOf(dialled)), (model) =>
        model.leaveOneOut(),
      );
      return (
        Math.round(
          10 * (mean(estimates, (price, row) => Math.abs((price as number) - prices[row])) ?? 0),
        ) / 10
      );
    });
    const budget = workOf(sizes, 16);
    const solution = least(
      everySetting(dials).filter(({ k }) => k <= 16),
      error,
    ) as Dialled;
    const goal = Math.ceil(2 * error(solution) + 0.5) / 2;
    if (solution.k < 6 || error({ k: 3, weighting: 0 }) <= goal) return false;
    const plot = houses(points);
    const canBeEqual = everySetting(dials).some(
      (dialled) =>
        dialled.weighting === 0 && (!hasBudget || dialled.k <= 16) && error(dialled) <= goal,
    );
    return tuningChallenge({
      brief: `Each house in turn is hidden and valued from the others. Get the mean error down to ${goal} thousand${hasBudget ? ", within the budget of work" : ""}.`,
      hints: [
        "A jagged line is following luck. A flat one has stopped following anything.",
        canBeEqual
          ? "These prices are noisy, so give each neighbour an equal say, and raise k a step at a time."
          : `With equal says, no k${allowed} is quite enough here. Favour the nearer sales, and raise k a step at a time.`,
      ],
      idea: "Averaging several sales cancels their luck, while they are still near enough to follow the bend.",
      dials,
      start: { k: 1, weighting: 0 },
      solution,
      meters: (dialled) => [
        {
          label: "Mean error",
          value: error(dialled),
          goal,
          max: 2 * goal,
          wants: "at most",
          format: (value) => value.toFixed(1),
        },
        ...(hasBudget ? [workMeter(workOf(sizes, dialled.k), budget)] : []),
      ],
      figure: (dialled) => ({ plot, regions: priceCurve(points, optionsOf(dialled)) }),
      advise: (_, missed, way) => ({
        text:
          missed.label !== "Mean error"
            ? "Every extra neighbour has to be found."
            : {
                up: "A larger k reaches the goal: more sales cancel more of their luck.",
                down: "A smaller k reaches the goal: it averages houses that are nearer in size.",
                none: `No k${allowed} reaches the goal while the neighbours have this say. Change that.`,
              }[way("k") ?? "none"],
      }),
    });
  });
}
