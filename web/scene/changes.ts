import { changeScene, parseScene } from "./parse";
import type { Edit, Scene, SceneData, SceneInput } from "./schema";

/** The scene after an edit. The edits before it are shared, so a long history stays small. */
export function withEdit(scene: Scene, edit: Edit): Scene {
  const [checked] = changeScene(scene, { edits: [edit] }).edits;
  const last = scene.edits.at(-1);
  // A drag is one move, however many places it passes.
  const isSameMove = last?.kind === "move" && checked.kind === "move" && last.row === checked.row;
  const edits = isSameMove
    ? scene.edits.with(-1, { ...checked, at: { ...last.at, ...checked.at } })
    : [...scene.edits, checked];
  return { ...scene, edits, step: null };
}

export function addedCount(edits: Edit[]): number {
  return edits.filter(({ kind }) => kind === "add").length;
}

/**
 * Each edit with the row that it is about: the next after the data's `rows` for an added point, and
 * the last so far for an edit to them all.
 */
export function* withRows(edits: Edit[], rows: number): Generator<[Edit, number]> {
  let count = rows;
  for (const [position, edit] of edits.entries()) {
    const row = edit.kind === "add" ? count++ : "row" in edit ? edit.row : count - 1;
    if (row >= count) {
      throw new RangeError(`Edit ${position} names row ${row}, but there are ${count} rows.`);
    }
    yield [edit, row];
  }
}

/** The rows that no edit has removed or cleared, of `rows` and those that the edits add. */
export function remainingRows(rows: number, edits: Edit[]): number[] {
  const isKept = new Uint8Array(rows + addedCount(edits)).fill(1);
  for (const [{ kind }, row] of withRows(edits, rows)) {
    if (kind === "clear") isKept.fill(0, 0, row + 1);
    if (kind === "remove") isKept[row] = 0;
  }
  return Array.from(isKept.keys()).filter((row) => isKept[row]);
}

/** Whether the points differ from the data's own. A rebalance changes only the tree. */
export function isEdited({ edits }: Pick<Scene, "edits">): boolean {
  return edits.some(({ kind }) => kind !== "rebalance");
}

/** Whether two scenes differ at most in where the reader is looking: the step and the zoom. */
export function differOnlyInLooking(a: Scene, b: Scene): boolean {
  const settingsOf = ({ data, edits, operation, step, view, ...settings }: Scene): string =>
    JSON.stringify(settings);
  return a.data === b.data && a.edits === b.edits && settingsOf(a) === settingsOf(b);
}

const SEARCH_SETTINGS = [
  "k",
  "query",
  "weighting",
  "alpha",
  "defeatist",
  "bound",
  "check",
  "budget",
];

/** Whether a change is to the search alone, so that a build or an edit would not show it. */
export function changesOnlySearch({ index, compare, ...rest }: SceneInput): boolean {
  const names = [rest, index, compare].flatMap((part) =>
    typeof part === "string" ? "kind" : Object.keys(part ?? {}),
  );
  return names.length > 0 && names.every((name) => SEARCH_SETTINGS.includes(name));
}

/** Other data, from its own start. An index that the reader chose is kept. */
export function withData(scene: Scene, data: SceneData): Scene {
  const start = parseScene({ data });
  const wasChosen =
    scene.index.kind !==
    parseScene({ data: typeof scene.data === "string" ? scene.data : "even" }).index.kind;
  const index =
    wasChosen && start.index.kind === "kd"
      ? { ...scene.index, build: start.index.build }
      : start.index;
  return { ...start, index, compare: scene.compare, show: scene.show };
}

/** A copy that its holder may change. A large table is shared, as copying it would take seconds. */
export function copyOf(scene: Scene): Scene {
  const { data } = scene;
  const isLarge =
    typeof data === "object" && "columns" in data && data.columns[0]?.values.length > 10_000;
  return isLarge ? { ...structuredClone({ ...scene, data: "" }), data } : structuredClone(scene);
}
