import type { Neighbor, QueryOptions, Trace } from "puffin-trees";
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

/** Whether every point was either measured, or pruned by a bound that the final radius upholds. */
function accountsForAll({ steps, examined }: Trace, radius: number, size: number): boolean {
  let settled = examined.length;
  for (const step of steps) {
    // A forest's trees hold the same points, so their counts cannot be added up.
    if (step.tree > 0) return false;
    if (step.kind === "prune" && step.bound >= radius) settled += step.size;
  }
  return settled === size;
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
      kindOf(settings).isExact(settings) || accountsForAll(trace, outcome.radius, live.index.size),
    missed: missed.map(byRow),
    stats,
    truncated,
    stepCount: steps.length,
    questions: settings.defeatist ? [] : (kindOf(settings).search.questions?.(steps, parts) ?? []),
    steps: withSteps ? steps : undefined,
  };
}
