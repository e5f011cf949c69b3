// What a reload comes back to. Each tab has its own, and a new tab starts from the latest of any.
import { writeStored } from "../../platform/runtime/storage";
import type { Scene } from "../../scene";
import { KEPT_VERSION, type Revision, readJson, readListed } from "./scene-list";
import { cellCount } from "./scene-size";
import { type Packed, pack } from "./stored-tables";

/** A table up to this size can go with the tab's scene while it is on its way to IndexedDB. */
const SMALL_CELLS = 10_000;

export interface Shown extends Partial<Packed> {
  /** The listed scene that this is, or grew from. */
  from?: Revision;
}

/** `visit` tells apart the places in one tab's history that show different scenes. */
export function writeShown(shown: Shown, scope: "tab" | "browser", visit = ""): boolean {
  const text = JSON.stringify({ version: KEPT_VERSION, ...shown });
  return writeStored(`shown${visit}`, text, scope);
}

export function rememberInTab(scene: Scene, from: Revision | undefined, visit: string): void {
  const packed = pack(scene);
  if (!packed.tableKey && cellCount(scene) > SMALL_CELLS) return;
  // Were the older scene left in place, a reload would go back to it.
  if (!writeShown({ ...packed, from }, "tab", visit)) writeStored(`shown${visit}`, null, "tab");
}

/** Null if there is nothing to come back to, as when the user has since deleted the scene. */
export function lastShown(visit: string): (Packed & Shown) | null {
  const shown = readJson<Shown>(`shown${visit}`, "tab") ?? readJson<Shown>("shown");
  const listed = shown?.from && readListed(shown.from.id);
  if (shown?.from && !listed) return null;
  if (shown?.scene) return { ...shown, scene: shown.scene };
  return listed ? { ...listed, from: listed } : null;
}
