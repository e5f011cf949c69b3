import { mean } from "d3-array";
import { generate, KdTree, RpForest } from "puffin-trees";
import { searchOptions } from "../../engine/index-plan";
import type { IndexSettings } from "../../scene/schema";
import { type Dice, deal } from "../model/dice";
import { anywhere, dots, rowsOf } from "../model/plots";
import type { Challenge } from "../model/task";
import { borrowing, buildIndex, search, searchFigure, settingsOf } from "../model/trees";
import { type Dialled, remembered, tuningChallenge } from "../model/tuning";
import { percent, whole } from "../model/words";
import { generatedWorkload, outcomeOf, sampleFigure, type Workload } from "../model/workload";
import { justBelow, shareMeter, workMeter } from "./meters";

export function sizeTheLeaves(dice: Dice): Challenge {
  return deal(() => {
    const plot = dots(rowsOf(generate({ shape: "even", count: 512, seed: dice.seed() })));
    const cost = remembered(({ leafSize }: Dialled) => {
      const { stats } = borrowing(KdTree.build(plot.points, { leafSize }), (index) =>
        index.measure(plot.points, { k: 4 }),
      );
      return {
        nodes: Math.round(mean(stats.nodes) ?? 0),
        distances: Math.round(mean(stats.distances) ?? 0),
      };
    });
    const solution = { leafSize: dice.pick([4, 8, 16, 32]) };
    const [nodes, distances] = [
      cost(solution).nodes + 1,
      Math.ceil(1.15 * cost(solution).distances),
    ];
    const query = anywhere(dice);
    return tuningChallenge({
      brief: `All 512 points want their neighbours, which would cost brute force ${whole(512 * 511)} distances. A tree pays in two ways: nodes entered and distances computed. Choose a leaf size that keeps both within budget.`,
      hints: [
        "Every point in a leaf is measured, so large leaves waste distances.",
        "Small leaves make a tall tree, with many nodes to enter. Move until the two meters balance.",
      ],
      idea: `That is about ${whole(512 * cost(solution).distances)} distances in all. Real libraries choose leaves of a few dozen, as scanning one is cheap.`,
      dials: [
        {
          type: "slider",
          key: "leafSize",
          label: "Leaf size",
          values: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512],
        },
      ],
      start: { leafSize: 512 },
      solution,
      meters: (dialled) => [
        workMeter(cost(dialled).distances, distances),
        workMeter(cost(dialled).nodes, nodes, "Work in nodes per query"),
      ],
      figure({ leafSize }) {
        const run = search(plot, settingsOf({ kind: "kd", leafSize }), query, 4);
        return { ...searchFigure(run), examined: run.examined, cutsOnly: true };
      },
      advise: ({ leafSize }) => ({
        text:
          leafSize > solution.leafSize
            ? "Entering a large leaf means measuring everyone in it."
            : "Tiny leaves save distances, but the search spends its time walking the tree.",
      }),
    });
  });
}

const ALPHAS = [1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4, 6, 10];

export function tuneAlphaOn(
  workload: Workload,
  settings: IndexSettings,
  goals: (outcome: (alpha: number) => { recall: number; work: number }) => {
    recall: number;
    budget: number;
  },
): Challenge | undefined {
  const { plot, k, queries } = workload;
  const options = (alpha: number): { k: number } => searchOptions({ ...settings, alpha }, k);
  const outcomes = borrowing(buildIndex(plot.points, settings), (index) =>
    ALPHAS.map((alpha) => ({
      ...outcomeOf(workload, index, options(alpha)),
      figure: sampleFigure(workload, index, options(alpha)),
    })),
  );
  const outcome = (alpha: number): (typeof outcomes)[number] => outcomes[ALPHAS.indexOf(alpha)];
  const { recall, budget } = goals(outcome);
  return tuningChallenge({
    brief: `Over ${queries.length} queries among ${whole(plot.points.length)} points in ${plot.points[0].length} dimensions, find ${percent(recall)} of the true neighbours within the budget of work. The picture shows one query: dark points were measured, and pink rings were missed.`,
    hints: [
      "Alpha = 1 is exact. Every step above it prunes more.",
      "Work falls quickly at first, and recall slowly. Stop as soon as the work is within budget.",
    ],
    idea: "Most of an exact search goes on proving that its answer is right. Alpha skips the proof, and usually keeps the answer.",
    dials: [{ type: "slider", key: "alpha", label: "alpha", values: ALPHAS }],
    start: { alpha: 1 },
    meters: ({ alpha }) => [
      shareMeter("Recall", outcome(alpha).recall, recall),
      workMeter(outcome(alpha).work, budget),
    ],
    figure: ({ alpha }) => outcome(alpha).figure,
    advise: (_, missed) => ({
      text:
        missed.label === "Recall"
          ? "So bold a search prunes boxes that hold true neighbours."
          : "The search still opens boxes that barely reach into its circle, and seldom hold anyone better.",
    }),
  });
}

export function tuneAlpha(dice: Dice): Challenge {
  return deal(() => {
    const workload = generatedWorkload(
      { shape: "even", count: 1500, dimensions: dice.whole(7, 9), seed: dice.seed() },
      60,
      5,
    );
    const target = dice.pick([1.5, 1.75, 2, 2.5]);
    return tuneAlphaOn(workload, settingsOf({ kind: "kd", leafSize: 8 }), (outcome) => ({
      recall: justBelow(outcome(target).recall),
      budget: Math.ceil(1.08 * outcome(target).work),
    }));
  });
}

export function growAForest(dice: Dice): Challenge {
  return deal(() => {
    const workload = generatedWorkload(
      { shape: "even", count: 1000, dimensions: 6, seed: dice.seed() },
      60,
      5,
    );
    const seed = dice.seed();
    const outcome = remembered(({ trees, leafSize }: Dialled) =>
      borrowing(RpForest.build(workload.plot.points, { trees, leafSize, seed }), (index) => ({
        ...outcomeOf(workload, index, { defeatist: true }),
        figure: sampleFigure(workload, index, { defeatist: true }),
      })),
    );
    const solution = { trees: dice.pick([8, 12]), leafSize: 16 };
    const [recall, budget] = [
      justBelow(outcome(solution).recall, 0.02),
      Math.ceil(1.1 * outcome(solution).work),
    ];
    return tuningChallenge({
      brief: `Each random tree looks in one leaf only, among 1,000 points in 6 dimensions. Find ${percent(recall)} of the five true neighbours within the budget of work. The picture shows one query: dark points were measured, and pink rings were missed.`,
      hints: [
        "You can buy recall with larger leaves or with more trees. Compare what each costs.",
        "A neighbour that one tree's cut hides is unlikely to be hidden in all the others. Try many trees with small leaves.",
      ],
      idea: "Several small leaves, cut in different ways, surround the query better than one large one.",
      dials: [
        { type: "slider", key: "trees", label: "Trees", values: [1, 2, 4, 8, 12, 16, 24] },
        {
          type: "slider",
          key: "leafSize",
          label: "Leaf size",
          values: [8, 16, 32, 64, 128, 256, 512],
        },
      ],
      start: { trees: 1, leafSize: 32 },
      solution,
      meters: (dialled) => [
        shareMeter("Recall", outcome(dialled).recall, recall),
        workMeter(outcome(dialled).work, budget),
      ],
      figure: (dialled) => outcome(dialled).figure,
      advise: ({ trees }, missed) => ({
        text:
          missed.label !== "Recall"
            ? "Work grows with trees times leaf size, and most of a large leaf is far from the query."
            : trees < solution.trees
              ? "With few trees, one unlucky cut hides a neighbour for good."
              : "These leaves are too small to hold many of the neighbours.",
      }),
    });
  });
}
