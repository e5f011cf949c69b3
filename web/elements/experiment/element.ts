import { adoptStyles, css, html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { controls, theme } from "../../platform/look";
import { errorMessage, Presence } from "../../platform/runtime";
import type { OpenLab } from "./lab";

/** `<puffin-experiment>`. Only this shell is in the main script; the rest loads when it is near. */
export class PuffinExperiment extends LitElement {
  static override properties = {
    name: {},
    seed: {},
    settings: {},
    figures: {},
    controls: {},
    linked: { type: Boolean },
  };

  static override styles = [
    theme,
    controls,
    css`.waiting { display: grid; place-items: center; min-height: 420px; margin: 0; }`,
  ];

  declare name: string | null;
  declare seed: string | null;
  declare settings: string | null;
  declare figures: string | null;
  declare controls: string | null;
  declare linked: boolean;

  #lab?: OpenLab;
  #error: unknown;
  /** The lab that refused what it was asked for. */
  #refuser?: OpenLab;
  #attempt?: object;
  #ready?: Promise<void>;
  #settle?: (error?: unknown) => void;
  readonly #presence = new Presence(this, {
    start: () => this.#follow(),
    stop: () => this.#close(),
    fail: (error) => this.drawn(error),
  });

  constructor() {
    super();
    this.name = this.seed = this.settings = this.figures = this.controls = null;
    this.linked = false;
    this.#expectPicture();
  }

  /** Resolves when each figure has its first whole curve, for the attributes as they now stand. */
  get ready(): Promise<void> {
    void this.#presence.wake();
    return this.updateComplete
      .then(() => this.#ready)
      .then(async () => {
        await this.updateComplete;
      });
  }

  /** @internal */
  drawn(error?: unknown): void {
    this.#settle?.(error);
    this.#settle = undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size > 0 && this.hasUpdated && this.#presence.started) void this.#follow();
  }

  protected override render(): TemplateResult {
    const error = this.#presence.error ?? this.#error;
    if (error) {
      return html`${errorMessage(error)}
        <button type="button" ?hidden=${!this.#refuser} @click=${this.#useDefaults}>Use the default settings</button>`;
    }
    return this.#lab?.render() ?? html`<p class="waiting note">Setting up the experiment…</p>`;
  }

  #useDefaults = (): void => {
    this.#refuser?.forget();
    void this.#follow();
  };

  #expectPicture(): void {
    if (this.#settle) return;
    this.#ready = new Promise((resolve, reject) => {
      this.#settle = (error) => (error ? reject(error) : resolve());
    });
    // The message is shown in place, so a failure that nobody waits for is not an unhandled one.
    this.#ready.catch(() => {});
  }

  async #follow(): Promise<void> {
    if (this.#lab?.name !== this.name) this.#close();
    const attempt = {};
    this.#attempt = attempt;
    this.#error = this.#refuser = undefined;
    this.#expectPicture();
    try {
      if (!this.#lab) {
        const { openLab } = await import("./lab");
        const lab = await openLab(this);
        if (this.#attempt !== attempt) return;
        adoptStyles(this.renderRoot as ShadowRoot, [...PuffinExperiment.styles, ...lab.styles]);
        this.#lab = lab;
      }
      this.#lab.follow();
    } catch (error) {
      if (this.#attempt !== attempt) return;
      this.#error = error;
      this.#refuser = this.#lab;
      this.drawn(error);
      this.#close();
      this.requestUpdate();
    }
  }

  #close(): void {
    this.#attempt = undefined;
    this.#lab?.stop();
    this.#lab = undefined;
  }
}
