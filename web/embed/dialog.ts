import { html, LitElement, nothing, type TemplateResult } from "lit";
import { controls, theme } from "../look";
import { errorMessage } from "../runtime";
import type { Scene } from "../scene";
import { parseControls } from "../scene/controls";
import { CONTROL_SETS, controlBoxes, controlWords, radios, THEMES } from "./choices";
import { dialogStyles } from "./dialog-styles";
import { type Explorer, HandOut } from "./hand-out";
import { portableScene } from "./portable-scene";

class EmbedDialog extends LitElement {
  static override styles = [theme, controls, dialogStyles];
  static override properties = {
    start: { state: true },
    shown: { state: true },
    scheme: { state: true },
    error: { state: true },
  };

  /** The preview's first scene. From then on the preview has the say. */
  declare start?: Scene;
  declare shown: string;
  declare scheme: string;
  declare error: unknown;

  private readonly handOut = new HandOut(this);

  async open(explorer: Explorer): Promise<void> {
    const own = explorer.getAttribute("controls");
    this.shown = own === null ? "tree readout playback k" : controlWords(parseControls(own));
    this.scheme = "";
    explorer.shadowRoot?.append(this);
    await this.updateComplete;
    this.renderRoot.querySelector("dialog")?.showModal();
    try {
      this.start = await portableScene(explorer.scene);
    } catch (error) {
      this.error = error;
    }
  }

  override render(): TemplateResult {
    // Left to bubble, the preview's events and keys would pass for those of the explorer around it.
    const keep = (event: Event): void => event.stopPropagation();
    return html`<dialog aria-labelledby="title" @close=${this.remove} @scenechange=${keep}
      @keydown=${keep} @paste=${keep} @drop=${keep} @dragover=${keep}>
      <header>
        <h2 id="title">Embed this view</h2>
        <button class="quiet" @click=${this.close}>Close</button>
      </header>
      ${this.error ? errorMessage(this.error) : nothing}
      <div class="columns">
        <section aria-label="Preview">${this.renderChoices()} ${this.renderPreview()}</section>
        <section aria-label="Take it away">${this.handOut.render()}</section>
      </div>
    </dialog>`;
  }

  override updated(changed: Map<string, unknown>): void {
    if (changed.size > 0) this.follow();
  }

  private close(): void {
    this.renderRoot.querySelector("dialog")?.close();
  }

  private follow(): void {
    const preview = this.renderRoot.querySelector<Explorer>("puffin-explorer");
    const attributes = { controls: this.shown, ...(this.scheme && { theme: this.scheme }) };
    if (preview) void this.handOut.follow(preview, attributes);
  }

  private renderChoices(): TemplateResult {
    const show = (words: string): void => {
      this.shown = words;
    };
    const paint = (scheme: string): void => {
      this.scheme = scheme;
    };
    return html`<div class="row">
        ${radios("Show", CONTROL_SETS, this.shown, show)} ${radios("Theme", THEMES, this.scheme, paint)}
      </div>
      ${controlBoxes(this.shown, show)}`;
  }

  private renderPreview(): TemplateResult | typeof nothing {
    if (!this.start) return nothing;
    return html`<div class="preview">
        <puffin-explorer loading="eager" controls=${this.shown} theme=${this.scheme || nothing}
          .scene=${this.start} @scenechange=${this.follow}></puffin-explorer>
      </div>
      <p class="note">The preview is live: your readers start from wherever you leave it.</p>`;
  }
}

customElements.define("puffin-embed-dialog", EmbedDialog);

export function openEmbed(explorer: Explorer): Promise<void> {
  return new EmbedDialog().open(explorer);
}
