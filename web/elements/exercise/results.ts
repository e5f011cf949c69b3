import { builtInExercise } from "./built-in";
import { catalogue, type Kind } from "./catalogue";
import { teachersExercise } from "./custom/exercise";
import { mergeRecords } from "./merge";
import { MISCONCEPTIONS } from "./misconceptions";
import { mark } from "./model/marking";
import type { Exercise } from "./model/task";
import { puzzleOf } from "./puzzles";
import { parseResults } from "./records/file";
import type { ExerciseRecord, Work } from "./records/schema";
import { isFinished, latestAttempt, statusOf } from "./status";

export interface ExerciseMark {
  name: string;
  title: string;
  /** Undefined if the exercise is not known. */
  kind?: Kind;
  seed: number;
  preset?: string;
  revision: number;
  /** Worked out again from the seed and the answer. */
  score: number;
  passed: boolean;
  status: string;
  isUnfinished: boolean;
  /** Whether any answer was marked. If none was, the score of 0 is no verdict. */
  isMarked: boolean;
  /** This and the counts are as the file reports them. */
  answered?: string;
  tries: number;
  earlierStarts?: number;
  hints: number;
  solutionsSeen: number;
  misconceptions: string[];
  code?: string;
  /** Why it could not be marked. */
  problem?: string;
}

/** Work that has been marked again, or that cannot be and why. */
export type Marked =
  | { exercise: Exercise; record: ExerciseRecord; problem?: undefined }
  | { record: Work; problem: string };

export function exerciseOf({ name, definition }: Work): Exercise {
  if (definition !== undefined) return teachersExercise(definition);
  if (catalogue.some((known) => known.name === name)) return builtInExercise(name);
  throw new RangeError("This release has no such exercise.");
}

/** Makes the puzzle again from its seed and marks the answer. No learner's code is run. */
export function markWork(work: Work): Marked {
  try {
    const exercise = exerciseOf(work);
    const { best } = work;
    const record: ExerciseRecord = { ...work, name: exercise.name, best: undefined };
    if (best) {
      const task = puzzleOf(exercise, best);
      const { score, passed, misconceptions } = mark(task, best.answer);
      record.best = { ...best, score, passed, finished: isFinished(task, best.answer) };
      record.misconceptions = [...new Set([...misconceptions, ...work.misconceptions])];
    }
    // What cannot be given a status is this exercise's problem, and must not cost the whole file.
    statusOf(exercise, record);
    return { exercise, record };
  } catch (error) {
    return { record: work, problem: (error as Error).message };
  }
}

/** One for each exercise, however many times it comes up, in the order of the course. */
export function mergeMarked(all: Marked[]): Marked[] {
  const merged = new Map<string, Marked>();
  for (const next of all) {
    const { name } = next.record;
    const known = merged.get(name);
    if (!known || known.problem !== undefined) merged.set(name, next);
    else if (next.problem === undefined)
      merged.set(name, { ...next, record: mergeRecords(next.exercise, known.record, next.record) });
  }
  const place = ({ record }: Marked): number =>
    catalogue.findIndex((known) => known.name === record.name) >>> 0;
  return [...merged.values()].sort((a, b) => place(a) - place(b));
}

function titlesOf(ids: string[]): string[] {
  return Object.entries(MISCONCEPTIONS).flatMap(([id, { title }]) =>
    ids.includes(id) ? [title] : [],
  );
}

export function summarise(marked: Marked): ExerciseMark {
  const { name, best, tries, earlierStarts, hints, solutionsSeen, misconceptions } = marked.record;
  const { seed, preset, revision, answer } = best ?? latestAttempt(marked.record);
  const unmarked = {
    ...{ name, title: name, seed, preset, revision, code: answer.code, answered: best?.at },
    ...{ tries, earlierStarts, hints, solutionsSeen, misconceptions: titlesOf(misconceptions) },
    ...{ score: 0, passed: false, status: "not marked", isUnfinished: false, isMarked: false },
  };
  if (marked.problem !== undefined) return { ...unmarked, problem: marked.problem };
  const { exercise, record } = marked;
  const { text: status, isUnfinished } = statusOf(exercise, record);
  const { score = 0, passed = false } = record.best ?? {};
  const { title, kind } = exercise;
  const isMarked = Boolean(best) || !isUnfinished;
  return { ...unmarked, title, kind, score, passed, status, isUnfinished, isMarked };
}

/** The marks in one result file. */
export function markResults(text: string): {
  learner: string;
  saved?: string;
  marks: ExerciseMark[];
} {
  const { learner, saved, exercises } = parseResults(text);
  return { learner, saved, marks: mergeMarked(exercises.map(markWork)).map(summarise) };
}
