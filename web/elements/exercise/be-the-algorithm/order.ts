import { range } from "d3-array";
import { pathTo, rowsAt } from "../../../indexes/tree/tree";
import { type Dice, deal } from "../model/dice";
import { type Mark, withMarks } from "../model/figure";
import { canName } from "../model/marking";
import { anywhere, flock } from "../model/plots";
import type { Choice, Objection, Question, Quiz } from "../model/task";
import { tiedSearches } from "../model/tied-searches";
import {
  holdsPoints,
  nodeName,
  type Preset,
  presetSettings,
  regionName,
  type Search,
  search,
  searchFigure,
} from "../model/trees";
import { about, capital, nearestNeighbours } from "../model/words";
import {
  decidingFigure,
  decisionsOf,
  diagnose,
  explain,
  isClearCut,
  measuresToCut,
  searchRules,
} from "./decisions";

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

/** Why the step crosses to a node's second side, if it does so with nothing to decide. */
function freeCrossing(run: Search, at: number): string | undefined {
  const { steps, tree } = run;
  const step = steps[at];
  if (step.kind !== "visit") return undefined;
  const isSecond = steps
    .slice(0, at)
    .some(({ kind, node }) => kind === "visit" && tree.parent[node] === tree.parent[step.node]);
  if (!isSecond) return undefined;
  const why = Number.isFinite(step.reach)
    ? "it is no distance from the query"
    : `fewer than ${run.k} have been measured`;
  return `The search crosses over to ${regionName(run, step.node)}, as ${why}.`;
}

function reasonFor(run: Search, { node, from, to }: Turn): string {
  const decisions = decisionsOf(run);
  const explained = range(from, to).flatMap((at) => {
    const decision = decisions.find((other) => other.at === at);
    const text = decision ? explain(run, decision) : freeCrossing(run, at);
    return text ? [{ node: run.steps[at].node, text }] : [];
  });
  const reasons = explained.map(({ text }) => text);
  if (node < 0) return [...reasons, "Nothing is left to visit, so the search is over."].join(" ");
  const name = nodeName(run, node);
  const entered = run.steps
    .slice(from, to)
    .some((step) => step.kind === "visit" && step.node === node);
  if (!entered)
    reasons.push(`The query's side of ${name} is done, so the search backs up to ${name}.`);
  else if (node === 0) reasons.push(`The search starts at the root, ${name}.`);
  else if (!explained.some((step) => step.node === node)) {
    reasons.push(`Going on down leads to ${name}.`);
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
          text: `Not yet. The query's own side is done, but ${regionName(run, next.node)} is still within reach.`,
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
      text: `${name} is on the far side of ${nodeName(run, taken[fork - 1])}'s cut. The query's side goes first.`,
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
  // A tie at no distance at all is pruned without being a decision.
  if (steps.slice(0, turn.to).some(({ kind, node }) => kind === "prune" && taken.includes(node)))
    return { text: `${name} is in a part of the tree that is pruned, as it could only tie.` };
  const isEnteredNow = sinceLastTurn.some(
    ({ kind, node }) => kind === "visit" && node === wanted[fork],
  );
  const reason =
    fork < 0
      ? "This textbook measures a node on the way back up, after the query's side of it."
      : fork === wanted.length
        ? "A node above it has not had its turn."
        : isEnteredNow && !holdsPoints(run)
          ? `Of the two boxes in ${nodeName(run, wanted[fork - 1])}, the nearer goes first.`
          : "The search finishes the side that it is in before it backs up, one level at a time.";
  return { text: `${name} is not next. ${reason}` };
}

function keyOfTurn({ node }: Turn): string {
  return node < 0 ? STOP : String(node);
}

/** The searches that have taken the same turns so far, by the turn that each takes next. */
function waysOn(run: Search, done: number[]): Map<string, Search> {
  const agrees = (turns: Turn[]): boolean =>
    turns.every(({ node }, place) => node === (done[place] ?? node));
  const ways = tiedSearches(run, (way, step) => {
    const past = turnsOf(way).filter(({ to }) => to <= step);
    return past.length <= done.length && agrees(past);
  });
  return new Map(
    ways
      .filter((way) => agrees(turnsOf(way)))
      .map((way) => [keyOfTurn(turnsOf(way)[done.length]), way]),
  );
}

export function visitingOrderIn(run: Search): Quiz {
  const { tree } = run;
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
    const ways = waysOn(run, done);
    const figure = decidingFigure(run, turn.from);
    // Only the leaves' boxes are drawn as a rule, and the search measures to the others too.
    const boxes = waiting
      .filter((node) => !holdsPoints(run) && done.includes(tree.parent[node]))
      .filter((node) => !figure.states?.has(node))
      .map((node): Mark => ({ cell: node, role: "bound" }));
    return {
      prompt: place ? `${verb} next, if any?` : `${verb} first?`,
      figure: { ...withMarks(figure, ...boxes), current: done.at(-1) },
      choices: [
        ...waiting
          .map(choiceOf)
          .sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true })),
        { key: STOP, label: "None: the search is over" },
      ],
      answer: keyOfTurn(turn),
      alsoRight: [...ways.keys()].filter((reply) => reply !== keyOfTurn(turn)),
      ifTied: (reply) => visitingOrderIn(ways.get(String(reply)) as Search),
      because: reasonFor(run, turn) + found,
      whyNot: (reply) => objectTo(run, turn, reply === STOP ? -1 : Number(reply)),
    };
  });
  return {
    type: "quiz",
    brief: `Search for the query's ${nearestNeighbours(run.k)}, picking the nodes in order. ${searchRules(run)}`,
    hints: [
      holdsPoints(run)
        ? "At each node, take the query's side of the cut first."
        : "Start with box 1, the root, and follow the query's side of each cut down to a leaf.",
      `At the bottom, back up one level at a time. Enter a far side only if the ${run.settings.alpha > 1 ? "dashed " : ""}circle reaches ${measuresToCut(run) ? "its cut" : "it"}.`,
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
