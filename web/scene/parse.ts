import * as v from "valibot";
import { STARTS } from "./presets";
import { type Scene, type SceneInput, SHAPES, sceneSchema } from "./schema";

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function merged(base: unknown, change: unknown): unknown {
  return isFields(base) && isFields(change) ? { ...base, ...change } : change;
}

/** Lays `change` over `base`, one level deep in the parts that are groups of settings. */
function overlay(base: Fields, change: Fields): Fields {
  const result = { ...base };
  for (const [key, value] of Object.entries(change)) {
    if (value === undefined) continue;
    if (key === "index" || key === "compare") {
      result[key] = merged(base[key], typeof value === "string" ? { kind: value } : value);
    } else if (key === "show") result[key] = merged(base[key], value);
    else if (key === "data" && SHAPES.some((shape) => shape === value)) {
      result[key] = { shape: value };
    } else result[key] = value;
  }
  return result;
}

/** A fault in a piece of JSON, in words that name the field. */
export function describeIssue(issue: v.BaseIssue<unknown>, subject = "a scene"): string {
  const path = v.getDotPath(issue) ?? "scene";
  if (issue.type === "strict_object" && issue.expected === "never") {
    return `"${path}" is not a setting of ${subject}.`;
  }
  if (issue.path?.at(-1)?.origin === "key") return `"${path}" is missing.`;
  const rule = issue.message.startsWith("must") ? issue.message : `must be ${issue.expected}`;
  const isPlain = issue.input === null || typeof issue.input !== "object";
  return `"${path}" ${rule}${isPlain ? `, not ${issue.received.slice(0, 60)}` : ""}.`;
}

function validate(fields: Fields): Scene {
  const result = v.safeParse(sceneSchema, fields, { abortEarly: true });
  if (!result.success) throw new TypeError(describeIssue(result.issues[0]));
  return result.output;
}

/** Checks any part of a scene and fills in the rest. Throws a `TypeError` that names the field. */
export function parseScene(input: unknown = {}): Scene {
  if (!isFields(input)) throw new TypeError("A scene must be a JSON object.");
  // A newer scene may differ anywhere, so its version is the cause to name.
  validate({ version: input.version });
  return validate(overlay({ ...STARTS.get(input.data ?? "puffins") }, input));
}

/** The scene with some settings changed, checked as `parseScene` checks. */
export function changeScene(scene: Scene, change: SceneInput): Scene {
  // What is kept is already checked, and must stay the same object for caches to know it.
  const kept = Object.fromEntries(
    (["data", "edits"] as const)
      .filter((key) => change[key] === undefined)
      .map((key) => [key, scene[key]]),
  );
  const checked = validate(overlay({ ...scene, data: undefined, edits: undefined }, { ...change }));
  return { ...checked, ...kept };
}
