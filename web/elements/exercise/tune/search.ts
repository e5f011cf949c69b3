import { mean } from "d3-array";
import { generate, KdTree, RpForest } from "puffin-trees";
import { searchOptions } from "../../../engine/index-plan";
import { borrow } from "../../../platform/borrow";
import type { IndexSettings } from "../../../scene/schema";
import { type Dice, deal } from "../model/dice";
import { anywhere, dots, rowsOf } from "../model/plots";
import type { Challenge } from "../model/task";
import { buildIndex, search, searchFigure, settingsOf } from "../model/trees";
import { type Dialled, remembered, tuningChallenge } from "../model/tuning";
import { percent, whole } from "../model/words";
import { generatedWorkload, outcomeOf, sampleFigure, type Workload } from "../model/workload";
import { justBelow, shareMeter, workMeter } from "./meters";

/** How to read the picture of a workload. */
function sampleKey({ plot }: Workload): string {
  const view = plot.points[0].length > 2 ? ", along two of the dimensions" : "";
  return `The picture shows one query${view}: the faded points were not measured, and a pink ring is a neighbour that was missed.`;
}

export function sizeTheLeaves(dice: Dice): Challenge {
  return deal(() => {
    const plot = dots(rowsOf(generate({ shape: "even", count: 512, seed: dice.seed() })));
    const cost = remembered(({ leafSize }: Dialled) => {
      const { stats } = borrow(KdTree.build(plot.points, { leafSize }), (index) =>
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
        "Small leaves make a tall tree, with many nodes to enter. Move until both meters are met.",
      ],
      idea: (dialled) =>
        `That is about ${whole(512 * cost(dialled).distances)} distances in all. Scanning a leaf is cheap, so it pays to keep several points in each.`,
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
      advise: (_dialled, _missed, way) => ({
        text:
          way("leafSize") === "down"
            ? "Entering a leaf means measuring everyone in it, so try smaller ones."
            : "Smaller leaves mean more nodes to enter, so try larger ones.",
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
  const outcomes = borrow(buildIndex(plot.points, settings), (index) =>
    ALPHAS.map((alpha) => ({
      ...outcomeOf(workload, index, options(alpha)),
      figure: sampleFigure(workload, index, options(alpha)),
    })),
  );
  const outcome = (alpha: number): (typeof outcomes)[number] => outcomes[ALPHAS.indexOf(alpha)];
  const { recall, budget } = goals(outcome);
  return tuningChallenge({
    brief: `Over ${queries.length} queries among ${whole(plot.points.length)} points in ${plot.points[0].length} dimensions, find ${percent(recall)} of the true neighbours within the budget of work. ${sampleKey(workload)}`,
    hints: [
      "Alpha = 1 is exact. A larger alpha prunes more boldly.",
      "Raise alpha a step at a time, and stop as soon as the work is within budget.",
    ],
    idea: `An exact search computes ${whole(outcome(1).work)} distances, and some of those only prove that its answer is right. Alpha cuts the proof short.`,
    dials: [{ type: "slider", key: "alpha", label: "alpha", values: ALPHAS }],
    start: { alpha: 1 },
    meters: ({ alpha }) => [
      shareMeter("Recall", outcome(alpha).recall, recall),
      workMeter(outcome(alpha).work, budget),
    ],
    figure: ({ alpha }) => outcome(alpha).figure,
    advise: (_dialled, _missed, way) => ({
      text:
        way("alpha") === "down"
          ? "So bold a search prunes true neighbours. Try a smaller alpha."
          : "The search still looks into parts that barely reach into its circle. Try a larger alpha.",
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
      borrow(RpForest.build(workload.plot.points, { trees, leafSize, seed }), (index) => ({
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
      brief: `Each random tree looks in one leaf only, among 1,000 points in 6 dimensions. Find ${percent(recall)} of the five true neighbours within the budget of work. ${sampleKey(workload)}`,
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
      advise(dialled, missed, way) {
        const turn = way("trees")
          ? `${way("trees") === "up" ? "More" : "Fewer"} trees would meet both goals.`
          : way("leafSize")
            ? `${way("leafSize") === "up" ? "Larger" : "Smaller"} leaves would meet both goals.`
            : `Neither dial alone will do: try ${dialled.trees < solution.trees ? "more" : "fewer"} trees, with ${dialled.leafSize < solution.leafSize ? "larger" : "smaller"} leaves.`;
        const cause =
          missed.label === "Recall"
            ? "A neighbour is missed when every tree has a cut between it and the query."
            : "Everyone who shares a leaf with the query, in any tree, is measured.";
        return { text: `${cause} ${turn}` };
      },
    });
  });
}
