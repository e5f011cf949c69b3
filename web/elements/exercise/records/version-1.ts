import * as v from "valibot";
import {
  answer,
  count,
  type ExerciseRecord,
  finite,
  history,
  LIMITS,
  list,
  type Results,
  text,
  type Work,
} from "./schema";

const attempt = { seed: count, preset: v.optional(text(100)), answer };

const storedSchema = v.object({
  ...history,
  current: v.object({ ...attempt, hints: count, solutionSeen: v.boolean() }),
  best: v.optional(v.object({ ...attempt, score: finite, passed: v.boolean() })),
});

type Stored = v.InferOutput<typeof storedSchema>;

/**
 * Stands for a solution seen on a puzzle that version 1 did not note. It matches where every seed
 * has the same solution, which is where it matters.
 */
const UNNOTED = { seed: 2 ** 32 - 1, revision: 1 };

function workOf({ current, tries, ...rest }: Omit<Stored, "best">, isMarked: boolean): Work {
  const { solutionSeen, ...inHand } = current;
  const { seed, preset } = current;
  const unnoted = rest.solutionsSeen > 0 ? [UNNOTED] : [];
  return {
    ...rest,
    tries: Number(isMarked),
    earlierStarts: tries,
    attempts: [{ ...inHand, revision: 1, read: current.answer.moves?.length }],
    solutions: solutionSeen ? [{ seed, preset, revision: 1 }] : unnoted,
  };
}

export const recordFromVersion1 = v.pipe(
  storedSchema,
  v.transform(
    ({ best, ...rest }): ExerciseRecord => ({
      ...workOf(rest, Boolean(best)),
      best: best && { ...best, revision: 1, finished: true },
    }),
  ),
);

/** An entry holds only the best answer, which is empty if none was marked. */
const entry = v.pipe(
  v.object({ ...history, ...attempt }),
  v.transform(({ seed, preset, answer, ...rest }): Work => {
    const isMarked = Object.keys(answer).length > 0;
    const { outputs: _, ...draft } = answer;
    const solutionSeen = !isMarked && rest.solutionsSeen > 0;
    const current = { seed, preset, answer: draft, hints: 0, solutionSeen };
    return {
      ...workOf({ ...rest, current }, isMarked),
      best: isMarked ? { seed, preset, revision: 1, answer } : undefined,
    };
  }),
);

export const resultsFromVersion1: v.GenericSchema<unknown, Results> = v.object({
  learner: v.pipe(text(LIMITS.nameLength), v.trim()),
  exercises: list(entry, LIMITS.exercises),
});
