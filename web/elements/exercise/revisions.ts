import type { ExerciseName } from "./catalogue";
import type { Exercise, Task } from "./model/task";

/** The latest revision of each built-in exercise that has had more than one. */
export const REVISED_EXERCISES: Partial<Record<ExerciseName, number>> = {
  "choose-k": 2,
  "split-the-metrics": 2,
  "weigh-the-features": 2,
  "price-a-house": 2,
  "smooth-the-prices": 2,
  "mind-the-gap": 2,
  "route-an-insert": 2,
  "remove-a-puffin": 2,
  "visiting-order": 2,
  "keep-the-best": 2,
  "stuff-the-keywords": 2,
};

/** Deals the latest revision unless an earlier one is asked for. */
export function revised(
  latest: number | undefined,
  make: (seed: number, preset: string | undefined, revision: number) => Task,
): Pick<Exercise, "revision" | "make"> {
  const newest = latest ?? 1;
  return {
    revision: newest,
    make(seed, preset, revision = newest) {
      if (revision <= newest) return make(seed, preset, revision);
      throw new RangeError(`Revision ${revision} of this exercise is newer than this release.`);
    },
  };
}
