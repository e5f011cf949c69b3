// The user's scenes. Each has a key of its own in local storage, so that tabs never write over one
// another's, and is written at once, as a page that is closing cannot wait for IndexedDB.
import { type DatasetName, datasetTitles } from "../../data/sets";
import { readStored, storedKeys, writeStored } from "../../platform/runtime/storage";
import { isEdited, type Scene } from "../../scene";
import { ownTable } from "./scene-size";
import { deleteTable, newKey, type Packed, pack } from "./stored-tables";

export const KEPT_VERSION = 2;
const PREFIX = "scenes/";

/** One version of a listed scene. `editedAt` changes with its edits, and with nothing else. */
export interface Revision {
  id: string;
  editedAt: number;
}

export interface Listed extends Packed, Revision {
  title: string;
}

/** Whether a scene holds something that its user could not simply choose again. */
export function isWork(scene: Scene): boolean {
  return ownTable(scene) !== null || isEdited(scene);
}

export function readJson<Value>(...where: Parameters<typeof readStored>): Value | null {
  try {
    return JSON.parse(readStored(...where) ?? "null");
  } catch {
    return null;
  }
}

export function readListed(id: string): Listed | null {
  const listed = readJson<Listed>(PREFIX + id);
  return listed?.scene ? listed : null;
}

/** The latest first. */
export function listScenes(): Listed[] {
  return storedKeys(PREFIX)
    .flatMap((key) => readListed(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.editedAt - a.editedAt);
}

export function isTableListed(key: string | undefined): boolean {
  return key !== undefined && listScenes().some(({ tableKey }) => tableKey === key);
}

/** Whether the scene's table must be stored before the scene can be. */
export function lacksTable(scene: Scene): boolean {
  return ownTable(scene) !== null && !isTableListed(pack(scene).tableKey);
}

export function titleOf(data: Scene["data"] = "puffins"): string {
  if (typeof data === "string") return `${datasetTitles[data as DatasetName] ?? data}, edited`;
  if ("columns" in data) return data.name;
  return "src" in data ? data.src : `Generated ${data.shape}, edited`;
}

function write(listed: Listed): Listed {
  if (writeStored(PREFIX + listed.id, JSON.stringify({ ...listed, version: KEPT_VERSION })))
    return listed;
  throw new Error("This browser's storage is full or turned off.");
}

export function addScene({ scene, tableKey }: Packed, wanted: string): Listed {
  const taken = new Set(listScenes().map(({ title }) => title));
  let title = wanted;
  for (let copy = 2; taken.has(title); copy++) title = `${wanted} (${copy})`;
  return write({ id: newKey(), editedAt: Date.now(), title, scene, tableKey });
}

/** Saves over the revision that the scene grew from. If another tab has edited that, both are kept. */
export function saveScene(scene: Scene, from?: Revision): Listed {
  const stored = from && readListed(from.id);
  const packed = pack(scene);
  if (stored && JSON.stringify(stored.scene.edits ?? []) === JSON.stringify(scene.edits)) {
    return write({ ...stored, ...packed });
  }
  if (stored && stored.editedAt === from.editedAt) {
    return write({ ...stored, ...packed, editedAt: Math.max(Date.now(), stored.editedAt + 1) });
  }
  return addScene(packed, stored?.title ?? titleOf(scene.data));
}

export function renameScene(id: string, title: string): void {
  const stored = readListed(id);
  if (stored) write({ ...stored, title });
}

export async function deleteScene(id: string): Promise<void> {
  const tableKey = readListed(id)?.tableKey;
  const isShared = listScenes().some((other) => other.id !== id && other.tableKey === tableKey);
  // The table goes first: left alone, it would be listed again as a stray.
  if (tableKey && !isShared) await deleteTable(tableKey);
  writeStored(PREFIX + id, null);
}
