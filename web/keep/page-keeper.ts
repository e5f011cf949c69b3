import type { Scene } from "../scene";
import { loadSavedScene, saveScene } from "./autosave";
import { codeInLink, decodeScene } from "./link";
import { ownTable } from "./scene-size";

const SAVE_DELAY_MS = 300;

let unsaved: Scene | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The scene that this page should open with: its link's, or else the one from before a reload. */
export async function restoreScene(): Promise<Scene | null> {
  save();
  const code = codeInLink(location.hash);
  return code === null ? loadSavedScene() : decodeScene(code);
}

/** Call with every change, but not with a restored scene: looking at a link replaces nobody's work. */
export function keepScene(scene: Scene): void {
  unsaved = scene;
  // The address no longer tells what is shown, and a reload must not go back to it.
  if (codeInLink(location.hash) !== null)
    history.replaceState(null, "", location.href.split("#")[0]);
  timer ??= setTimeout(save, SAVE_DELAY_MS);
  addEventListener("pagehide", save);
  addEventListener("beforeunload", askIfUnsaved);
}

function save(): void {
  clearTimeout(timer);
  timer = undefined;
  if (!unsaved || !saveScene(unsaved, save)) return;
  unsaved = null;
  removeEventListener("beforeunload", askIfUnsaved);
}

/** Storage may be off or full, or a table may still be on its way there. */
function askIfUnsaved(event: BeforeUnloadEvent): void {
  save();
  if (unsaved && (unsaved.edits.length > 0 || ownTable(unsaved))) event.preventDefault();
}
