import { distance, type PruneStep, type VisitStep } from "puffin-trees";
import { circle, cornersOf, line, type Mark, nearestSpot } from "../model/figure";
import type { Objection } from "../model/task";
import { boxOf, holdsPoints, regionName, regionWord, type Search } from "../model/trees";
import { about, capital, counted } from "../model/words";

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

function footOnCut({ tree, query }: Search, node: number): number[] {
  const parent = tree.parent[node];
  return query.with(tree.axis[parent], tree.cut[parent]);
}

/** The bound as a line, and the reach where alpha shrinks it. */
export function boundMarks(run: Search, { node, bound, reach, radius }: Decision): Mark[] {
  const end = measuresToCut(run) ? footOnCut(run, node) : nearestSpot(run.query, boxOf(run, node));
  const inner = reach < radius ? [circle(run.query, reach, "reach")] : [];
  return [line(run.query, end, "bound", about(bound)), ...inner];
}

export function explain(run: Search, decision: Decision): string {
  const { node, bound, reach, radius } = decision;
  const name = regionName(run, node);
  const gap = `${measuresToCut(run) ? `The cut in front of ${name}` : capital(name)} is ${about(bound)} away`;
  const limit = `${reach < radius ? "radius ÷ alpha" : "the radius"}, ${about(reach)}`;
  if (decision.kind === "visit")
    return `${gap}, within ${limit}, so someone nearer could be there.`;
  const skipped = counted(decision.size, run.plot.noun);
  return decision.reason === "ties"
    ? `${gap}, exactly ${limit}. It could only tie, and the earlier point wins a tie: skip its ${skipped}.`
    : `${gap}, beyond ${limit}: skip its ${skipped}.`;
}

/** The likeliest reason for deciding the other way, judged by which wrong measure would do so. */
export function diagnose(run: Search, decision: Decision): Objection {
  const { node, bound, reach, radius } = decision;
  const { query } = run;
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
    if (reach < radius && bound <= radius)
      return objection("An exact search would go in; alpha is what lets this one skip.");
    const foot = footOnCut(run, node);
    const toCut = distance(query, foot);
    const crossesCut = !measuresToCut(run) && toCut <= reach && toCut < bound;
    return crossesCut
      ? objection(
          `The circle does cross the line of the cut, ${about(toCut)} away, but never reaches the ${regionWord(run)}.`,
          "cut-is-cell",
          foot,
        )
      : objection("Nobody there can beat what we have.");
  }
  const region = boxOf(run, node);
  if (measuresToCut(run) && distance(query, nearestSpot(query, region)) > reach)
    return objection(boundRule(run));
  if (run.steps.slice(0, decision.at).every((step) => step.kind !== "visit" || step.bound === 0)) {
    return objection("So far we have only been down the query's own side.", "own-leaf");
  }
  const corners = cornersOf(region).filter((corner) => corner.every(Number.isFinite));
  return !measuresToCut(run) &&
    corners.length > 0 &&
    corners.every((corner) => distance(query, corner) > reach)
    ? objection("Its corners are all outside the circle, but its side is not.", "corner")
    : objection("It may turn out to hold nobody better, but only a visit can tell.");
}
