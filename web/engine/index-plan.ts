import type { IndexOptions, MetricOptions, QueryOptions } from "puffin-trees";
import { kindOf } from "../indexes";
import type { IndexKind, IndexSettings } from "../scene/schema";

/** All that decides an index's shape, and nothing else, so that equal plans mean equal indexes. */
export interface IndexPlan {
  kind: IndexKind;
  /** Whether the rows go in one at a time. */
  byInsertion: boolean;
  options: IndexOptions;
}

export function planIndex(
  settings: IndexSettings,
  shared: MetricOptions & { dimensions: number },
  rows: number,
): IndexPlan {
  const kind = kindOf(settings);
  return {
    kind: settings.kind,
    byInsertion: kind.isBuiltByInsertion?.(settings) ?? false,
    options: { ...shared, ...kind.buildOptions(settings, rows) },
  };
}

/** The options of a query, as the index of that kind takes them. */
export function searchOptions(settings: IndexSettings, k: number): QueryOptions & { k: number } {
  return { k, ...kindOf(settings).queryOptions(settings) };
}
