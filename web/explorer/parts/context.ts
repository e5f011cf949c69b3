import type { Result } from "../../engine/result";
import type { Editor } from "../editor";
import type { Model } from "../model";
import type { Player } from "../player";

export type Dialog = "import" | "share" | "embed";

/** What the templates read, and act on. */
export interface Context {
  model: Model;
  result: Result;
  editor: Editor;
  player: Player;
  open(dialog: Dialog): void;
}
