import * as v from "valibot";
import { readStored, writeStored } from "../../../platform/runtime/storage";
import { type ExerciseRecord, RESULTS_VERSION, recordSchema } from "./schema";
import { recordFromVersion1 } from "./version-1";

const KEY = `exercises-v${RESULTS_VERSION}`;
/** Read beneath the present version, and left in place for pages that still use an old script. */
const VERSION_1_KEY = "exercises-v1";
const LEARNER_KEY = "learner-v1";
const CHANGED = "puffin-trees:progress";
const REFUSED = Symbol.for(`puffin-trees:${KEY}`);

const learnerSchema = v.object({ name: v.string(), saved: v.optional(v.string()) });

/** Whose work this browser holds, and when they last saved it as a file. */
export type Learner = v.InferOutput<typeof learnerSchema>;

/** What storage refused. It is global because a page's own script may hold a copy of this module. */
function refused(): { records: Map<string, ExerciseRecord>; learner?: Learner } {
  const holder = globalThis as { [REFUSED]?: ReturnType<typeof refused> };
  holder[REFUSED] ??= { records: new Map() };
  return holder[REFUSED];
}

/** Every exercise on a page reads the records at each keystroke, so a text is parsed only once. */
function storedList(
  key: string,
  schema: v.GenericSchema<unknown, ExerciseRecord>,
): () => ExerciseRecord[] {
  let text: string | null = null;
  let records: ExerciseRecord[] = [];
  const listSchema = v.pipe(v.string(), v.parseJson(), v.array(v.unknown()));
  return () => {
    const latest = readStored(key);
    if (latest === text) return records;
    text = latest;
    // One damaged record must not cost the learner the rest.
    records = v.parse(v.fallback(listSchema, []), text).flatMap((item) => {
      const result = v.safeParse(schema, item);
      return result.success ? [result.output] : [];
    });
    return records;
  };
}

const stored = storedList(KEY, recordSchema);
const storedByVersion1 = storedList(VERSION_1_KEY, recordFromVersion1);

function byName(...records: ExerciseRecord[]): Map<string, ExerciseRecord> {
  return new Map(records.map((record) => [record.name, record]));
}

/** Read afresh each time, so that two tabs do not overwrite each other's work. */
export function readRecords(): Map<string, ExerciseRecord> {
  return byName(...storedByVersion1(), ...stored(), ...refused().records.values());
}

/** `isRestored` says that these come from a file, so that an untouched exercise takes them up. */
export function saveRecords(records: ExerciseRecord[], isRestored = false): void {
  const waiting = refused().records;
  for (const record of records) waiting.set(record.name, record);
  const all = byName(...stored(), ...waiting.values());
  if (writeStored(KEY, JSON.stringify([...all.values()]))) waiting.clear();
  announce(isRestored);
}

/** Whether some work will be gone when this page closes. */
export function isStorageRefusing(): boolean {
  return refused().records.size > 0;
}

export function readLearner(): Learner {
  const schema = v.fallback(v.pipe(v.string(), v.parseJson(), learnerSchema), { name: "" });
  return refused().learner ?? v.parse(schema, readStored(LEARNER_KEY));
}

export function saveLearner(learner: Learner): void {
  refused().learner = writeStored(LEARNER_KEY, JSON.stringify(learner)) ? undefined : learner;
  announce();
}

export function clearRecords(): void {
  refused().records.clear();
  refused().learner = undefined;
  for (const key of [KEY, VERSION_1_KEY, LEARNER_KEY]) writeStored(key, null);
  announce();
}

function announce(isRestored = false): void {
  globalThis.dispatchEvent?.(new CustomEvent(CHANGED, { detail: isRestored }));
}

/** Calls back when progress may have changed: here, in another tab, or while the page was away. */
export function watchRecords(changed: (isRestored: boolean) => void, signal?: AbortSignal): void {
  for (const type of [CHANGED, "storage", "pageshow"]) {
    addEventListener(type, (event) => changed((event as CustomEvent).detail === true), { signal });
  }
}
