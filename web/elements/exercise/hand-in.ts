import { nameKey } from "./records/file";
import {
  type ExerciseRecord,
  LIMITS,
  RESULTS_FORMAT,
  RESULTS_VERSION,
  type Results,
} from "./records/schema";
import { readLearner, readRecords, saveLearner, saveRecords } from "./records/store";
import { exerciseOf, markWork, mergeMarked } from "./results";
import { type Status, statusOf } from "./status";

/** Nothing for work that a later release stored, at an exercise or revision that this one lacks. */
function describe(record: ExerciseRecord): (Status & { title: string }) | undefined {
  try {
    const exercise = exerciseOf(record);
    return { ...statusOf(exercise, record), title: exercise.title };
  } catch {
    return undefined;
  }
}

/** What the learner should hear of before they hand in. */
export function unfinishedWork(): { title: string; text: string }[] {
  return [...readRecords().values()]
    .flatMap((record) => describe(record) ?? [])
    .filter(({ isUnfinished }) => isUnfinished);
}

/** The text of a result file. Its statuses are for a reader: marking works them out again. */
export function exportResults(name: string, saved = new Date()): string {
  const learner = name.trim().slice(0, LIMITS.nameLength);
  if (!learner) throw new RangeError("Type your name first, so that the file says whose it is.");
  const exercises = [...readRecords().values()].map((record) => {
    const { name, best, ...rest } = record;
    const unscored = best && { ...best, score: undefined, passed: undefined, finished: undefined };
    return { name, status: describe(record)?.text, ...rest, best: unscored };
  });
  if (exercises.length === 0)
    throw new RangeError("There is nothing to hand in yet. Try an exercise first.");
  return JSON.stringify({
    format: RESULTS_FORMAT,
    version: RESULTS_VERSION,
    learner,
    saved,
    exercises,
  });
}

/** The name of another learner whose work this browser holds, if it is not the file's. */
export function otherOwner({ learner }: Results): string | undefined {
  const { name } = readLearner();
  const isOther = name && learner && nameKey(name) !== nameKey(learner);
  return isOther && readRecords().size > 0 ? name : undefined;
}

/** Adds a saved file's work to this browser's. Neither loses a pass, a seen solution or any code. */
export function restoreResults({ learner, saved, exercises }: Results): {
  restored: number;
  leftOut: { name: string; problem: string }[];
} {
  const own = readRecords();
  const inFile = mergeMarked(exercises.map(markWork));
  const sound = inFile.filter((marked) => marked.problem === undefined);
  const here = sound.flatMap(({ exercise, record: { name } }) => {
    const record = own.get(name);
    return record ? [{ exercise, record }] : [];
  });
  const merged = mergeMarked([...sound, ...here]).map(({ record }) => record as ExerciseRecord);
  const known = readLearner();
  // Only where the file is all that there is does it count as the latest save.
  const isWhole = own.size === 0;
  saveRecords(merged, true);
  saveLearner({
    name: (isWhole && learner) || known.name || learner,
    saved: isWhole ? saved : known.saved,
  });
  return {
    restored: sound.length,
    leftOut: inFile.flatMap(({ record: { name }, problem }) => (problem ? { name, problem } : [])),
  };
}
