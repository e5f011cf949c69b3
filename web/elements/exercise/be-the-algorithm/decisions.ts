import { distance, type PruneStep, type VisitStep } from "puffin-trees";
import {
  circle,
  cornersOf,
  line,
  type Mark,
  nearestSpot,
  type TaskFigure,
  withMarks,
} from "../model/figure";
import type { Objection } from "../model/task";
import { isTied } from "../model/ties";
import {
  boxOf,
  holdsPoints,
  regionName,
  regionWord,
  type Search,
  searchFigure,
  standingAt,
} from "../model/trees";
import { about, asWritten, capital, counted, toldApart } from "../model/words";

/** A moment when the search must choose between pruning a node and visiting it. */
export type Decision = (VisitStep | PruneStep) & { at: number };

/** Leaves out the nodes that are visited without a thought: the query is in them, or nothing is found yet. */
export function decisionsOf({ steps }: Search): Decision[] {
  return steps.flatMap((step, at) =>
    (step.kind === "visit" || step.kind === "prune") &&
    step.bound > 0 &&
    Number.isFinite(step.reach)
      ? [{ ...step, at }]
      : [],
  );
}

/** Whether the eye can make every decision. */
export function isClearCut(run: Search): boolean {
  const isClear = ({ bound, reach }: Decision): boolean =>
    Math.abs(bound - reach) > 0.15 && bound > 0.15;
  return run.neighbors[0].distance > 0.6 && decisionsOf(run).every(isClear);
}

export function measuresToCut(run: Search): boolean {
  return holdsPoints(run) && run.settings.bound === "plane";
}

export function boundRule(run: Search): string {
  return measuresToCut(run)
    ? "This textbook measures to the cut, as if it ran on for ever."
    : `Measure to the nearest spot of the ${regionWord(run)}.`;
}

/** All that a learner must be told to decide as the search does. */
export function pruningRules(run: Search): string {
  const { alpha } = run.settings;
  const bolder = ` With alpha = ${alpha}, it prunes beyond the radius ÷ ${alpha}.`;
  return boundRule(run) + (alpha > 1 ? bolder : "");
}

/** The same, with the order in which the search goes. */
export function searchRules(run: Search): string {
  const timing =
    run.settings.check === "unwinding"
      ? "on the way back up, between its two sides"
      : "on the way down";
  const order = holdsPoints(run)
    ? `Each node's ${run.plot.noun} is measured ${timing}.`
    : "On the first way down it takes the query's side of each cut, and after that the nearer of two boxes.";
  return `${order} ${pruningRules(run)}`;
}

/** The radius ÷ alpha, as a learner gets it from the radius that is shown. */
export function writtenReach(radius: number, alpha: number): string {
  return about(asWritten(radius) / alpha);
}

/** The search after `count` steps, with the smaller circle that alpha makes it prune by. */
export function decidingFigure(run: Search, count: number): TaskFigure {
  const reach = standingAt(run, count).radius / run.settings.alpha;
  const figure = searchFigure(run, count);
  return run.settings.alpha > 1 && Number.isFinite(reach)
    ? withMarks(figure, circle(run.query, reach, "reach"))
    : figure;
}

function footOnCut({ tree, query }: Search, node: number): number[] {
  const parent = tree.parent[node];
  return query.with(tree.axis[parent], tree.cut[parent]);
}

/** The bound as a line. */
export function boundMarks(run: Search, { node, bound }: Decision): Mark[] {
  const end = measuresToCut(run) ? footOnCut(run, node) : nearestSpot(run.query, boxOf(run, node));
  return [line(run.query, end, "bound", about(bound))];
}

export function explain(run: Search, decision: Decision): string {
  const { node, bound, reach, radius } = decision;
  const { alpha } = run.settings;
  const name = regionName(run, node);
  const subject = measuresToCut(run) ? `The cut in front of ${name}` : capital(name);
  const limit = alpha > 1 ? "radius ÷ alpha" : "the radius";
  if (isTied(bound, reach))
    return `${subject} is ${about(bound)} away, exactly ${limit}, so nobody there could be nearer than that.`;
  const isClose = Math.abs(bound - reach) < 0.02 * reach;
  const [away, most] = isClose
    ? toldApart(bound, reach)
    : [about(bound), writtenReach(radius, alpha)];
  return decision.kind === "visit"
    ? `${subject} is ${away} away, within ${limit}, ${most}, so someone nearer could be there.`
    : `${subject} is ${away} away, beyond ${limit}, ${most}: skip its ${counted(decision.size, run.plot.noun)}.`;
}

/** The likeliest reason for deciding the other way, judged by which wrong measure would do so. */
export function diagnose(run: Search, decision: Decision): Objection {
  const { node, bound, reach, radius } = decision;
  const { query } = run;
  const ring = reach < radius ? "dashed circle" : "circle";
  const text = explain(run, decision);
  const marks = boundMarks(run, decision);
  const objection = (
    more: string,
    misconception?: Objection["misconception"],
    to?: number[],
  ): Objection => ({
    text: `${text} ${more}`.trim(),
    misconception,
    marks: to ? [line(query, to, "wrong"), ...marks] : marks,
  });
  if (decision.kind === "prune") {
    if (reach < radius && bound < radius && !isTied(bound, radius))
      return objection("An exact search would go in; alpha is what lets this one skip.");
    const foot = footOnCut(run, node);
    const toCut = distance(query, foot);
    const crossesCut = !measuresToCut(run) && toCut <= reach && toCut < bound;
    return crossesCut
      ? objection(
          `The ${ring} does cross the line of the cut, ${about(toCut)} away, but never reaches the ${regionWord(run)}.`,
          "cut-is-cell",
          foot,
        )
      : objection("Nobody there can beat what we have.");
  }
  const region = boxOf(run, node);
  if (measuresToCut(run) && distance(query, nearestSpot(query, region)) > reach)
    return objection(boundRule(run));
  if (run.steps.slice(0, decision.at).every((step) => step.kind !== "visit" || step.bound === 0)) {
    return objection("What the query's own side gave is only a first guess.", "own-leaf");
  }
  const corners = cornersOf(region).filter((corner) => corner.every(Number.isFinite));
  return !measuresToCut(run) &&
    corners.length > 0 &&
    corners.every((corner) => distance(query, corner) > reach)
    ? objection(`Its corners are all outside the ${ring}, but its side is not.`, "corner")
    : objection("It may turn out to hold nobody better, but only a visit can tell.");
}
