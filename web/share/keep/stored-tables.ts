import { createStore, del, get, keys, set } from "idb-keyval";
import { type InlineData, parseScene, type Scene } from "../../scene";
import { ownTable } from "./scene-size";

/** A scene with its table taken out, so that it is small enough to be written at once. */
export interface Packed {
  scene: Partial<Scene>;
  tableKey?: string;
}

const store = createStore("puffin-trees", "tables");
const tableKeys = new WeakMap<InlineData, string>();

export function newKey(): string {
  // `crypto.randomUUID` is missing from pages that are served over plain HTTP.
  return `${new Date().toISOString()} ${Math.random()}`;
}

/** Tables never change, so each is stored once, however many scenes are made of it. */
export async function storeTable(table: InlineData): Promise<void> {
  const key = tableKeys.get(table) ?? newKey();
  await set(key, table, store);
  tableKeys.set(table, key);
}

export async function loadTable(key: string): Promise<InlineData | undefined> {
  return get(key, store);
}

export async function deleteTable(key: string): Promise<void> {
  await del(key, store);
}

export async function storedTableKeys(): Promise<string[]> {
  return keys(store);
}

/** A table that was never stored stays in the scene. */
export function pack(scene: Scene): Packed {
  const table = ownTable(scene);
  const tableKey = table ? tableKeys.get(table) : undefined;
  return tableKey ? { scene: { ...scene, data: undefined }, tableKey } : { scene };
}

export async function unpack({ scene, tableKey }: Packed): Promise<Scene> {
  if (tableKey === undefined) return parseScene(scene);
  const data = await loadTable(tableKey);
  if (!data) throw new Error("its table is no longer in this browser's storage.");
  const whole = parseScene({ ...scene, data });
  tableKeys.set(whole.data as InlineData, tableKey);
  return whole;
}
