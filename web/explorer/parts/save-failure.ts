import { html, nothing } from "lit";
import type { Context } from "./context";
import { button } from "./fields";

/** Says which of the user's scenes a reload would lose, and what can be done about it. */
export function saveFailure({ keeper, open }: Context): unknown {
  const titles = keeper?.failures.map((title) => `“${title}”`) ?? [];
  if (!keeper || titles.length === 0) return nothing;
  return html`<div class="message warning">
    <p role="alert"><b>${titles.join(" and ")} could not be saved:</b> this browser’s storage is full or
      turned off. Before you close this tab, save a scene file or delete other scenes.</p>
    ${button("Save a file…", () => open("share"))}${button("Your scenes…", () => open("scenes"))}${button("Try again", () => keeper.retry())}
  </div>`;
}
