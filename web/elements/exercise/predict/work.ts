import { least, mean } from "d3-array";
import { generate, KdTree } from "puffin-trees";
import { borrow } from "../../../platform/borrow";
import type { Dice } from "../model/dice";
import type { TaskFigure } from "../model/figure";
import type { Question, Quiz } from "../model/task";
import { about, whole } from "../model/words";

interface Trial {
  count: number;
  dimensions: number;
  work: number;
}

const QUERIES = 40;

function trial(count: number, dimensions: number, seed: number): Trial {
  const { points } = generate({ shape: "even", count: count + QUERIES, dimensions, seed });
  const split = QUERIES * dimensions;
  const { stats } = borrow(
    KdTree.build(points.subarray(split), { dimensions, leafSize: 8 }),
    (index) => index.measure(points.subarray(0, split)),
  );
  return { count, dimensions, work: Math.round(mean(stats.distances) ?? 0) };
}

export function countTheWork(dice: Dice): Quiz {
  const count = 100 * dice.whole(6, 15);
  const [growth, many] = [dice.pick([8, 16]), dice.whole(24, 32)];
  const trials = [
    [count, 2],
    [count * growth, 2],
    [count, many],
    [count * 4, many],
  ].map(([size, dimensions]) => trial(size, dimensions, dice.seed()));
  const chart = (asked: number, known: number): TaskFigure => ({
    bars: {
      title: "Distances computed for one query, out of all the points",
      rows: trials.slice(0, asked + 1).map(({ count, dimensions, work }, at) => ({
        label: `${whole(count)} points in ${dimensions} dimensions`,
        value: at <= known ? work : null,
        of: count,
      })),
    },
  });
  const question = (
    turn: number,
    prompt: string,
    guesses: [number, string][],
    because: string,
  ): Question => {
    const miss = ([guess]: [number, string]): number =>
      Math.abs(Math.log(guess / trials[turn].work));
    const answer = guesses.indexOf(least(guesses, miss) as [number, string]);
    return {
      prompt,
      figure: chart(turn, turn - 1),
      choices: guesses.map(([guess, label], place) => ({
        key: String(place),
        label: `${label}: about ${whole(guess)}`,
      })),
      answer: String(answer),
      because,
      whyNot: (reply) => ({
        text: because,
        misconception: turn > 1 && Number(reply) < answer ? "always-log" : undefined,
      }),
      reveal: [chart(turn, turn)],
    };
  };
  const [base, larger, wide, wideLarger] = trials.map(({ work }) => work);
  return {
    type: "quiz",
    predicts: true,
    brief: `A k-d tree searches evenly spread points for one neighbour. Each bar is the mean of ${QUERIES} real searches.`,
    hints: [
      "A tree saves work only when a whole box is farther away than the best point so far.",
      `The rule of thumb: a tree helps when there are far more than 2^d points. 2^${many} is ${whole(2 ** many)}.`,
    ],
    questions: [
      question(
        1,
        `With ${whole(count)} points, a query computes ${base} distances. How many with ${growth} times the points?`,
        [
          [base, "Much the same"],
          [base * 3, "Three times"],
          [base * growth, `${growth} times`],
        ],
        `It computes ${larger}. The tree is a few levels deeper, but the circle still touches only a leaf or two.`,
      ),
      question(
        2,
        `Back to ${whole(count)} points, but in ${many} dimensions. How many distances?`,
        [
          [base, "As before"],
          [Math.round((base * many) / 4), "Several times more"],
          [count, "Nearly all"],
        ],
        `It computes ${whole(wide)} of the ${whole(count)}. The nearest point is so far away that its ball reaches into nearly every box.`,
      ),
      question(
        3,
        `Still ${many} dimensions, with four times the points. How many now?`,
        [
          [Math.round((wide * Math.log(4 * count)) / Math.log(count)), "As log N grows"],
          [wide * 4, "Four times"],
        ],
        `It computes ${whole(wideLarger)}, which is ${about(wideLarger / wide)} times as many. Here the tree is brute force with extra steps.`,
      ),
    ],
  };
}
