import { adoptStyles, css, html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { controls, theme } from "../../platform/look";
import { errorMessage, Presence } from "../../platform/runtime";
import type { Card } from "./ui/card";

/** `<puffin-exercise>`. Only this shell is in the main script; the rest loads when it is near. */
export class PuffinExercise extends LitElement {
  static override properties = { name: {}, seed: {}, preset: {}, src: {}, definition: {} };

  static override styles = [theme, controls, css`.placeholder { min-height: 480px; }`];

  declare name?: string | null;
  declare seed?: string | number | null;
  declare preset?: string | null;
  declare src?: string | null;
  /** A teacher's exercise, as an object or as JSON. */
  declare definition?: unknown;

  #card?: Card;
  #error: unknown;
  #opening?: Promise<void>;
  #request?: object;
  #whenStarted?: () => void;
  readonly #started = new Promise<void>((resolve) => {
    this.#whenStarted = resolve;
  });
  readonly #presence = new Presence(this, {
    start: () => {
      this.#opening = this.#open();
      this.#whenStarted?.();
    },
    stop: () => this.#close(),
    fail: () => this.#whenStarted?.(),
  });

  /** Resolves once the exercise is shown, or rejects with the message that is shown instead. */
  get ready(): Promise<void> {
    void this.#presence.wake();
    return this.#started.then(async () => {
      await this.updateComplete;
      await this.#opening;
      await this.updateComplete;
      const error = this.#presence.error ?? this.#error;
      if (error) throw error;
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size > 0 && this.#request) this.#opening = this.#open();
  }

  protected override render(): TemplateResult {
    const error = this.#presence.error ?? this.#error;
    if (error) return errorMessage(error);
    return this.#card?.render() ?? html`<p class="placeholder note">Setting up the exercise…</p>`;
  }

  protected override updated(): void {
    this.#card?.updated();
  }

  async #open(): Promise<void> {
    this.#close();
    const request = {};
    this.#request = request;
    try {
      const { openCard, styles } = await import("./ui/open");
      const card = await openCard(this);
      if (this.#request !== request) return card.dispose();
      adoptStyles(this.renderRoot as ShadowRoot, [...PuffinExercise.styles, ...styles]);
      this.#card = card;
    } catch (error) {
      if (this.#request === request) this.#error = error;
    }
    this.requestUpdate();
  }

  #close(): void {
    this.#card?.dispose();
    this.#card = this.#error = this.#request = undefined;
  }
}
