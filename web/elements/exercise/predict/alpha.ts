import { least } from "d3-array";
import { KdTree } from "puffin-trees";
import { borrow } from "../../../platform/borrow";
import { writtenReach } from "../be-the-algorithm/decisions";
import { type Dice, deal, round } from "../model/dice";
import { circle, line, nameOf, type TaskFigure, withMarks } from "../model/figure";
import { anywhere, flock } from "../model/plots";
import type { Question, Quiz } from "../model/task";
import { isTied } from "../model/ties";
import { nearest, presetSettings, search, searchFigure } from "../model/trees";
import { about, percent } from "../model/words";
import { outcomeOf, workloadOn } from "../model/workload";

export function whatAlphaPromises(dice: Dice): Quiz {
  const alpha = dice.pick([2, 2.5, 3]);
  return deal(() => {
    const plot = flock(dice, 16);
    const query = anywhere(dice);
    const run = search(plot, presetSettings("moore", alpha), query);
    const [{ id, distance: found }] = run.neighbors;
    const all = nearest(plot.points, query, Infinity);
    const rank = all.findIndex((other) => other.id === id);
    if (rank < 2 || found < 1.5) return false;

    const promised = found / alpha;
    const alone: TaskFigure = { ...searchFigure(run), tree: undefined, states: undefined };
    const blind: TaskFigure = {
      ...alone,
      absent: all.filter((other) => other.id !== id).map((other) => other.id),
    };
    const inner = circle(query, promised, "reach");
    const missed = all
      .slice(0, rank)
      .filter((other) => !isTied(other.distance, found))
      .map((other) => ({ row: other.id, state: "missed" as const }));
    const workload = workloadOn(
      plot,
      Array.from({ length: 200 }, () => anywhere(dice, 2)),
      1,
    );
    const { stretch, recall } = borrow(
      KdTree.build(plot.points, { leafSize: 2, splitAxis: "cycle", splitValue: "midpoint" }),
      (index) => outcomeOf(workload, index, { alpha }),
    );
    const guesses = [1.05, (1 + alpha) / 2, alpha];
    const ball = `Every box that was pruned was farther than ${about(found)} ÷ ${alpha} = ${writtenReach(found, alpha)}, so the dashed circle is certainly empty.`;
    const crowd = `Alpha bounds distance, not rank: any number could stand between the two circles. Here ${missed.length} ${missed.length > 1 ? "do" : "does"}, and the nearest, ${nameOf(plot, all[0].id)}, is ${about(all[0].distance)} away.`;
    const usual = `The answers average ${stretch.toFixed(2)} times the true distance, and ${percent(recall)} are exactly right. The promise is about the worst case, and that is rare.`;
    const questions: Question[] = [
      {
        prompt: `It returns ${nameOf(plot, id)}, ${about(found)} away. The others are hidden. How near could the true nearest be, at the very least? Give two decimal places.`,
        figure: blind,
        answer: round(promised, 2),
        tolerance: 0.06,
        because: ball,
        whyNot: () => ({ text: ball }),
        reveal: [withMarks(blind, inner)],
      },
      {
        prompt: `How many puffins could be nearer than ${nameOf(plot, id)}, as far as the promise goes?`,
        figure: withMarks(blind, inner),
        choices: [
          { key: "none", label: "None" },
          { key: "alpha", label: `At most ${Math.ceil(alpha)}` },
          { key: "any", label: "Any number" },
        ],
        answer: "any",
        because: crowd,
        whyNot: () => ({ text: crowd }),
        reveal: [
          withMarks(
            searchFigure(run),
            inner,
            ...missed,
            line(query, plot.points[all[0].id], "missed"),
          ),
        ],
      },
      {
        prompt:
          "That query was unlucky. Over 200 random ones, how far is the answer on average, compared with the true nearest?",
        figure: withMarks(alone, inner, ...missed),
        choices: guesses.map((guess) => ({ key: String(guess), label: `About ${guess} times` })),
        answer: String(least(guesses, (guess) => Math.abs(guess - stretch))),
        because: usual,
        whyNot: () => ({ text: usual }),
        reveal: [
          {
            bars: {
              title: "The answer's distance, as a multiple of the true one",
              rows: [
                { label: "The promise", value: alpha, of: alpha },
                { label: "The unlucky query", value: found / all[0].distance, of: alpha },
                { label: "The mean of 200", value: stretch, of: alpha },
              ],
            },
          },
        ],
      },
    ];
    return {
      type: "quiz" as const,
      predicts: true,
      brief: `A search with alpha = ${alpha} has finished. What do you know about its answer?`,
      hints: [
        "The search pruned only what lay beyond radius ÷ alpha.",
        "The promise says that one circle is empty. It says nothing of the ring outside that circle.",
      ],
      questions,
    };
  });
}
