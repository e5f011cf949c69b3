import type { SceneInput } from "../../scene";
import type { Explorer } from "../../share/explorer";
import type { PageKeeper } from "../../share/keep/page-keeper";
import type { Dialog } from "./parts/context";

/** Downloads a dialog and opens it. The import dialog gives back the scene that was chosen. */
export async function openDialog(
  explorer: Explorer,
  dialog: Dialog,
  source?: File | string,
  keeper?: PageKeeper,
): Promise<SceneInput | null> {
  if (dialog === "import")
    return (await import("../../share/import/dialog")).openImport(explorer, source);
  if (dialog === "share") await (await import("../../share/keep/share-dialog")).openShare(explorer);
  else if (dialog === "embed") await (await import("../../share/embed/dialog")).openEmbed(explorer);
  else if (keeper)
    await (await import("../../share/keep/scenes-dialog")).openScenes(explorer, keeper);
  return null;
}
