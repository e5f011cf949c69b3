import { rowsBelow } from "../../../indexes/tree/tree";
import { type Dice, deal, round } from "../model/dice";
import { nameOf, withMarks } from "../model/figure";
import { canName } from "../model/marking";
import { anywhere, flock } from "../model/plots";
import type { Choice, Question, Quiz } from "../model/task";
import { isTied } from "../model/ties";
import {
  isPinpoint,
  type Preset,
  presetSettings,
  regionName,
  regionWord,
  type Search,
  search,
  searchFigure,
} from "../model/trees";
import { about, asWritten } from "../model/words";
import {
  boundMarks,
  type Decision,
  decidingFigure,
  decisionsOf,
  diagnose,
  explain,
  isClearCut,
  measuresToCut,
  pruningRules,
  writtenReach,
} from "./decisions";

export const PRUNE_OR_VISIT: Choice[] = [
  { key: "prune", label: "Prune" },
  { key: "visit", label: "Visit" },
];

/** Names a node's cell or box, and says how to find it in the picture. */
function pointedOut(run: Search, node: number): string {
  const name = regionName(run, node);
  if (!isPinpoint(run.tree, node)) return `${name}, outlined in bold`;
  const [row] = rowsBelow(run.tree, node);
  return `${name}, which has shrunk to the dot on ${nameOf(run.plot, row)}`;
}

function decisionQuestion(run: Search, decision: Decision, setsTrap: boolean): Question {
  const { at, node, bound, radius, reach, kind } = decision;
  const squared = about(bound ** 2);
  const trap = ` The squared distance from the query to ${measuresToCut(run) ? "the cut in front of it" : "it"} is ${squared}.`;
  const outlined = (count: number): Question["figure"] => ({
    ...withMarks(decidingFigure(run, count), {
      cell: node,
      role: count === at ? "judged" : kind === "prune" ? "pruned" : "current",
    }),
    current: node,
  });
  return {
    prompt: `The radius is ${about(radius)}. Next is ${pointedOut(run, node)}.${setsTrap ? trap : ""} Prune or visit?`,
    figure: outlined(at),
    choices: PRUNE_OR_VISIT,
    answer: kind,
    alsoRight: isTied(bound, reach) ? [kind === "prune" ? "visit" : "prune"] : [],
    because: explain(run, decision),
    whyNot: () =>
      setsTrap
        ? {
            text: `${squared} is a squared distance, and the radius is a plain one. Take the root first. ${explain(run, decision)}`,
            misconception: "squared",
            marks: boundMarks(run, decision),
          }
        : diagnose(run, decision),
    reveal: [withMarks(outlined(at + 1), ...boundMarks(run, decision))],
  };
}

export function pruneOrVisitIn(run: Search): Quiz {
  const decisions = decisionsOf(run);
  const { alpha } = run.settings;
  // Once, where it would mislead, the bound is quoted as code would hold it.
  const trap = decisions.findLast(
    ({ bound, reach }) =>
      alpha === 1 && !isTied(bound, reach) && bound ** 2 > reach !== bound > reach,
  );
  const aim = run.k === 1 ? `the nearest ${run.plot.noun}` : `the ${run.k} nearest`;
  return {
    type: "quiz",
    brief: `The search for ${aim} is under way. Each time it comes to a new part of the tree, you decide. ${pruningRules(run)}`,
    hints: [
      alpha > 1
        ? "Divide the radius by alpha. Whenever you must prune or visit, a dashed circle of that size is drawn."
        : "Only someone inside the purple circle could improve the answer.",
      `Visit if the ${alpha > 1 ? "dashed " : ""}circle reaches ${measuresToCut(run) ? "across the line of the cut" : `any part of the ${regionWord(run)}`}, even if you can see that nobody there is nearer. The search cannot see that.`,
    ],
    questions: decisions.map((decision) => decisionQuestion(run, decision, decision === trap)),
    ending: searchFigure(run),
  };
}

function isVaried(decisions: Decision[]): boolean {
  const kinds = new Set(decisions.map(({ kind }) => kind));
  return kinds.size === 2 && decisions.length >= 4 && decisions.length <= 6;
}

export function pruneOrVisit(dice: Dice, preset: Preset = "puffins"): Quiz {
  const settings = presetSettings(preset);
  return deal(() => {
    const run = search(flock(dice, 12), settings, anywhere(dice));
    if (!isVaried(decisionsOf(run)) || !isClearCut(run)) return false;
    const quiz = pruneOrVisitIn(run);
    return canName(quiz, measuresToCut(run) ? "own-leaf" : "cut-is-cell") && quiz;
  });
}

export function pruneWithAlpha(dice: Dice, preset: Preset = "moore"): Quiz {
  const alpha = dice.pick([1.5, 2, 2.5]);
  const settings = presetSettings(preset, alpha);
  return deal(() => {
    const run = search(flock(dice, 14), settings, anywhere(dice));
    const decisions = decisionsOf(run);
    const saves = decisions.some(
      ({ kind, bound, radius }) => kind === "prune" && bound < radius - 0.15,
    );
    if (!saves || !isVaried(decisions) || !isClearCut(run)) return false;
    const [{ at, radius, reach }] = decisions;
    const figure = searchFigure(run, at);
    const limit: Question = {
      prompt: `The best so far is ${about(radius)} away. Beyond what distance will a ${regionWord(run)} now be pruned? Give two decimal places.`,
      figure,
      answer: round(reach, 2),
      tolerance: 0.06,
      because: `${about(radius)} ÷ ${alpha} is ${writtenReach(radius, alpha)}: the dashed circle.`,
      whyNot: (reply) => ({
        text: `${Number(reply) >= asWritten(radius) ? "That would prune no more than an exact search does. " : ""}Alpha makes the search bolder: divide the radius by it.`,
      }),
      reveal: [decidingFigure(run, at)],
    };
    const quiz = pruneOrVisitIn(run);
    return { ...quiz, questions: [limit, ...quiz.questions] };
  });
}
