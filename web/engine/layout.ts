import { featuresAmong, LIMITS, type Scene } from "../scene";
import type { Source, SourceColumn } from "./source";

/** Which columns play which part. */
export interface Layout {
  /** What is searched: x, y, then the others. */
  features: SourceColumn[];
  target?: SourceColumn;
  task: "classify" | "average" | null;
  /** Whether the one feature is drawn against the target. */
  isCurve: boolean;
  names?: SourceColumn;
}

const MOST_NUMBERED_CLASSES = 10;
const MOST_LISTED = 12;

export function headingOf({ name, label = name, unit }: SourceColumn): string {
  return unit ? `${label} (${unit})` : label;
}

/** The choice of columns that gives this layout. */
export function chosenIn({ features, target, isCurve }: Layout): string[] {
  return (isCurve && target ? [features[0], target] : features).map(({ name }) => name);
}

function find({ columns }: Source, name: string, part: string): SourceColumn {
  const column = columns.find((each) => each.name === name);
  if (column) return column;
  const known = columns.slice(0, MOST_LISTED).map((each) => each.name);
  if (columns.length > MOST_LISTED) known.push("…");
  throw new TypeError(
    `There is no column "${name}" for ${part}. The data has ${known.join(", ")}.`,
  );
}

function findNumbers(source: Source, name: string, part: string): SourceColumn {
  const column = find(source, name, part);
  if (column.kind === "number") return column;
  throw new TypeError(`The column "${name}" holds text, and ${part} needs numbers.`);
}

function looksLikeClasses(column: SourceColumn): boolean {
  if (column.kind === "text" || column.isClass) return true;
  const seen = new Set<number>();
  for (let row = 0; row < column.values.length; row++) {
    const value = column.values[row];
    if (value === null) continue;
    if (!Number.isInteger(value) || seen.add(value).size > MOST_NUMBERED_CLASSES) return false;
  }
  return column.values.length >= 2 * seen.size;
}

function chooseFeatures(scene: Scene, source: Source): string[] {
  const offered = scene.features ?? source.features;
  const x = scene.x ?? offered.find((name) => name !== scene.y);
  const y = scene.y ?? offered.find((name) => name !== x);
  if (x === undefined) throw new TypeError("The data has no column of numbers to draw.");
  if (x === y) throw new TypeError(`x and y are both "${x}". Choose two different columns.`);
  // Choosing an axis replaces a feature of a pair, but only turns a larger space round.
  const others = scene.features ?? (offered.length > 2 ? offered : []);
  return [...new Set([x, y ?? x, ...others])];
}

export function resolveLayout(scene: Scene, source: Source): Layout {
  const chosen = chooseFeatures(scene, source);
  if (chosen.length > LIMITS.dimensions) {
    throw new RangeError(`${chosen.length} features are more than ${LIMITS.dimensions}.`);
  }
  const numbers = chosen.map((name, at) => findNumbers(source, name, "xy"[at] ?? "a feature"));
  const targetName = scene.target ?? source.target;
  let target = targetName ? find(source, targetName, "the target") : undefined;
  const features = numbers.slice(0, featuresAmong(chosen, target?.name).length);
  // A column that is searched would predict itself.
  if (target && features.includes(target) && scene.target === null) target = undefined;

  const isAgainstTarget = target !== undefined && target.name === chosen[1];
  let task = scene.task ?? (target && looksLikeClasses(target) ? "classify" : "average");
  if (isAgainstTarget) task = "average";
  if (task === "average" && target) findNumbers(source, target.name, "an average");
  const namesName = scene.names ?? source.names;
  return {
    features,
    target,
    task: target ? task : null,
    isCurve: features.length === 1 && target !== undefined && task === "average",
    names: namesName ? find(source, namesName, "the names") : undefined,
  };
}
