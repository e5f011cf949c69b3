import { range } from "d3-array";
import type { Tree } from "../../../indexes/tree/tree";
import { type Dice, deal } from "../model/dice";
import type { Plot, TaskFigure } from "../model/figure";
import { puffinsAt } from "../model/plots";
import type { Choice, Question, Quiz } from "../model/task";
import { arrivals, edit, grow, levelsOf, settingsOf } from "../model/trees";
import { counted } from "../model/words";

type Stage = TaskFigure & { tree: Tree };

function levelChoices(most: number): Choice[] {
  return range(2, most + 1).map((levels) => ({
    key: String(levels),
    label: counted(levels, "level"),
  }));
}

function numbered(plot: Plot): Plot {
  return { ...plot, names: plot.points.map((_, row) => `no. ${row + 1}`) };
}

function balancedLevels(count: number): number {
  return Math.ceil(Math.log2(count + 1));
}

/** The tree after each insert, then the rebalanced tree and that after each latecomer. */
function stagesOf(plot: Plot, count: number): Record<"growth" | "regrowth", Stage[]> {
  const total = plot.points.length;
  const growth = range(1, count + 1).map((size) => ({
    ...arrivals(plot, range(size)),
    absent: range(size, total),
  }));
  let grown = grow(plot, settingsOf({ kind: "point-kd", build: "median" }), range(count));
  const regrowth = range(count, total + 1).map((size) => {
    if (size > count) grown = edit(grown, "add", size - 1).after;
    return { plot, tree: grown.tree, absent: range(size, total) };
  });
  return { growth, regrowth };
}

/** How tall the tree of the first `count` points grows, and how tall it is once rebalanced. */
export function predictHeight(unnumbered: Plot, count = unnumbered.points.length): Quiz {
  const plot = numbered(unnumbered);
  const total = plot.points.length;
  const late = range(count, total);
  const { growth, regrowth } = stagesOf(plot, count);
  const grown = growth[count - 1];
  const levels = levelsOf(grown.tree);
  const [balanced, final] = [regrowth[0], regrowth[late.length]].map(({ tree }) => levelsOf(tree));
  // In a mirror, the values that equal a cut go to its other side.
  const mirrored = { ...plot, points: plot.points.map((point) => point.map((value) => -value)) };
  const tiesLeft = levelsOf(arrivals(mirrored, range(count)).tree);
  const heightQuestion = (
    prompt: string,
    figure: TaskFigure,
    reveal: TaskFigure[],
    answer: number,
    size: number,
    because: string,
    tied = answer,
  ): Question => ({
    prompt,
    figure,
    choices: levelChoices(Math.max(answer, tied, Math.min(size, 8))),
    answer: String(answer),
    alsoRight: tied === answer ? [] : [String(tied)],
    because,
    whyNot: (reply) =>
      Number(reply) === balancedLevels(size) && answer > balanced
        ? {
            text: `That is the height of a balanced tree. ${because}`,
            misconception: "insert-balances",
          }
        : { text: because },
    reveal,
  });
  const questions = [
    heightQuestion(
      `These ${count} are inserted in the order of their numbers. How many levels will the tree have?`,
      { plot, absent: late },
      growth,
      levels,
      count,
      `It has ${levels} levels. Each newcomer hangs below the last node that it meets, and nobody moves to make room.${tiesLeft === levels ? "" : ` A value equal to a cut went right. Sent left, they would make ${tiesLeft}.`}`,
      tiesLeft,
    ),
    heightQuestion(
      "Now the tree is rebalanced: built again, cutting at medians. How many levels?",
      grown,
      [grown, regrowth[0]],
      balanced,
      count,
      balanced > balancedLevels(count)
        ? `It has ${balanced}, as values equal to a median all go right. Shared between the sides, they would make ${balancedLevels(count)}.`
        : `It has ${balanced}. A median halves what is left, so each level has room for twice as many as the one above.`,
      balancedLevels(count),
    ),
  ];
  if (late.length > 0) {
    questions.push(
      heightQuestion(
        `The ${late.length} ringed latecomers are now inserted into the balanced tree. How many levels?`,
        { ...regrowth[0], absent: [], marks: late.map((row) => ({ row, state: "selected" })) },
        regrowth,
        final,
        total,
        `It has ${final}. Rebalancing is a single tidy-up, and the inserts that follow pile up just as before.`,
      ),
    );
  }
  return {
    type: "quiz",
    predicts: true,
    brief: "A tree's height is the cost of its slowest insert. A root alone is one level.",
    hints: [
      "No. 1 is the root. Follow each of the others down: which side of each earlier cut is it on?",
      "A newcomer on the same side of every cut as the one before it hangs one level below that one.",
    ],
    questions,
  };
}

export function howTall(dice: Dice): Quiz {
  return deal(() => {
    const flips = [dice.chance(0.5), dice.chance(0.5)];
    const points = range(10).map((at) =>
      flips.map((flip) => {
        const wobble = at < 7 ? 0.9 : 0.1;
        const middle = at < 7 ? 1.3 + 0.8 * at : 0.6 + 0.98 * at;
        const centre = flip ? 10 - middle : middle;
        return dice.between(centre - wobble, centre + wobble);
      }),
    );
    const isSpaced = points.every(([x, y], row) =>
      points.slice(0, row).every(([u, v]) => {
        const [across, up] = [Math.abs(x - u), Math.abs(y - v)];
        return Math.min(across, up) > 0.25 && Math.max(across, up) > 0.8;
      }),
    );
    if (!isSpaced) return false;
    const quiz = predictHeight(puffinsAt(dice, points), 7);
    return Number(quiz.questions[0].answer) >= 5 && quiz;
  });
}
