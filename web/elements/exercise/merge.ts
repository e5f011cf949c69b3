import type { Exercise } from "./model/task";
import { isSameDeal } from "./puzzles";
import { timeOf } from "./records/file";
import { type Best, type ExerciseRecord, LIMITS, type Work } from "./records/schema";
import { betterOf, hasSeenSolution, latestCode } from "./status";

function solutionsOnlyIn(work: Work, other: Work): Work["solutions"] {
  return work.solutions.filter(
    (seen) => !other.solutions.some((known) => isSameDeal(seen, known) && seen.at === known.at),
  );
}

/** A copy's best answer, unless the other copy shows that its solution had been seen by then. */
function fairBest(exercise: Exercise, copy: ExerciseRecord, other: Work): Best[] {
  const { best } = copy;
  if (!best) return [];
  const before = solutionsOnlyIn(other, copy).filter(({ at }) => timeOf(at) < timeOf(best.at));
  return hasSeenSolution(exercise, before, best) ? [] : [best];
}

function draftsOf(older: Work, newer: Work): string[] | undefined {
  const [displaced, code] = [older, newer].map(latestCode);
  const drafts = [...new Set([...(older.drafts ?? []), ...(newer.drafts ?? []), displaced])].filter(
    (draft): draft is string => draft !== undefined && draft !== code,
  );
  return drafts.length > 0 ? drafts.slice(-LIMITS.drafts) : undefined;
}

/** Two copies of one learner's work at an exercise, as one. Merging a copy twice changes nothing. */
export function mergeRecords(
  exercise: Exercise,
  first: ExerciseRecord,
  second: ExerciseRecord,
): ExerciseRecord {
  const [older, newer] = [first, second].sort((a, b) => timeOf(a.changed) - timeOf(b.changed));
  // A later file repeats the counts of an earlier one, so they are not added.
  const most = (key: "tries" | "hints" | "solutionsSeen" | "earlierStarts"): number =>
    Math.max(older[key] ?? 0, newer[key] ?? 0);
  const otherAttempts = older.attempts.filter(
    (attempt) => !newer.attempts.some((known) => isSameDeal(attempt, known)),
  );
  const bests = [...fairBest(exercise, older, newer), ...fairBest(exercise, newer, older)];
  return {
    ...newer,
    tries: most("tries"),
    hints: most("hints"),
    solutionsSeen: most("solutionsSeen"),
    earlierStarts: most("earlierStarts") || undefined,
    misconceptions: [...new Set([...older.misconceptions, ...newer.misconceptions])],
    attempts: [...otherAttempts, ...newer.attempts].slice(-LIMITS.attempts),
    solutions: [...solutionsOnlyIn(older, newer), ...newer.solutions].slice(-LIMITS.solutions),
    drafts: draftsOf(older, newer),
    best: bests.reduce<Best | undefined>(betterOf, undefined),
  };
}
