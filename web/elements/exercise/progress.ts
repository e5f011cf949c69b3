import { readLearner, readRecords } from "./records/store";

export { clearRecords as clearProgress, watchRecords as watchProgress } from "./records/store";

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

/** The exercises with work that no saved file holds. */
export function unsavedExercises(): string[] {
  const { saved } = readLearner();
  return [...readRecords().values()]
    .filter(({ changed = "" }) => !saved || changed > saved)
    .map(({ name }) => name);
}
