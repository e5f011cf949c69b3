import { html, nothing } from "lit";
import { summaryOf } from "../../../frame/edit-summary";
import { isEdited } from "../../../scene";
import type { Context } from "./context";

/** Says that the answers are no longer those of the data as it came, and offers the way back. */
export function editedNotice({ model, result, editor }: Context): unknown {
  const edits = result.scene.edits.filter((edit) => !model.isGiven(edit));
  if (!model.controls.has("edit") || !isEdited({ edits })) return nothing;
  return html`<p class="edited"><span><b>Edited data:</b> ${summaryOf(edits)}.</span>
    <button class="link" @click=${() => editor.reset()}>Reset</button></p>`;
}
