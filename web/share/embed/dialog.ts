import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Result } from "../../engine/result";
import { controls, theme } from "../../platform/look";
import { radios } from "../../platform/look/fields";
import { Modal } from "../../platform/look/modal";
import type { Scene } from "../../scene";
import { parseControls } from "../../scene/controls";
import type { Explorer } from "../explorer";
import { sharedScene } from "../keep/shared-scene";
import { unusedBox } from "../keep/unused-box";
import { CONTROL_SETS, controlBoxes, controlWords, THEMES } from "./choices";
import { dialogStyles } from "./dialog-styles";
import { HandOut } from "./hand-out";

class EmbedDialog extends Modal {
  static override styles = [theme, controls, dialogStyles];
  static override properties = {
    start: { state: true },
    shown: { state: true },
    scheme: { state: true },
  };

  /** The scene that the preview starts from. From then on the preview has the say. */
  declare start: Scene;
  declare shown: string;
  declare scheme: string;

  protected readonly heading = "Embed this view";
  private readonly handOut = new HandOut(this);

  constructor(
    private readonly result: Result,
    ownControls: string | null,
  ) {
    super();
    this.share(false);
    this.shown = controlWords(parseControls(ownControls ?? "tree readout playback k"));
    this.scheme = "";
  }

  protected renderContent(): TemplateResult {
    return html`<div class="columns">
      <section aria-label="Preview">
        ${this.renderChoices()}
        <div class="preview">
          <puffin-explorer loading="eager" controls=${this.shown} theme=${this.scheme || nothing}
            .scene=${guard([this.start], () => this.start)} @scenechange=${this.follow}></puffin-explorer>
        </div>
        <p class="note">The preview is live: your readers start from wherever you leave it.</p>
        ${unusedBox(this.result, (whole) => this.share(whole))}
      </section>
      <section aria-label="Take it away">${this.handOut.render()}</section>
    </div>`;
  }

  override updated(changed: Map<string, unknown>): void {
    if (changed.size > 0) this.follow();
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
        ${radios("Show", this.shown, Object.entries(CONTROL_SETS), show)}
        ${radios("Theme", this.scheme, Object.entries(THEMES), paint)}
      </div>
      ${controlBoxes(this.shown, show)}`;
  }

  private share(whole: boolean): void {
    this.start = sharedScene(this.result, { whole, portable: true }).scene;
  }
}

customElements.define("puffin-embed-dialog", EmbedDialog);

export async function openEmbed(explorer: Explorer): Promise<void> {
  await new EmbedDialog(await explorer.result(), explorer.getAttribute("controls")).showIn(
    explorer,
  );
}
