import { KnnClassifier, type Weighting } from "puffin-trees";
import { borrow } from "../../../platform/borrow";
import { classChoices, tally, tiedClasses } from "../be-the-algorithm/nearest";
import { type Dice, deal } from "../model/dice";
import { circle, classesOf, type Plot, type Spot } from "../model/figure";
import { anywhere, clearlyRanked, flock } from "../model/plots";
import type { Question, Quiz } from "../model/task";
import { isTied, possibleWinners } from "../model/ties";
import { nearest, neighborMarks } from "../model/trees";
import { listed, percent } from "../model/words";

export interface Ballot {
  k: number;
  weighting?: Weighting;
}

function ballotQuestion(plot: Plot, query: Spot, { k, weighting }: Ballot): Question {
  const all = nearest(plot.points, query, Infinity);
  const neighbors = all.slice(0, k);
  const [winner, shares] = borrow(
    KnnClassifier.fit(plot.points, plot.labels ?? [], { k, weighting }),
    (model) => [model.predict(query) as string, model.probabilities(query)] as const,
  );
  const count = weighting
    ? `Weighted, the votes are ${listed([...shares].map(([label, share]) => `${percent(share)} for “${label}”`))}`
    : `The votes are ${tally(plot, neighbors)}`;
  const winners = weighting ? [winner] : possibleWinners(plot, all, k);
  const isCrowded = k < all.length && isTied(all[k].distance, all[k - 1].distance);
  const verdict = winners.length > 1 ? "" : `, so the prediction is “${winner}”`;
  const because = `${count}${verdict}.${isCrowded ? " Another, also on the circle, could as fairly have had the last vote." : ""}`;
  const marks = [
    ...neighborMarks(plot, query, neighbors, true),
    circle(query, neighbors[k - 1].distance),
  ];
  return {
    prompt: weighting
      ? `Still k = ${k}, but each vote now weighs 1 ÷ distance². What is predicted?`
      : `What does k = ${k} predict for the query?`,
    figure: { plot, query, marks: weighting ? marks : [] },
    choices: classChoices(plot),
    answer: String(classesOf(plot).indexOf(winner)),
    alsoRight: tiedClasses(plot, winners, winner),
    because,
    whyNot: () => ({
      text: `${weighting ? "At half the distance, a vote counts four times as much." : "Only the ringed ones vote, and all alike."} ${because}`,
    }),
    reveal: [{ plot, query, marks }],
  };
}

export function callVotes(plot: Plot, query: Spot, ballots: Ballot[]): Quiz {
  return {
    type: "quiz",
    predicts: true,
    brief:
      "A stranger stands at the purple query. Say how the neighbours will vote, then see the count.",
    hints: [
      "Picture the smallest circle round the query that holds k of them. Nobody outside it has a say.",
      "The nearest one can be outvoted, unless the weights favour it enough.",
    ],
    questions: ballots.map((ballot) => ballotQuestion(plot, query, ballot)),
  };
}

export function callTheVote(dice: Dice): Quiz {
  return deal(() => {
    const plot = flock(dice, 14, 0.25);
    const query = anywhere(dice);
    const six = nearest(plot.points, query, 6);
    if (!clearlyRanked([six[0], six[1]], 0.5) || !clearlyRanked([six[4], six[5]], 0.4))
      return false;
    const quiz = callVotes(plot, query, [
      { k: 1 },
      { k: 5 },
      { k: 5, weighting: "inverse-square" },
    ]);
    const [one, five, weighted] = quiz.questions.map(({ answer }) => answer);
    return one !== five && (weighted === one) === six[1].distance > 1.9 * six[0].distance && quiz;
  });
}
