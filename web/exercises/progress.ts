import { LIMITS, RESULTS_FORMAT, RESULTS_VERSION, type ResultFile } from "./records/schema";
import { readRecords } from "./records/store";

export { clearRecords as clearProgress } from "./records/store";

export interface Standing {
  /** The best score so far, from 0 to 1. */
  score: number;
  passed: boolean;
  tries: number;
}

/** The learner's standing in each exercise that they have begun, by name. */
export function readProgress(): Map<string, Standing> {
  return new Map(
    [...readRecords().values()].map(({ name, best, tries }) => [
      name,
      { score: best?.score ?? 0, passed: best?.passed ?? false, tries },
    ]),
  );
}

/** The text of a result file: the seed and answer of the best attempt at each exercise. */
export function exportResults(learner: string): string {
  const file: ResultFile = {
    format: RESULTS_FORMAT,
    version: RESULTS_VERSION,
    learner: learner.trim().slice(0, LIMITS.nameLength),
    exercises: [...readRecords().values()].map(({ best, current, ...history }) => {
      // An answer that was never handed in, or was copied from the solution, earns nothing.
      const { seed, preset, revision, answer } = best ?? { ...current, answer: {} };
      return { ...history, seed, preset, revision, answer };
    }),
  };
  return JSON.stringify(file);
}
