import type { ExamineStep, PruneStep, VisitStep } from "puffin-trees";
import { capitalised, figure, figures, withUnit } from "../platform/words";
import type { SearchMoment } from "./moment";

function ordinal(place: number): string {
  const rule = new Intl.PluralRules("en", { type: "ordinal" }).select(place);
  return `${place}${{ one: "st", two: "nd", few: "rd" }[rule as string] ?? "th"}`;
}

/** A point is measured, and is kept or not. */
export function measured({ data }: SearchMoment, step: ExamineStep): string {
  const [distance, radius] = figures(step.distance, step.radius).map((text) =>
    withUnit(text, data.unit),
  );
  const away = `${capitalised(data.nameOf(step.id))} is ${distance} away`;
  if (step.rank < 0) return `${away}, no better than the radius, ${radius}.`;
  const place = step.rank === 0 ? "nearest" : `${ordinal(step.rank + 1)} nearest`;
  return `${away}: the ${place} so far.${step.radius < Infinity ? ` The radius is now ${radius}.` : ""}`;
}

/** "2.4 away", and "the radius, 1.1". */
export function compared(
  { data, settings }: SearchMoment,
  step: VisitStep | PruneStep,
): [away: string, limit: string] {
  const [bound, reach] = figures(step.bound, step.reach).map((text) => withUnit(text, data.unit));
  const limit =
    step.reach < step.radius
      ? `r / α = ${figure(step.radius)} / ${figure(settings.alpha)} = ${reach}`
      : `the radius, ${reach}`;
  return [`${bound} away`, limit];
}

export function skipped({ data }: SearchMoment, { size }: PruneStep): string {
  return `skip its ${data.counted(size)}`;
}

/** A bound is tested against the radius. `subject` is what it measures to, as in "This box is". */
export function judged(moment: SearchMoment, step: VisitStep | PruneStep, subject: string): string {
  const [away, limit] = compared(moment, step);
  const lead = `${subject} ${away}`;
  if (moment.isAsking) {
    const against = step.reach < Infinity ? `Compare ${limit}` : "There is no radius yet";
    return `${lead}. ${against}: prune or visit?`;
  }
  if (step.kind === "prune") {
    if (step.size === 0) return "This side is empty: skip it.";
    const verdict =
      step.reason === "ties" ? `just at ${limit}, and a tie there would lose` : `beyond ${limit}`;
    return `${lead}, ${verdict}: ${skipped(moment, step)}.`;
  }
  if (step.reach === Infinity)
    return `${lead}, and there is no radius to prune by yet: look inside.`;
  if (step.bound === step.reach)
    return `${lead}, just at ${limit}, which is not beyond it: look inside.`;
  return `${lead}, within ${limit}: something nearer could be inside, so look.`;
}
