import { distance } from "puffin-trees";
import { type Dice, deal, round } from "../model/dice";
import { line, withMarks } from "../model/figure";
import { anywhere, flock } from "../model/plots";
import type { Question, Quiz } from "../model/task";
import { nodeName, type Search, search, searchFigure, settingsOf } from "../model/trees";
import { about } from "../model/words";
import { type Decision, decisionsOf, explain, isClearCut } from "./decisions";
import { PRUNE_OR_VISIT } from "./prune";

function ballQuestions(run: Search, decision: Decision): Question[] {
  const { node, at, bound, radius, kind } = decision;
  const { query } = run;
  const [x, y, size] = run.tree.bounds.subarray(4 * node, 4 * node + 3);
  const toCentre = distance(query, [x, y]);
  // The sum is done on the numbers that the learner is given, so that it adds up.
  const [centreAway, rimAway] = [toCentre, size].map((length) => round(length, 2));
  const left = round(centreAway - rimAway, 2);
  const verdict = explain(run, { ...decision, bound: left });
  const rim = [x, y].map(
    (centre, axis) => query[axis] + ((centre - query[axis]) * bound) / toCentre,
  );
  const figure = {
    ...withMarks(searchFigure(run, at), { cell: node, role: "judged" }),
    current: node,
  };
  const near = (reply: unknown, value: number): boolean => Math.abs(Number(reply) - value) < 0.06;
  return [
    {
      prompt: `The centre of ${nodeName(run, node)}, outlined in bold, is ${centreAway} from the query, and its rim is ${rimAway} from its centre. How near to the query could a puffin in it be?`,
      figure: withMarks(figure, line(query, [x, y], "measure", String(centreAway))),
      answer: round(bound, 2),
      tolerance: 0.06,
      because: `${centreAway} − ${rimAway} leaves ${left} to the near rim.`,
      whyNot: (reply) => ({
        text: near(reply, toCentre)
          ? "That is the centre. A puffin could stand on the near rim."
          : near(reply, toCentre + size)
            ? "That is the far rim. A bound is the least that the distance could be."
            : "Walk from the query towards the centre, and stop at the rim. How much of the way is left?",
      }),
    },
    {
      prompt: `The best so far is ${about(radius)} away. Prune ${nodeName(run, node)}, or visit it?`,
      figure: withMarks(figure, line(query, rim, "bound", String(left))),
      choices: PRUNE_OR_VISIT,
      answer: kind,
      because: verdict,
      whyNot: () => ({ text: `The rule is the same as for a box. ${verdict}` }),
    },
  ];
}

export function boundTheBalls(dice: Dice): Quiz {
  const settings = settingsOf({ kind: "ball", leafSize: 3 });
  return deal(() => {
    const run = search(flock(dice, 11), settings, anywhere(dice));
    const decisions = decisionsOf(run);
    const isVaried =
      decisions.length === 3 && new Set(decisions.map(({ kind }) => kind)).size === 2;
    const areBalls = decisions.every(({ node }) => run.tree.size[node] > 1);
    return (
      isVaried &&
      areBalls &&
      isClearCut(run) && {
        type: "quiz" as const,
        brief:
          "A ball tree wraps its puffins in circles. Work out how near each ball comes, then decide whether to look inside.",
        hints: [
          "The nearest spot of a ball is on its rim, on the line from the query to its centre.",
          "Take the ball's own radius away from the distance to its centre. Prune if what is left is more than the best so far.",
        ],
        questions: decisions.flatMap((decision) => ballQuestions(run, decision)),
        ending: searchFigure(run),
      }
    );
  });
}
