import type { Neighbor, QueryOptions } from "puffin-trees";
import { kindOf } from "../indexes";
import type { SearchRecording } from "../indexes/recording";
import type { IndexSettings } from "../scene/schema";
import { searchOptions } from "./index-plan";
import { type LiveIndex, MOST_STEPS } from "./live-index";
import { progressAfter } from "./progress";
import { missedOf } from "./recall";

function missedBy(
  found: Neighbor[],
  live: LiveIndex,
  query: number[],
  { k, filter }: Pick<QueryOptions, "filter"> & { k: number },
): Neighbor[] {
  const options = { k, filter, ...kindOf(live.plan).exactOptions };
  return missedOf(found, live.index.query(query, options));
}

export function recordSearch(
  live: LiveIndex,
  settings: IndexSettings,
  query: number[],
  k: number,
  withSteps: boolean,
  withoutRow?: number,
): SearchRecording {
  const { parts, nodeOf } = live.snapshot();
  const options = searchOptions(settings, k);
  const filter =
    withoutRow === undefined ? undefined : (id: number) => live.rowOf(id) !== withoutRow;
  const trace = live.index.trace(query, { ...options, filter, maxSteps: MOST_STEPS });
  const { steps, stats, truncated } = trace;
  for (const step of steps) {
    step.node = nodeOf(step);
    if (step.kind === "examine") step.id = live.rowOf(step.id);
  }
  const byRow = ({ id, distance }: Neighbor): Neighbor => ({ id: live.rowOf(id), distance });
  const outcome = progressAfter(steps, steps.length, parts, k);
  outcome.best = trace.neighbors.map(byRow);
  outcome.examined = new Uint32Array(trace.examined).map(live.rowOf);
  if (truncated && outcome.best.length === k) {
    outcome.radius = outcome.best[k - 1].distance;
    outcome.reach = outcome.radius / (options.alpha ?? 1);
  }
  const missed = kindOf(settings).isExact(settings)
    ? []
    : missedBy(trace.neighbors, live, query, { k, filter });
  return {
    outcome,
    isProved:
      kindOf(settings).isExact(settings) ||
      (kindOf(settings).search.proves?.(steps, parts, outcome.radius) ?? false),
    missed: missed.map(byRow),
    stats,
    truncated,
    stepCount: steps.length,
    questions: settings.defeatist ? [] : (kindOf(settings).search.questions?.(steps, parts) ?? []),
    steps: withSteps ? steps : undefined,
  };
}
