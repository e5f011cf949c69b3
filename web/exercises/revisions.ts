import type { ExerciseName } from "./catalogue";
import type { Exercise, Task } from "./model/task";
import type { Definition } from "./teacher/schema";

/** The latest revision of each built-in exercise that has had more than one. */
export const REVISED_EXERCISES: Partial<Record<ExerciseName, number>> = {};

/** The same for the tasks of a teacher's exercise. */
export const REVISED_TASKS: Partial<Record<Definition["task"], number>> = {};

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
