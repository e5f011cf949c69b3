import type { DescendStep, ExamineStep, PruneStep, VisitStep } from "puffin-trees";
import { kindOf } from "../indexes";
import type { Moment, SearchMoment } from "./moment";
import * as words from "./words";

const { capitalised, counted, figure, figures, nameOf, withUnit } = words;

function ordinal(place: number): string {
  const rule = new Intl.PluralRules("en", { type: "ordinal" }).select(place);
  return `${place}${{ one: "st", two: "nd", few: "rd" }[rule as string] ?? "th"}`;
}

function regionOf(moment: SearchMoment, node: number): string {
  if (!moment.tree.pointPerNode) return `this ${words.regionWord(moment)}`;
  return `${nameOf(moment.result, words.rowAt(moment, node))}’s cell`;
}

/** "This box is 2.4 away", and "the radius, 1.1". */
function comparison(moment: SearchMoment, step: VisitStep | PruneStep): [string, string] {
  const { kind, bound: rule, alpha } = moment.run.settings;
  const unit = words.distanceUnit(moment.result);
  const [bound, reach] = figures(step.bound, step.reach).map((text) => withUnit(text, unit));
  const region = regionOf(moment, step.node);
  const isByCut = kind === "point-kd" && rule === "plane";
  const subject = isByCut ? `The cut before ${region} is` : `${capitalised(region)} is`;
  return [
    `${subject}${kind === "rp" ? " at least" : ""} ${bound} away`,
    step.reach < step.radius
      ? `r / α = ${figure(step.radius)} / ${figure(alpha)} = ${reach}`
      : `the radius, ${reach}`,
  ];
}

function visit(moment: SearchMoment, step: VisitStep): string {
  const { result, run, tree } = moment;
  const inside = counted(result, tree.size[step.node]);
  if (run.settings.kind === "brute") return `Brute force has one list, of all ${inside}.`;
  if (step.node === 0) {
    return `Start at the root${run.parts.length > 1 ? ` of tree ${step.tree + 1}` : ""}, above all ${inside}.`;
  }
  if (step.bound === 0) {
    return `Enter ${regionOf(moment, step.node)}, with ${inside}. Its bound is 0, so it cannot be pruned.`;
  }
  const [distance, limit] = comparison(moment, step);
  if (step.reach === Infinity)
    return `${distance}, but there is no radius to prune by yet: look inside.`;
  return `${distance}, within ${limit}: something nearer could be inside, so look.`;
}

function prune(moment: SearchMoment, step: PruneStep): string {
  const skip = `skip its ${counted(moment.result, step.size)}`;
  const region = regionOf(moment, step.node);
  if (step.reason === "defeatist")
    return `A defeatist search never turns back to ${region}: ${skip}.`;
  if (step.reason === "budget")
    return `The budget is spent before ${region} has its turn: ${skip}.`;
  const [distance, limit] = comparison(moment, step);
  if (step.reason === "ties")
    return `${distance}, just at ${limit}, and a tie there would lose: ${skip}.`;
  return `${distance}, beyond ${limit}: ${skip}.`;
}

/** Why a query or a point goes to one side of a node. */
export function sideReason(moment: Moment, step: DescendStep, subject: string): string {
  const [value, against] = figures(step.value, step.against);
  if (moment.run.settings.kind === "ball") {
    return `${capitalised(subject)} is ${value} from the left ball’s centre and ${against} from the right’s`;
  }
  const feature = words.cutFeature(moment, step.node);
  const { pointPerNode } = moment.tree;
  const cut = pointPerNode
    ? `${nameOf(moment.result, words.rowAt(moment, step.node))} cuts`
    : "the cut is";
  if (feature) return `${capitalised(subject)}’s ${feature} is ${value}, and ${cut} at ${against}`;
  return `Along this node’s direction, ${subject} is at ${value} and ${cut} at ${against}`;
}

function examine({ result }: SearchMoment, step: ExamineStep): string {
  const unit = words.distanceUnit(result);
  const [distance, radius] = figures(step.distance, step.radius).map((text) =>
    withUnit(text, unit),
  );
  const measured = `${capitalised(nameOf(result, step.id))} is ${distance} away`;
  if (step.rank < 0) return `${measured}, no better than the radius, ${radius}.`;
  const place =
    step.rank === 0 ? "the nearest so far" : `the ${ordinal(step.rank + 1)} nearest so far`;
  return `${measured}: ${place}.${step.radius < Infinity ? ` The radius is now ${radius}.` : ""}`;
}

function outcome({ result, run }: SearchMoment): string {
  const { count } = result.points;
  if (count === 0) return `There are no ${result.source.noun[1]} yet.`;
  if (!run.search) return `The index holds ${counted(result, count)}.`;
  const { missed, outcome } = run.search;
  const skipped = count - outcome.examined.length;
  if (skipped <= 0)
    return `The search measured the distance to every one of the ${counted(result, count)}.`;
  const measured = `The search measured ${counted(result, outcome.examined.length)}`;
  if (kindOf(run.settings).isExact(run.settings)) {
    return `${measured}, and proved that the other ${words.whole(skipped)} could be no nearer.`;
  }
  if (missed.length === 0)
    return `${measured}. It took a chance on the rest, and its answer is right.`;
  const [{ id, distance }] = missed;
  const others = missed.length > 1 ? `, and ${missed.length - 1} more of the true neighbours` : "";
  const away = withUnit(figure(distance), words.distanceUnit(result));
  return `${measured}, and missed ${nameOf(result, id)}, ${away} away${others}.`;
}

export function narrateSearch(moment: SearchMoment): string {
  const { step, result } = moment;
  if (moment.isFinished || !moment.run.search) return outcome(moment);
  if (!step) {
    const { k } = result.scene;
    const wanted =
      k === 1 ? `nearest ${result.source.noun[0]}` : `${k} nearest ${result.source.noun[1]}`;
    return `We want the ${wanted}. Nothing is found yet, so the radius has no limit.`;
  }
  switch (step.kind) {
    case "visit":
      return visit(moment, step);
    case "prune":
      return prune(moment, step);
    case "examine":
      return examine(moment, step);
    case "descend":
      return `${sideReason(moment, step, "the query")}: try the ${step.side} side first.`;
  }
}
