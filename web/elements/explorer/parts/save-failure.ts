import { html, nothing } from "lit";
import { button } from "../../../platform/look/fields";
import type { Context } from "./context";

/** Until it is dismissed the message keeps to the screen. Then it stays under the picture. */
function dismiss({ target }: Event): void {
  const message = (target as Element).closest(".unsaved") as HTMLElement;
  message.classList.remove("pressing");
  message.closest<HTMLElement>(".explorer")?.focus({ preventScroll: true });
}

/** Says which of the user's scenes a reload would lose, and what can be done about it. */
export function saveFailure({ keeper, open }: Context): unknown {
  const titles = keeper?.failures.map((title) => `“${title}”`) ?? [];
  if (!keeper || titles.length === 0) return nothing;
  return html`<div class="message warning unsaved pressing">
    <p role="alert"><b>${titles.join(" and ")} could not be saved:</b> this browser’s storage is full or
      turned off. Before you close this tab, save a scene file or delete other scenes.</p>
    <div class="row">
      ${button("Save a file…", () => open("share"))}
      ${button("Your scenes…", () => open("scenes"))}
      ${button("Try again", () => keeper.retry())}
      <button class="quiet" @click=${dismiss}>Later</button>
    </div>
  </div>`;
}
