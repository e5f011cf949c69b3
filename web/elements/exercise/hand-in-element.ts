import { adoptStyles, css, html, LitElement, type TemplateResult } from "lit";
import { controls, theme } from "../../platform/look";
import { errorMessage, Presence } from "../../platform/runtime";
import type { HandIn } from "./ui/hand-in";

/** `<puffin-hand-in>`, for the site. It needs the marking code, which loads when it is near. */
export class PuffinHandIn extends LitElement {
  static override styles = [theme, controls, css`.placeholder { min-height: 240px; }`];

  #handIn?: HandIn;
  #watching?: AbortController;
  readonly #presence = new Presence(this, {
    start: async () => {
      this.#watching = new AbortController();
      const { signal } = this.#watching;
      const { HandIn, handInStyles, watchProgress } = await import("./ui/open");
      const update = (): void => this.requestUpdate();
      adoptStyles(this.renderRoot as ShadowRoot, [...PuffinHandIn.styles, handInStyles]);
      this.#handIn = new HandIn(update, this.hasAttribute("clearable"));
      watchProgress(update, signal);
      update();
    },
    stop: () => this.#watching?.abort(),
  });

  protected override render(): TemplateResult {
    if (this.#presence.error) return errorMessage(this.#presence.error);
    return this.#handIn?.render() ?? html`<p class="placeholder note">Gathering your work…</p>`;
  }
}
