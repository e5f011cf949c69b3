import { columnStatistics } from "puffin-trees";
import { pointChoices } from "../be-the-algorithm/nearest";
import { type Dice, deal, round } from "../model/dice";
import { type Mark, nameOf, type Plot, type Spot } from "../model/figure";
import { anywhere, flock } from "../model/plots";
import type { Question, Quiz } from "../model/task";
import { nearest, neighborMarks } from "../model/trees";
import { about } from "../model/words";

function measured([x, y]: number[]): Spot {
  return [round(14 + 0.5 * x, 1), Math.round(300 + 30 * y)];
}

export function changeTheUnits(dice: Dice): Quiz {
  return deal(() => {
    const birds = flock(dice, 7);
    const points = birds.points.map(measured);
    const query = measured(anywhere(dice));
    const rulers = [
      {
        weights: [1, 1],
        prompt: "With wings in centimetres and mass in grams, who is nearest to the query?",
        why: "Masses span hundreds and wings only a few, so mass has far more say",
      },
      {
        weights: [1, 0.001],
        prompt: "Same birds, but mass is now written in kilograms. Who is nearest?",
        why: "In kilograms the masses differ by a few tenths at most, so now the wing has far more say",
      },
      {
        weights: columnStatistics(points).deviation.map((deviation) => 1 / deviation),
        prompt:
          "Now each feature is standardised: divided by its own standard deviation. Who is nearest?",
        why: "Standardised, both features count about equally, much as they do to your eye",
      },
    ];
    const answers = rulers.map(({ weights }) =>
      nearest(points, query, 2, { featureWeights: weights }),
    );
    const winners = answers.map(([{ id }]) => id);
    const isClear = answers.every(
      ([first, second]) => second.distance > 1.45 * first.distance && first.distance > 0,
    );
    if (!isClear || new Set(winners).size < 3) return false;

    const questions = rulers.map(({ weights, prompt, why }, turn): Question => {
      const [best] = answers[turn];
      const [x, y] = points[best.id];
      const [unit, grams] = turn === 1 ? ["kg", 1000] : ["g", 1];
      const written = ([wing, mass]: number[]): Spot => [wing, mass / grams];
      const plot: Plot = {
        ...birds,
        points: points.map(written),
        axes: {
          x: [14, 19],
          y: [300 / grams, 600 / grams],
          labels: ["wing (cm)", `mass (${unit})`],
          equal: false,
        },
      };
      const center = written(query);
      const radii = written(weights.map((weight) => best.distance / weight));
      const ball: Mark = { shape: { kind: "ellipse", center, radii }, role: "radius" };
      const because = `${why}. ${nameOf(plot, best.id)} is nearest, and differs by ${about(Math.abs(x - query[0]))} cm and ${Math.abs(y - query[1]) / grams} ${unit}. The purple shape is a circle in these units.`;
      return {
        prompt,
        figure: { plot, query: center },
        choices: pointChoices(plot, points.keys()),
        answer: String(best.id),
        because,
        whyNot: (reply) =>
          winners.includes(Number(reply))
            ? {
                text: `${nameOf(plot, Number(reply))} is nearest in other units, but not in these. ${because}`,
                misconception: "scale",
              }
            : { text: because },
        reveal: [{ plot, query: center, marks: [ball, ...neighborMarks(plot, center, [best])] }],
      };
    });
    return {
      type: "quiz" as const,
      predicts: true,
      brief: "Seven puffins are weighed and measured once. Only the units will change.",
      hints: [
        "Read the numbers on the axes. The search sees those, and not the picture.",
        "A difference of 30 g counts as 30. The same difference in kilograms counts as 0.03.",
      ],
      questions,
    };
  });
}
