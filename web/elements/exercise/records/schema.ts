import * as v from "valibot";

export const RESULTS_VERSION = 2;
export const RESULTS_FORMAT = "puffin-trees-results";

export const LIMITS = {
  fileBytes: 2_000_000,
  exercises: 150,
  moves: 2000,
  codeLength: 20_000,
  cases: 200,
  nameLength: 200,
  attempts: 20,
  solutions: 100,
  drafts: 5,
} as const;

export const finite = v.pipe(v.number(), v.finite());
export const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

export function text(length: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(length));
}

/** The length is checked first, so that a huge list is refused without being read. */
export function list<Input, Item = Input>(
  item: v.GenericSchema<Input, Item>,
  length: number,
): v.GenericSchema<Input[], Item[]> {
  const fits = (input: unknown): boolean => Array.isArray(input) && input.length <= length;
  return v.pipe(
    v.custom<Input[]>(fits, `must be a list of at most ${length} items`),
    v.array(item),
  );
}

const reply = v.union([text(100), finite]);

/** What a learner's function made of one case, and the points of the tree that it read. */
export const outputSchema = v.union([
  v.object({
    value: v.union([finite, v.boolean(), list(finite, 8), text(200)]),
    reads: list(count, 200),
  }),
  v.object({ error: text(200) }),
]);

export const answer = v.object({
  /** A quiz's replies in order, wrong ones included. Null is an undo. */
  moves: v.optional(list(v.nullable(reply), LIMITS.moves)),
  settings: v.optional(v.record(text(100), list(finite, 100))),
  code: v.optional(text(LIMITS.codeLength)),
  outputs: v.optional(list(outputSchema, LIMITS.cases)),
});

const time = v.pipe(v.string(), v.isoTimestamp("must be a date and time in ISO 8601"));

/** What makes a puzzle again. */
const deal = v.object({
  seed: count,
  preset: v.optional(text(100)),
  revision: v.pipe(count, v.minValue(1)),
});

const attempt = v.object({
  ...deal.entries,
  answer,
  hints: count,
  /** How many of a quiz's moves had been made when the learner last pressed Next. */
  read: v.optional(count),
});

/** An answer that was marked. Here and below, only work from version 1 has no time. */
const marked = { ...deal.entries, answer, at: v.optional(time) };

export const history = {
  name: text(LIMITS.nameLength),
  /** A teacher's exercise travels with its results, so that it can be marked anywhere. */
  definition: v.optional(v.unknown()),
  /** Marked attempts: each Run, each Check, and each go at a quiz. */
  tries: count,
  hints: count,
  solutionsSeen: count,
  misconceptions: list(text(100), 50),
};

/** All that a learner has done at one exercise. It holds no score: that comes from marking `best`. */
const work = v.object({
  ...history,
  /** Version 1 counted how often the exercise was started, and not its tries. */
  earlierStarts: v.optional(count),
  changed: v.optional(time),
  /** The latest is last. There are several where pages set different seeds or presets. */
  attempts: v.pipe(list(attempt, LIMITS.attempts), v.nonEmpty("must not be empty")),
  /** The puzzles whose solutions have been seen. */
  solutions: list(v.object({ ...deal.entries, at: v.optional(time) }), LIMITS.solutions),
  /** Code that newer code displaced when a file was brought back. */
  drafts: v.optional(list(text(LIMITS.codeLength), LIMITS.drafts)),
  best: v.optional(v.object(marked)),
});

/** Work as the browser stores it, with its score so that a page can show that at once. */
export const recordSchema = v.object({
  ...work.entries,
  best: v.optional(
    v.object({ ...marked, score: finite, passed: v.boolean(), finished: v.boolean() }),
  ),
});

export const resultFileSchema = v.object({
  format: v.literal(RESULTS_FORMAT),
  version: v.literal(RESULTS_VERSION),
  learner: v.pipe(text(LIMITS.nameLength), v.trim(), v.nonEmpty("must be a name")),
  saved: time,
  exercises: list(work, LIMITS.exercises),
});

export type Reply = v.InferOutput<typeof reply>;
export type Output = v.InferOutput<typeof outputSchema>;
export type Answer = v.InferOutput<typeof answer>;
export type Settings = Record<string, number[]>;
export type ExerciseRecord = v.InferOutput<typeof recordSchema>;
export type Deal = v.InferOutput<typeof deal>;
export type Attempt = v.InferOutput<typeof attempt>;
export type Work = v.InferOutput<typeof work>;
export type Best = NonNullable<ExerciseRecord["best"]>;

/** A result file of any version, once read. Version 1 has no date, and may have no name. */
export interface Results {
  learner: string;
  saved?: string;
  exercises: Work[];
}
