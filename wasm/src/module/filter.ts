import type { Filter } from "../types/options";
import { forgetStaged } from "./staged";

interface Asking {
  filter: Filter;
  failure: { error: unknown } | undefined;
}

/** Each level takes some of the module's stack. */
const MAX_NESTING = 16;

let asking: Asking | undefined;
let nesting = 0;

/**
 * The module calls this for each id. An exception must not unwind through C++, which could not
 * clean up after it, so it waits until the search has ended.
 */
export function askFilter(id: number): number {
  const current = asking;
  if (current === undefined || current.failure !== undefined) return 1;
  const { filter } = current;
  try {
    return filter(id) ? 1 : 0;
  } catch (error) {
    current.failure = { error };
    return 1;
  }
}

/** Runs a search that uses `filter`, then throws whatever the filter threw. */
export function withFilter(filter: Filter, search: () => number): number {
  if (nesting === MAX_NESTING) {
    throw new RangeError(`Filters may run filtered searches only ${MAX_NESTING} deep.`);
  }
  const outer = asking;
  const current: Asking = { filter, failure: undefined };
  asking = current;
  nesting++;
  forgetStaged();
  try {
    const fault = search();
    if (current.failure !== undefined) throw current.failure.error;
    return fault;
  } finally {
    asking = outer;
    nesting--;
    forgetStaged();
  }
}
