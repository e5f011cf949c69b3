import * as v from "valibot";

export const RESULTS_VERSION = 1;
export const RESULTS_FORMAT = "puffin-trees-results";

export const LIMITS = {
  fileBytes: 2_000_000,
  exercises: 150,
  moves: 2000,
  codeLength: 20_000,
  cases: 200,
  nameLength: 200,
} as const;

const finite = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

function text(length: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(length));
}

/** The length is checked first, so that a huge list is refused without being read. */
export function list<Item>(item: v.GenericSchema<Item>, length: number): v.GenericSchema<Item[]> {
  const fits = (input: unknown): boolean => Array.isArray(input) && input.length <= length;
  return v.pipe(v.custom<Item[]>(fits, `must be a list of at most ${length} items`), v.array(item));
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

const answer = v.object({
  /** A quiz's replies in order, wrong ones included. Null is an undo. */
  moves: v.optional(list(v.nullable(reply), LIMITS.moves)),
  settings: v.optional(v.record(text(100), list(finite, 100))),
  code: v.optional(text(LIMITS.codeLength)),
  outputs: v.optional(list(outputSchema, LIMITS.cases)),
});

const attempt = v.object({
  seed: count,
  preset: v.optional(text(100)) /** Without one, the first. */,
  revision: v.optional(count),
  answer,
});

const history = {
  name: text(LIMITS.nameLength),
  /** A teacher's exercise travels with its results, so that it can be marked anywhere. */
  definition: v.optional(v.unknown()),
  tries: count,
  hints: count,
  solutionsSeen: count,
  misconceptions: list(text(100), 50),
};

export const recordSchema = v.object({
  ...history,
  current: v.object({ ...attempt.entries, hints: count, solutionSeen: v.boolean() }),
  best: v.optional(v.object({ ...attempt.entries, score: finite, passed: v.boolean() })),
});

/** A result file holds no scores: they are worked out again from the seeds and answers. */
export const resultFileSchema = v.object({
  format: v.literal(RESULTS_FORMAT),
  version: v.literal(RESULTS_VERSION),
  learner: text(LIMITS.nameLength),
  exercises: list(v.object({ ...history, ...attempt.entries }), LIMITS.exercises),
});

export type Reply = v.InferOutput<typeof reply>;
export type Output = v.InferOutput<typeof outputSchema>;
export type Answer = v.InferOutput<typeof answer>;
export type Settings = Record<string, number[]>;
export type ExerciseRecord = v.InferOutput<typeof recordSchema>;
export type ResultFile = v.InferOutput<typeof resultFileSchema>;
