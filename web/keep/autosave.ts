import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import { readStored, writeStored } from "../runtime/storage";
import { type InlineData, parseScene, type Scene } from "../scene";
import { cellCount, ownTable } from "./scene-size";

/**
 * A scene is written at once, as a page that is closing cannot wait. Only a large table goes to
 * IndexedDB, and only when it first arrives; the saved scene then holds its key.
 */
interface Saved {
  scene: Partial<Scene>;
  tableKey?: string;
}

const KEY = "scene";
const LARGE_CELLS = 10_000;
/** Other tabs may be using the older ones. */
const KEPT_TABLES = 6;

const tableKeys = new WeakMap<InlineData, string>();
const storedTables = new WeakSet<InlineData>();
let store: UseStore | undefined;

function tables(): UseStore {
  store ??= createStore("puffin-trees", "tables");
  return store;
}

async function storeTable(key: string, table: InlineData): Promise<void> {
  await set(key, table, tables());
  storedTables.add(table);
  await delMany((await keys(tables())).slice(0, -KEPT_TABLES), tables());
}

/** Saves the scene. False means that a reload now would lose it. */
export function saveScene(scene: Scene, onTableStored: () => void): boolean {
  const table = cellCount(scene) > LARGE_CELLS ? ownTable(scene) : null;
  if (table && !tableKeys.has(table)) {
    // Keys sort by age.
    const key = `${new Date().toISOString()} ${Math.random()}`;
    tableKeys.set(table, key);
    storeTable(key, table).then(onTableStored, () => {});
  }
  if (table && !storedTables.has(table)) return false;
  const saved: Saved = table
    ? { scene: { ...scene, data: undefined }, tableKey: tableKeys.get(table) }
    : { scene };
  const text = JSON.stringify(saved);
  // Each tab reloads its own scene, and a new tab starts from the latest of any.
  writeStored(KEY, text);
  return writeStored(KEY, text, "tab");
}

export async function loadSavedScene(): Promise<Scene | null> {
  const text = readStored(KEY, "tab") ?? readStored(KEY);
  if (text === null) return null;
  try {
    const { scene, tableKey }: Saved = JSON.parse(text);
    if (tableKey === undefined) return parseScene(scene);
    const data = await get<InlineData>(tableKey, tables());
    if (!data) throw new Error("its table is no longer in this browser's storage.");
    const restored = parseScene({ ...scene, data });
    tableKeys.set(restored.data as InlineData, tableKey);
    storedTables.add(restored.data as InlineData);
    return restored;
  } catch (cause) {
    throw new Error(`Your last scene could not be restored: ${(cause as Error).message}`, {
      cause,
    });
  }
}
