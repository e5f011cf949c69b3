import * as v from "valibot";
import { readStored, writeStored } from "../../runtime/storage";
import { type ExerciseRecord, RESULTS_VERSION, recordSchema } from "./schema";

const KEY = `exercises-v${RESULTS_VERSION}`;
const UNSAVED = Symbol.for(`puffin-trees:${KEY}`);

/** What storage refused. It is global because a page's own script may hold a copy of this module. */
function unsaved(): Map<string, ExerciseRecord> {
  const holder = globalThis as { [UNSAVED]?: Map<string, ExerciseRecord> };
  holder[UNSAVED] ??= new Map();
  return holder[UNSAVED];
}

function stored(): ExerciseRecord[] {
  try {
    // One damaged record must not cost the learner the rest.
    return JSON.parse(readStored(KEY) ?? "[]").filter((item: unknown) => v.is(recordSchema, item));
  } catch {
    return [];
  }
}

/** Read afresh each time, so that two tabs do not overwrite each other's work. */
export function readRecords(): Map<string, ExerciseRecord> {
  return new Map([...stored(), ...unsaved().values()].map((record) => [record.name, record]));
}

export function saveRecord(record: ExerciseRecord): void {
  unsaved().set(record.name, record);
  if (writeStored(KEY, JSON.stringify([...readRecords().values()]))) unsaved().clear();
}

export function clearRecords(): void {
  unsaved().clear();
  writeStored(KEY, null);
}
