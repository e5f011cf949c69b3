import { html, nothing, type TemplateResult } from "lit";

import { errorMessage } from "../../../platform/runtime";
import { saveFile } from "../../../platform/runtime/hand-over";
import type { Lab } from "./lab";
import { ROOM, readSeed } from "./request";
import { resultsCsv } from "./results-file";
import { linkTo, type Shared, sharePanel } from "./share";

export interface ToolbarHost {
  name: string | null;
  offsetHeight: number;
  linked: boolean;
  requestUpdate(): void;
}

/** The progress, the seed, and the ways to take a run away. */
export class Toolbar {
  #sharing = false;
  /** The element's height before the share panel was opened. */
  #height = 0;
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
      ${this.#sharing ? sharePanel(this.#shared(), (message) => this.#say(message)) : nothing}
      <div role="status">${this.#message}</div>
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
    const averaged = this.lab.setup.figures.filter((figure) => !figure.drawsOneRepeat);
    const repeats = Math.max(...averaged.map(({ measurement }) => measurement.repeats));
    const spread = ` A line with a band is the mean of ${repeats} repeats; the band spans the least to the most.`;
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
    this.#height = this.host.offsetHeight;
    this.#sharing = !this.#sharing;
    this.#say(nothing);
  };

  #download = async (): Promise<void> => {
    const file = `${this.host.name}-seed-${this.lab.setup.seed}.csv`;
    const csv = (): Blob => new Blob([resultsCsv(this.lab.runs)], { type: "text/csv" });
    this.#say(await saveFile(file, csv, linkTo(this.#shared())));
  };

  #shared(): Shared {
    const { name, linked } = this.host;

    return { name: String(name), setup: this.lab.setup, linked, height: this.#height };
  }
}
