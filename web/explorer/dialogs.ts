import type { PageKeeper } from "../keep/page-keeper";
import type { SceneInput } from "../scene";
import type { PuffinExplorer } from "./element";
import type { Dialog } from "./parts/context";

/** Downloads a dialog and opens it. The import dialog gives back the scene that was chosen. */
export async function openDialog(
  explorer: PuffinExplorer,
  dialog: Dialog,
  source?: File | string,
  keeper?: PageKeeper,
): Promise<SceneInput | null> {
  if (dialog === "import") return (await import("../import/dialog")).openImport(explorer, source);
  if (dialog === "share") await (await import("../keep/share-dialog")).openShare(explorer);
  else if (dialog === "embed") await (await import("../embed/dialog")).openEmbed(explorer);
  else if (keeper) await (await import("../keep/scenes-dialog")).openScenes(explorer, keeper);
  return null;
}
