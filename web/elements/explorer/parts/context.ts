import type { Result } from "../../../engine/result";
import type { PageKeeper } from "../../../share/keep/page-keeper";
import type { Editor } from "../editor";
import type { Model } from "../model";
import type { Player } from "../player";

export type Dialog = "import" | "share" | "embed" | "scenes";

/** What the templates read, and act on. */
export interface Context {
  model: Model;
  result: Result;
  editor: Editor;
  player: Player;
  /** Only a page's own explorer keeps scenes. */
  keeper?: PageKeeper;
  open(dialog: Dialog): void;
}
