import { distance, KnnClassifier, type Neighbor } from "puffin-trees";
import { borrow } from "../../../platform/borrow";
import { type Dice, deal } from "../model/dice";
import {
  circle,
  classesOf,
  line,
  nameOf,
  type Plot,
  type Spot,
  type TaskFigure,
  withMarks,
} from "../model/figure";
import { anywhere, clearlyRanked, flock } from "../model/plots";
import type { Choice, Question, Quiz } from "../model/task";
import { isTied } from "../model/ties";
import { nearest, neighborMarks } from "../model/trees";
import { about, capital, listed, nearestNeighbours } from "../model/words";

export function pointChoices(plot: Plot, rows: Iterable<number>): Choice[] {
  return [...rows]
    .sort((a, b) => a - b)
    .map((row) => ({
      key: String(row),
      label: capital(nameOf(plot, row)),
      point: row,
      preview: [{ row, state: "lit" }],
    }));
}

export function classChoices(plot: Plot): Choice[] {
  return classesOf(plot).map((label, place) => ({ key: String(place), label: capital(label) }));
}

/** "2 for “flies” and 1 for “does not fly”". */
export function tally(plot: Plot, neighbors: { id: number }[]): string {
  const votes = (label: string): number =>
    neighbors.filter(({ id }) => plot.labels?.[id] === label).length;
  return listed(classesOf(plot).map((label) => `${votes(label)} for “${label}”`));
}

/** The replies for the classes that win, but for the one that is the answer. */
export function tiedClasses(plot: Plot, winners: string[], answer: string): string[] {
  return winners
    .filter((label) => label !== answer)
    .map((label) => String(classesOf(plot).indexOf(label)));
}

function voteQuestion(
  plot: Plot,
  labels: string[],
  voters: Neighbor[],
  figure: TaskFigure,
): Question {
  const [winner, shares] = borrow(
    KnnClassifier.fit(plot.points, labels, { k: voters.length }),
    (model) => [model.predictFrom(voters) as string, model.probabilitiesFrom(voters)] as const,
  );
  const level = classesOf(plot).filter((label) => shares.get(label) === shares.get(winner));
  const votes = tally(plot, voters);
  return {
    prompt: "Each neighbour has one vote. What do they predict for the query?",
    figure,
    choices: classChoices(plot),
    answer: String(classesOf(plot).indexOf(winner)),
    alsoRight: tiedClasses(plot, level, winner),
    because: `The votes are ${votes}${level.length > 1 ? "" : `, so the prediction is “${winner}”`}.`,
    whyNot: () => ({ text: `Count only the ringed ones, each of them once: ${votes}.` }),
  };
}

/** `all` is every point, nearest first, with the ties in the order that the learner has taken them. */
export function findNearest(
  plot: Plot,
  query: Spot,
  k: number,
  all = nearest(plot.points, query, Infinity),
): Quiz {
  const found = (count: number): TaskFigure => ({
    plot,
    query,
    marks: neighborMarks(plot, query, all.slice(0, count), true),
  });
  const questions = all.slice(0, k).map(
    ({ id, distance: away }, rank): Question => ({
      prompt: rank ? "Who is the next nearest?" : `Which ${plot.noun} is nearest to the query?`,
      figure: found(rank),
      choices: pointChoices(
        plot,
        all.slice(rank).map((other) => other.id),
      ),
      answer: String(id),
      alsoRight: all
        .slice(rank + 1)
        .filter((other) => isTied(other.distance, away))
        .map((other) => String(other.id)),
      ifTied(reply) {
        const at = all.findIndex((other) => String(other.id) === reply);
        return findNearest(plot, query, k, all.toSpliced(at, 1).toSpliced(rank, 0, all[at]));
      },
      because: `${capital(nameOf(plot, id))} is ${about(away)} away, and nobody left is nearer.`,
      whyNot(reply) {
        const point = plot.points[Number(reply)];
        const far = distance(query, point);
        return {
          text: `${capital(nameOf(plot, Number(reply)))} is ${about(far)} away. Someone whom you have not picked is inside that circle.`,
          marks: [circle(query, far, "wrong"), line(query, point, "wrong", about(far))],
        };
      },
    }),
  );
  const ending = withMarks(found(k), circle(query, all[k - 1].distance));
  if (plot.labels) questions.push(voteQuestion(plot, plot.labels, all.slice(0, k), ending));
  return {
    type: "quiz",
    brief: `Pick the query's ${nearestNeighbours(k)}${k > 1 ? ", nearest first" : ""}${plot.labels ? ", and let them vote" : ""}.`,
    hints: [
      "Distance is the straight line from the purple query to the middle of each one.",
      "Imagine a circle growing round the query. Whom does it touch next?",
    ],
    questions,
    ending,
  };
}

export function nearestThree(dice: Dice): Quiz {
  return deal(() => {
    const plot = flock(dice, 10, 0.25);
    const query = anywhere(dice);
    const four = nearest(plot.points, query, 4);
    const isSplit = new Set(four.slice(0, 3).map(({ id }) => plot.labels?.[id])).size > 1;
    return isSplit && clearlyRanked(four, 0.35) && findNearest(plot, query, 3);
  });
}
