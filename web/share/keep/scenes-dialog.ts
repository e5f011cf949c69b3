import { css, html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { summaryOf } from "../../frame/edit-summary";
import { controls, theme } from "../../platform/look";
import { Modal } from "../../platform/look/modal";
import { errorMessage } from "../../platform/runtime";
import type { Entry, PageKeeper } from "./page-keeper";

const styles = css`
  dialog { width: min(600px, 100vw - 16px); }
  ul { margin: 8px 0 0; padding: 0; list-style: none; }
  li { display: flex; align-items: center; justify-content: end; gap: 6px; padding: 10px 0; border-top: 1px solid var(--pt-line); }
  .about { display: grid; flex: 1; min-width: 0; overflow-wrap: anywhere; }
  .about input { margin-left: -7px; padding-inline: 6px; min-width: 0; font-weight: 600; text-overflow: ellipsis; }
  li .about input:not(:hover, :focus) { border-color: transparent; }
  .asking { flex-wrap: wrap; }
  .asking .about { flex-basis: 280px; }
  p { margin: 0; }
  button.final { border-color: var(--pt-bad); background: var(--pt-bad); color: var(--pt-paper); }
`;

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

class ScenesDialog extends Modal {
  static override styles = [theme, controls, styles];
  static override properties = { doomed: { state: true }, error: { state: true } };

  /** The scene that is to be deleted, once the user has said so twice. */
  declare doomed?: string;
  declare error?: unknown;

  protected readonly heading = "Your scenes";

  constructor(private readonly keeper: PageKeeper) {
    super();
  }

  protected renderContent(): TemplateResult {
    const { entries } = this.keeper;
    return html`<p class="note">
        ${entries.length > 0 ? "Click a name to change it. These are" : "There are none. Your tables and edits are"}
        kept in this browser only: for a copy that outlasts its storage, save a scene file from Share, with all columns included.
      </p>
      ${this.error ? errorMessage(this.error) : nothing}
      <ul>${repeat(
        entries,
        ({ id }) => id,
        (entry) => this.renderEntry(entry),
      )}</ul>`;
  }

  private renderEntry({ id, title, edits, editedAt }: Entry): TemplateResult {
    if (id === this.doomed) {
      return html`<li class="asking"><p class="about" role="alert">Delete “${title}” for good?</p>
        <button class="keep" @click=${() => this.ask(undefined)}>Keep it</button>
        <button class="final" @click=${() => this.attempt(() => this.keeper.delete(id))}>Delete for good</button></li>`;
    }
    const open = (): void => {
      this.close();
      void this.keeper.open(id);
    };
    const rename = (event: Event): Promise<void> => {
      const input = event.target as HTMLInputElement;
      input.value = input.value.trim() || title;
      return this.attempt(() => this.keeper.rename(id, input.value));
    };
    const facts = [
      id === this.keeper.shownId && "On show",
      summaryOf(edits) || "No edits",
      editedAt === undefined ? "Not saved" : WHEN.format(editedAt),
    ];
    return html`<li><div class="about">
        <input type="text" aria-label="Name of ${title}" maxlength="80" .value=${title}
          ?readonly=${editedAt === undefined} @change=${rename}>
        <span class="note">${facts.filter(Boolean).join(" · ")}</span>
      </div>
      <button aria-label="Open ${title}" @click=${open}>Open</button>
      <button class="quiet" aria-label="Delete ${title}" @click=${() => this.ask(id)}>Delete</button></li>`;
  }

  private async ask(id: string | undefined): Promise<void> {
    this.doomed = id;
    await this.updateComplete;
    // The button that had the focus has gone.
    this.renderRoot.querySelector<HTMLElement>(id ? ".keep" : "header button")?.focus();
  }

  private async attempt(act: () => void | Promise<void>): Promise<void> {
    try {
      await act();
      this.error = undefined;
    } catch (error) {
      this.error = error;
    }
    this.requestUpdate();
    if (this.doomed) await this.ask(undefined);
  }
}

customElements.define("puffin-scenes-dialog", ScenesDialog);

export function openScenes(host: HTMLElement, keeper: PageKeeper): Promise<void> {
  return new ScenesDialog(keeper).showIn(host);
}
