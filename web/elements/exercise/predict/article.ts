import { range, sum } from "d3-array";
import type { Metric } from "puffin-trees";
import { pointChoices } from "../be-the-algorithm/nearest";
import { type Dice, deal } from "../model/dice";
import { circle, line, nameOf, type Plot, type Spot, type TaskFigure } from "../model/figure";
import type { Question, Quiz } from "../model/task";
import { nearest, neighborMarks } from "../model/trees";

export function similarArticle(dice: Dice): Quiz {
  return deal(() => {
    const points = range(5).map(() => [dice.whole(1, 19), dice.whole(1, 19)]);
    const plot: Plot = {
      points,
      noun: "article",
      names: range(5).map((row) => `article ${"ABCDE"[row]}`),
      axes: {
        x: [0, 20],
        y: [0, 20],
        labels: ["times it says “puffin”", "times it says “fish”"],
        equal: true,
      },
    };
    const short: Spot = [dice.whole(2, 7), dice.whole(2, 7)];
    const doubled: Spot = [2 * short[0], 2 * short[1]];
    const ranked = (query: Spot, metric: Metric): ReturnType<typeof nearest> =>
      nearest(points, query, 2, { metric });
    const [byRuler, byAngle, byRulerDoubled] = [
      ranked(short, "euclidean"),
      ranked(short, "cosine"),
      ranked(doubled, "euclidean"),
    ];
    const isSpaced = points.every((point) => nearest(points, point, 2)[1].distance > 3.5);
    const isClear =
      byRuler[0].distance > 2 &&
      byRuler[1].distance > 1.4 * byRuler[0].distance &&
      byAngle[1].distance > 0.02 + 3 * byAngle[0].distance &&
      byRulerDoubled[0].distance > 2;
    if (
      !isSpaced ||
      !isClear ||
      new Set([byRuler, byAngle, byRulerDoubled].map(([{ id }]) => id)).size < 3
    )
      return false;

    const rays = (query: Spot, winner: number): TaskFigure => ({
      plot,
      query,
      marks: [
        ...points.map((point, row) => line([0, 0], point, row === winner ? "link" : "bound")),
        line([0, 0], [10 * query[0], 10 * query[1]], "reach"),
        { row: winner, state: "neighbor" },
      ],
    });
    const question = (prompt: string, query: Spot, metric: Metric, why: string): Question => {
      const [best] = ranked(query, metric);
      const because = `It is ${nameOf(plot, best.id)}, with counts of ${points[best.id].join(" and ")} against your ${query.join(" and ")}. ${why}`;
      const isByRuler = (reply: unknown): boolean =>
        metric === "cosine" && Number(reply) === ranked(query, "euclidean")[0].id;
      return {
        prompt,
        figure: { plot, query },
        choices: pointChoices(plot, points.keys()),
        answer: String(best.id),
        because,
        whyNot: (reply) => ({
          text: `${isByRuler(reply) ? "That one is nearest by Euclidean distance, but cosine compares directions. " : ""}${because}`,
        }),
        reveal: [
          metric === "cosine"
            ? rays(query, best.id)
            : {
                plot,
                query,
                marks: [circle(query, best.distance), ...neighborMarks(plot, query, [best])],
              },
        ],
      };
    };
    const extra = sum(points[byAngle[0].id]) - sum(short);
    const length = extra > 0 ? "longer" : extra < 0 ? "shorter" : "just as long";
    return {
      type: "quiz" as const,
      predicts: true,
      brief:
        "Each article is boiled down to two word counts. The short note that you are reading is the purple query.",
      hints: [
        "Euclidean distance is the straight line between two articles. Cosine distance looks at the angle between them, as seen from (0, 0).",
        "For cosine, lay a ruler from (0, 0) through the query. Which article lies closest to that direction?",
      ],
      questions: [
        question(
          "Which article is nearest by Euclidean distance?",
          short,
          "euclidean",
          "Its counts are the closest to yours, though its proportions are not.",
        ),
        question(
          "Which is nearest by cosine distance?",
          short,
          "cosine",
          `By these counts it is ${length}, but only direction matters: its proportions are the closest to yours.`,
        ),
        question(
          "You paste your note after itself, so both counts double. Which is nearest by cosine now?",
          doubled,
          "cosine",
          "Doubling moves the query along its own ray, and no angle changes.",
        ),
      ],
    };
  });
}
