import { range } from "d3-array";
import { pathTo, rowsAt } from "../../engine/tree";
import { type Dice, deal } from "../model/dice";
import { canName } from "../model/marking";
import { anywhere, flock } from "../model/plots";
import type { Choice, Objection, Question, Quiz } from "../model/task";
import {
  holdsPoints,
  nodeName,
  type Preset,
  presetSettings,
  type Search,
  search,
  searchFigure,
} from "../model/trees";
import { about, capital, nearestNeighbours } from "../model/words";
import { boundRule, decisionsOf, diagnose, explain, isClearCut } from "./decisions";

const STOP = "stop";

/** A node's turn, and the stretch of the trace that leads up to it from the turn before. */
interface Turn {
  /** -1 for the end of the search. */
  node: number;
  from: number;
  to: number;
}

function turnsOf(run: Search): Turn[] {
  const { steps } = run;
  const turns: Turn[] = [];
  let from = 0;
  for (const [at, { kind, node }] of steps.entries()) {
    if (kind !== (holdsPoints(run) ? "examine" : "visit")) continue;
    turns.push({ node, from, to: at + 1 });
    from = at + 1;
    while (!holdsPoints(run) && steps[from]?.kind === "examine") from++;
  }
  return [...turns, { node: -1, from, to: steps.length }];
}

function reasonFor(run: Search, { node, from, to }: Turn): string {
  const decided = decisionsOf(run).filter(({ at }) => at >= from && at < to);
  const reasons = decided.map((decision) => explain(run, decision));
  if (node < 0) return [...reasons, "Nothing is left to visit, so the search is over."].join(" ");
  const name = nodeName(run, node);
  const entered = run.steps
    .slice(from, to)
    .some((step) => step.kind === "visit" && step.node === node);
  if (!entered)
    reasons.push(`The query's side of ${name} is done, so the search backs up to ${name}.`);
  else if (node === 0) reasons.push(`The search starts at the root, ${name}.`);
  else if (!decided.some((decision) => decision.node === node)) {
    reasons.push(`Going down, the query's side first where there is one, leads to ${name}.`);
  }
  return reasons.join(" ");
}

function objectTo(run: Search, turn: Turn, chosen: number): Objection {
  const { tree, steps } = run;
  const decisions = decisionsOf(run);
  if (chosen < 0) {
    const hasCrossed = decisions.some(({ kind, at }) => kind === "visit" && at < turn.from);
    const next = decisions.find(
      ({ kind, at }) => kind === "visit" && at >= turn.from && at < turn.to,
    );
    return next && !hasCrossed
      ? {
          text: "Not yet. The query's own side is done, but the circle reaches over a cut.",
          misconception: "own-leaf",
        }
      : { text: "Not yet. The search ends only when every node has been visited or pruned." };
  }
  const name = capital(nodeName(run, chosen));
  const [wanted, taken] = [pathTo(tree, turn.node), pathTo(tree, chosen)];
  const fork = taken.findIndex((node, depth) => node !== wanted[depth]);
  const sinceLastTurn = steps.slice(turn.from, turn.to);
  const forksNow =
    fork > 0 &&
    fork < wanted.length &&
    sinceLastTurn.some(({ kind, node }) => kind === "descend" && node === taken[fork - 1]);
  if (forksNow) {
    return {
      text: `${name} is on the far side of ${nodeName(run, taken[fork - 1])}'s cut. The side nearer to the query goes first.`,
      misconception: "child-order",
      marks: [{ cut: taken[fork - 1], role: "wrong" }],
    };
  }
  const pruned = decisions.find(
    ({ kind, node, at }) => kind === "prune" && at < turn.to && taken.includes(node),
  );
  if (pruned) {
    const objection = diagnose(run, pruned);
    return {
      ...objection,
      marks: [...(objection.marks ?? []), { cell: pruned.node, role: "pruned" }],
    };
  }
  if (fork < 0)
    return {
      text: `${name} must wait. This textbook checks a node on the way back up, after the query's side of it.`,
    };
  return {
    text:
      fork === wanted.length
        ? `${name} must wait: a node higher up has its turn first.`
        : `${name} must wait. The search finishes the side that it is in before it backs up, one level at a time.`,
  };
}

export function visitingOrderIn(run: Search): Quiz {
  const { tree, plot } = run;
  const turns = turnsOf(run);
  const choiceOf = (node: number): Choice => ({
    key: String(node),
    label: capital(nodeName(run, node)),
    node,
    point: holdsPoints(run) ? rowsAt(tree, node)[0] : undefined,
    preview: [
      holdsPoints(run) ? { row: rowsAt(tree, node)[0], state: "lit" } : { cell: node, role: "lit" },
    ],
  });
  const questions = turns.map((turn, place): Question => {
    const done = turns.slice(0, place).map(({ node }) => node);
    const waiting = range(tree.length).filter((node) => !done.includes(node));
    const verb = holdsPoints(run) ? "Whose distance is measured" : "Which box is entered";
    const step = run.steps[turn.to - 1];
    const found =
      turn.node >= 0 && step.kind === "examine"
        ? ` ${capital(nodeName(run, turn.node))} is ${about(step.distance)} away${step.rank < 0 ? ": no better" : ", and is kept"}.`
        : "";
    return {
      prompt: place ? `${verb} next, if any?` : `${verb} first?`,
      figure: { ...searchFigure(run, turn.from), current: done.at(-1) },
      choices: [
        ...waiting
          .map(choiceOf)
          .sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true })),
        { key: STOP, label: "None: the search is over" },
      ],
      answer: turn.node < 0 ? STOP : String(turn.node),
      because: reasonFor(run, turn) + found,
      whyNot: (reply) => objectTo(run, turn, reply === STOP ? -1 : Number(reply)),
    };
  });
  const timing =
    run.settings.check === "unwinding"
      ? "on the way back up, between its two sides"
      : "on the way down";
  return {
    type: "quiz",
    brief: `Search for the query's ${nearestNeighbours(run.k)}, picking the nodes in order. ${holdsPoints(run) ? `Each node's ${plot.noun} is measured ${timing}. ` : ""}${boundRule(run)}`,
    hints: [
      "At each node, take the query's side of the cut first.",
      "At the bottom, back up one level at a time. Enter a far side only if the circle reaches it.",
    ],
    questions,
    ending: searchFigure(run),
  };
}

export function visitingOrder(dice: Dice, preset: Preset = "puffins"): Quiz {
  const settings = presetSettings(preset);
  return deal(() => {
    const run = search(flock(dice, 10), settings, anywhere(dice));
    const turns = turnsOf(run).length - 1;
    const prunes = decisionsOf(run).some(({ kind }) => kind === "prune");
    if (turns < 5 || turns > 7 || !prunes || !isClearCut(run)) return false;
    const quiz = visitingOrderIn(run);
    return canName(quiz, "own-leaf") && canName(quiz, "child-order") && quiz;
  });
}
