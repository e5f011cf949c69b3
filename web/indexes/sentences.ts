import type { ExamineStep } from "puffin-trees";
import { capitalised, figures, withUnit } from "../platform/words";
import type { SearchMoment } from "./moment";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

function ordinal(place: number): string {
  const rule = ORDINALS.select(place);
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
