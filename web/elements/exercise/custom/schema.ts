import * as v from "valibot";
import { describeIssue } from "../../../scene/parse";
import { between, oneOf, whole } from "../../../scene/schema";
import { PRESET_NAMES } from "../model/trees";
import { list } from "../records/schema";

export const DEFINITION_LIMIT = 100_000;
const VERSION = 1;

function words(length: number): v.GenericSchema<string> {
  const message = `must be text of 1 to ${length} characters`;
  return v.pipe(v.string(message), v.nonEmpty(message), v.maxLength(length, message));
}

function pair<Item>(item: v.GenericSchema<Item>, example: string): v.GenericSchema<Item[]> {
  const isPair = (input: unknown): boolean => Array.isArray(input) && input.length === 2;
  return v.pipe(
    v.custom<Item[]>(isPair, `must be a list of two, such as ${example}`),
    v.array(item),
  );
}

const spot = pair(between(-1e9, 1e9), "[2, 3.5]");
const labels = list(
  v.union([words(40), v.pipe(v.number(), v.finite())], "must be text or a number"),
  300,
);
const preset = v.optional(oneOf(PRESET_NAMES));
const query = v.optional(spot);
const k = v.optional(whole(1, 50));
const alpha = v.optional(between(1, 100));
const share = between(0, 1);
const count = whole(1, 1_000_000);

const shared = {
  version: v.optional(
    v.literal(VERSION, `must be ${VERSION}, the newest that this release can open`),
  ),
  title: words(120),
  kind: v.optional(oneOf(["be", "break", "tune", "predict"])),
  brief: v.optional(words(2000)),
  hints: v.optional(list(words(1000), 10)),
  points: v.pipe(list(spot, 300), v.minLength(2, "must hold at least 2 points")),
  names: v.optional(list(words(40), 300)),
  labels: v.optional(labels),
  axes: v.optional(pair(words(40), '["speed", "agility"]')),
};

function task<const Name extends string, const Own extends v.ObjectEntries>(name: Name, own: Own) {
  return v.strictObject({ ...shared, task: v.literal(name), ...own });
}

const TASKS = [
  task("find-the-nearest", { query, k }),
  task("place-the-cuts", { preset }),
  task("route-an-insert", { preset, newcomers: v.optional(whole(1, 10)) }),
  task("remove-a-point", { preset, remove: v.optional(spot) }),
  task("prune-or-visit", { preset, query, k, alpha }),
  task("visiting-order", { preset, query, k, alpha }),
  task("outvote-the-nearest", { labels, k }),
  task("fool-the-defeatist", { preset }),
  task("deepest-tree", {}),
  task("look-at-everything", { preset, k, work: v.optional(count) }),
  task("choose-k", { labels, accuracy: v.optional(share), budget: v.optional(count) }),
  task("tune-alpha", { preset, k, recall: share, budget: count }),
  task("call-the-vote", {
    labels,
    query,
    ks: v.optional(v.pipe(list(whole(1, 50), 10), v.nonEmpty("must not be empty"))),
  }),
  task("how-tall", {}),
  task("count-the-distances", { preset, query, k, alpha }),
] as const;

const taskNames = TASKS.map(({ entries }) => entries.task.literal).join(", ");
const definitionSchema = v.variant("task", TASKS, `must be one of ${taskNames}`);

export type Definition = v.InferOutput<typeof definitionSchema>;

function fromJson(text: string): unknown {
  if (text.length > DEFINITION_LIMIT) {
    throw new RangeError(
      `An exercise may have at most ${DEFINITION_LIMIT / 1000} thousand characters.`,
    );
  }
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new TypeError(`The exercise is not valid JSON: ${(error as Error).message}`);
  }
}

/** Checks a teacher's exercise, given as an object or as JSON. Throws an error that names the field. */
export function parseDefinition(input: unknown): Definition {
  const fields = typeof input === "string" ? fromJson(input) : input;
  if (typeof fields !== "object" || fields === null || Array.isArray(fields)) {
    throw new TypeError("An exercise must be a JSON object.");
  }
  // A newer exercise may differ anywhere, so its version is the cause to name.
  const version = v.safeParse(v.object({ version: shared.version }), fields);
  const result = version.success ? v.safeParse(definitionSchema, fields) : version;
  if (result.success) return result.output as Definition;
  // A misspelt field is also a missing one, and the misspelling is the more useful to hear of.
  const issue = result.issues.find(({ expected }) => expected === "never") ?? result.issues[0];
  if (v.getDotPath(issue) === "task" && !("task" in fields)) {
    throw new TypeError(`"task" is missing. It must be one of ${taskNames}.`);
  }
  throw new TypeError(describeIssue(issue, `this ${"task" in fields ? fields.task : ""} exercise`));
}
