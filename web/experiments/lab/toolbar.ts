import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { blockedDownloadMessage, download, errorMessage, fullPageUrl } from "../../runtime";
import type { Lab } from "./lab";
import { ROOM, readSeed, writeSettings } from "./request";
import { resultsCsv } from "./results-file";

export interface ToolbarHost {
  name: string | null;
  figures: string | null;
  linked: boolean;
  requestUpdate(): void;
}

/** The progress, the seed, and the ways to take a run away. */
export class Toolbar {
  #sharing = false;
  #message: TemplateResult | typeof nothing = nothing;

  constructor(
    private readonly lab: Lab,
    private readonly host: ToolbarHost,
  ) {}

  render(): TemplateResult {
    const { lab } = this;
    const { state } = lab;
    const { credit, size } = lab.experiment;
    return html`<div class="toolbar">
        <progress aria-label="Measured so far" .value=${lab.progress} ?data-idle=${state === "finished"}></progress>
        <p class="note" role="status">${this.#status()}</p>
        <div class="actions">
          <button type="button" class="quiet" ?hidden=${state === "finished"}
            @click=${() => (state === "running" ? lab.stop() : lab.apply())}
            >${state === "running" ? "Stop" : "Continue"}</button>
          <label class="note">Seed
            <input inputmode="numeric" .value=${String(lab.setup.seed)} @change=${this.#typeSeed}></label>
          <button type="button" class="quiet" @click=${() => this.#reseed((lab.setup.seed + 1) % 2 ** 32)}>New seed</button>
          <button type="button" class="quiet" aria-expanded=${this.#sharing} @click=${this.#toggleSharing}>Share</button>
          <button type="button" class="quiet" ?disabled=${lab.progress === 0} @click=${this.#download}>Download CSV</button>
        </div>
      </div>
      ${this.#sharing ? this.#share() : nothing} ${this.#message}
      ${
        size && lab.room < ROOM.worker
          ? html`<p class="note">This page allows no background worker, so the largest sizes are switched off.</p>`
          : nothing
      }
      ${credit ? html`<p class="note">Data: <a href=${credit.url} target="_blank" rel="noopener">${credit.text}</a>.</p>` : nothing}`;
  }

  #status(): string {
    if (this.lab.state === "running") return "Measuring in your browser…";
    if (this.lab.state === "stopped") return `Stopped at ${Math.floor(100 * this.lab.progress)}%.`;
    const repeats = Math.max(...this.lab.runs.map((run) => run.repeats));
    const spread = ` Lines are means of ${repeats} repeats; bands span the least to the most.`;
    return `Measured in your browser.${repeats > 1 ? spread : ""}`;
  }

  #say(message: TemplateResult | typeof nothing): void {
    this.#message = message;
    this.host.requestUpdate();
  }

  #reseed(seed: number): void {
    this.#say(nothing);
    this.lab.apply({ ...this.lab.setup, seed });
  }

  #typeSeed = (event: Event): void => {
    try {
      this.#reseed(readSeed((event.target as HTMLInputElement).value));
    } catch (error) {
      this.#say(errorMessage(error));
    }
  };

  #toggleSharing = (): void => {
    this.#sharing = !this.#sharing;
    this.#say(nothing);
  };

  #download = (): void => {
    const file = `${this.host.name}-seed-${this.lab.setup.seed}.csv`;
    const saved = download(file, resultsCsv(this.lab.runs), "text/csv");
    this.#say(saved ? nothing : blockedDownloadMessage(this.#link()));
  };

  #attributes(): Record<string, string> {
    const { seed, settings, figures } = this.lab.setup;
    const some = this.host.figures ? { figures: figures.map(({ name }) => name).join(" ") } : null;
    return { seed: String(seed), settings: writeSettings(settings), ...some };
  }

  #link(): string | null {
    const parameters = { experiment: String(this.host.name), ...this.#attributes() };
    if (!this.host.linked) return fullPageUrl(parameters);
    return new URL(`?${new URLSearchParams(parameters)}#${this.host.name}`, location.href).href;
  }

  #share(): TemplateResult {
    // No value can hold a quote: the settings are written as in a URL, and the rest are our names.
    const attributes = Object.entries({ name: this.host.name, ...this.#attributes() });
    const tag = `<puffin-experiment ${attributes.map(([key, value]) => `${key}="${value}"`).join(" ")}></puffin-experiment>`;
    const link = this.#link();
    return html`<div class="share">
      ${link ? this.#copyable("A link to this run", link) : nothing}
      ${this.#copyable("The same run, in a page that loads puffin-trees.js", tag)}
    </div>`;
  }

  #copyable(label: string, text: string): TemplateResult {
    const copy = async (event: Event): Promise<void> => {
      (event.target as Element).parentElement?.querySelector("input")?.select();
      try {
        await navigator.clipboard.writeText(text);
        this.#say(html`<p class="note" role="status">Copied.</p>`);
      } catch {
        this.#say(
          html`<p class="note" role="status">This page blocks copying. The text is selected, to copy by hand.</p>`,
        );
      }
    };
    return html`<div class="copyable">
      <label class="field"><span>${label}</span><input readonly .value=${live(text)}></label>
      <button type="button" @click=${copy}>Copy</button>
    </div>`;
  }
}
