import { kindOf } from "../indexes";
import type { Moment } from "./moment";
import { figure } from "./words";

/** Names one of the indexes that stand side by side, with whatever tells it from its own kind. */
export function titleAmong({ settings }: Moment, all: Moment[]): string {
  const kind = kindOf(settings);
  const others = all.filter((other) => kindOf(other.settings) === kind);
  const differences = kind
    .phrases(settings)
    .filter((phrase, at) => others.some((other) => kind.phrases(other.settings)[at] !== phrase));
  const { alpha = 1, defeatist } = kind.queryOptions(settings);
  const manner = defeatist ? "defeatist" : alpha > 1 && `α = ${figure(alpha)}`;
  return [kind.title, ...differences, manner].filter(Boolean).join(", ");
}
