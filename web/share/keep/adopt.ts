// Brings into the list whatever is stored but not listed.
import { readStored, writeStored } from "../../platform/runtime/storage";
import { parseScene } from "../../scene";
import { type Shown, writeShown } from "./last-shown";
import { addScene, isTableListed, isWork, readJson, titleOf } from "./scene-list";
import { loadTable, type Packed, storedTableKeys } from "./stored-tables";

/** Version 1 kept one scene for the browser and one for each tab, under this key. */
const OLD_KEY = "scene";

async function adopt(old: Packed): Promise<Shown> {
  const { scene, tableKey } = old;
  const data = tableKey ? await loadTable(tableKey) : scene.data;
  if (!data || !isWork(parseScene({ ...scene, data }))) return old;
  const { id, editedAt } = addScene(old, titleOf(data));
  return { from: { id, editedAt } };
}

/** An old scene is removed only once it is in the list. Gives one that could not be moved. */
export async function adoptVersion1(): Promise<Packed | null> {
  const adopted = new Map<string | null, Shown>();
  let left: Packed | null = null;
  for (const scope of ["browser", "tab"] as const) {
    const old = readJson<Packed>(OLD_KEY, scope);
    if (!old?.scene) continue;
    const text = readStored(OLD_KEY, scope);
    const shown = adopted.get(text) ?? (await adopt(old).catch(() => null));
    if (!shown) left = old;
    else {
      adopted.set(text, shown);
      writeStored(OLD_KEY, null, scope);
      writeShown(shown, scope);
    }
  }
  return left;
}

/** Version 1 held up to six tables, and a page may close between storing a table and listing it. */
export async function adoptStrayTables(): Promise<void> {
  for (const tableKey of await storedTableKeys()) {
    const table = !isTableListed(tableKey) && (await loadTable(tableKey));
    // Another tab may have listed it in the meantime.
    if (table && !isTableListed(tableKey)) addScene({ scene: {}, tableKey }, titleOf(table));
  }
}
