import { QUERY_FLAG } from "../../generated/layout";
import {
  atLeast,
  choice,
  count,
  finite,
  flag,
  onlyOptions,
  or,
  requireOptions,
  show,
  unknownOption,
} from "../checks";
import type {
  Filter,
  PointKdQueryOptions,
  RangeOptions,
  RecordingOptions,
  RpForestQueryOptions,
} from "../types/options";

export const NO_RECORDING = -1;
export const QUERY_OPTIONS = ["k", "maxDistance", "filter", "alpha", "defeatist"];

export type AnyQueryOptions = PointKdQueryOptions & RpForestQueryOptions & RecordingOptions;

export interface Search {
  k: number;
  maxDistance: number;
  alpha: number;
  /** 0 leaves it to the forest. */
  budget: number;
  flags: number;
  filter: Filter | undefined;
}

/** This runs for every single query, so it allocates one object and looks only at what is there. */
export function readSearch(options: AnyQueryOptions | undefined, known: readonly string[]): Search {
  const search: Search = {
    k: 1,
    maxDistance: Infinity,
    alpha: 1,
    budget: 0,
    flags: 0,
    filter: undefined,
  };
  if (options === undefined) return search;
  requireOptions(options);
  for (const name in options) {
    if (name !== "k" && !known.includes(name)) throw unknownOption(name, known);
  }
  const { k, maxDistance, alpha, budget, defeatist, filter, bound, check } = options;
  if (k !== undefined) search.k = count("k", k, 1);
  if (maxDistance !== undefined) search.maxDistance = atLeast("maxDistance", maxDistance, 0);
  if (alpha !== undefined) search.alpha = finite("alpha", alpha, 1);
  if (budget !== undefined) search.budget = count("budget", budget, 1);
  if (defeatist !== undefined && flag("defeatist", defeatist)) search.flags |= QUERY_FLAG.defeatist;
  if (bound !== undefined && choice("bound", bound, ["cell", "plane"]) === 1) {
    search.flags |= QUERY_FLAG.byPlane;
  }
  if (check !== undefined && choice("check", check, ["descending", "unwinding"]) === 1) {
    search.flags |= QUERY_FLAG.unwinding;
  }
  if (filter !== undefined) {
    search.filter = requireFilter(filter);
    search.flags |= QUERY_FLAG.filtered;
  }
  return search;
}

function requireFilter(filter: unknown): Filter {
  if (typeof filter === "function") return filter as Filter;
  throw new TypeError(`Expected filter to be a function, but it is ${show(filter)}.`);
}

/** For searches whose only option is `filter`. */
export function filterOf(options: RangeOptions | undefined): Filter | undefined {
  if (options === undefined) return undefined;
  onlyOptions(options, ["filter"]);
  return options.filter === undefined ? undefined : requireFilter(options.filter);
}

export function maxStepsOf(options: RecordingOptions): number {
  return count("maxSteps", or(options.maxSteps, 100_000), 0);
}

/** For operations whose only option is `maxSteps`. */
export function readRecording(options: RecordingOptions): number {
  onlyOptions(options, ["maxSteps"]);
  return maxStepsOf(options);
}
