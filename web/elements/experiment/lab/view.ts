import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { errorMessage } from "../../../platform/runtime";
import type { SceneInput } from "../../../scene";
import type { FigureActions, LabFigure } from "../experiment";
import { renderChoice } from "./choice";
import type { Lab, Shown } from "./lab";
import type { Run } from "./run";
import { Toolbar, type ToolbarHost } from "./toolbar";

export interface ViewHost extends ToolbarHost {
  renderRoot: ParentNode;
  updateComplete: Promise<unknown>;
}

const CASE_CONTROLS = "tree readout playback code zoom share";

/** Draws a lab: its controls, its figures, the case opened from one of them, and the toolbar. */
export class LabView {
  readonly #toolbar: Toolbar;
  #opened?: { scene: SceneInput; figure: LabFigure; source: Shown; from: Element | null };

  constructor(
    private readonly lab: Lab,
    private readonly host: ViewHost,
  ) {
    this.#toolbar = new Toolbar(lab, host);
  }

  render(): TemplateResult {
    const { figures } = this.lab.setup;
    if (this.#caseIsOutdated()) this.#opened = undefined;
    return html`<div class="lab" data-state=${this.lab.state}>
      ${this.#controls()}
      <div class="figures">${repeat(
        figures,
        (figure) => figure,
        (figure, at) => this.#figure(figure, at),
      )}</div>
      ${this.#toolbar.render()}
    </div>`;
  }

  /** A case goes when a setting or the seed changes the chart that it came from. */
  #caseIsOutdated(): boolean {
    if (!this.#opened) return false;
    const { figure, source } = this.#opened;
    if (!this.lab.setup.figures.includes(figure)) return true;
    const { run, stale } = this.lab.shown(figure);
    return run !== source.run || stale !== source.stale;
  }

  #controls(): TemplateResult {
    const { lab } = this;
    const choices = lab.setup.controls.flatMap((key) => {
      const setting = lab.experiment.settings[key];
      if (setting.kind === "text") return [];
      return renderChoice(setting, {
        value: lab.setup.settings[key],
        fits: (value) => lab.fits({ [key]: value }),
        choose: (value) => lab.change({ [key]: value }),
      });
    });
    return html`<div class="choices" ?hidden=${choices.length === 0}>${choices}</div>`;
  }

  #figure(figure: LabFigure, position: number): TemplateResult {
    const { lab } = this;
    const { run, stale } = lab.shown(figure);
    const actions: FigureActions = {
      current: lab.setup.settings,
      change: (settings) => lab.change(settings),
      offers: (key) => lab.setup.controls.includes(key),
      open: (scene) => void this.#open(scene, figure),
    };
    const alone = figure.wide || this.#partner(position) === undefined;
    const endsRow = alone || this.#partner(position) === position - 1;
    const inRow = [figure, lab.setup.figures[this.#partner(position) ?? position]];
    return html`<figure data-name=${figure.name} class=${alone ? "wide" : ""} ?data-stale=${stale}>
        <p class="title">${figure.title}</p>
        ${guard([run.shownRows, lab.setup], () => figure.draw(run.shownRows, run.settings, actions))}
        <figcaption aria-live=${figure.announce ? "polite" : nothing}>${guard([run, run.repeats, run.state], () => caption(figure, run))}</figcaption>
      </figure>
      ${endsRow && this.#opened && inRow.includes(this.#opened.figure) ? this.#case(this.#opened.scene) : nothing}`;
  }

  /** The position of the figure that shares a row with this one. */
  #partner(position: number): number | undefined {
    const { figures } = this.lab.setup;
    const rowStart = figures.findLastIndex(({ wide }, at) => wide && at <= position) + 1;
    const other = rowStart + ((position - rowStart) ^ 1);
    return rowStart > position || !figures[other] || figures[other].wide ? undefined : other;
  }

  #case(scene: SceneInput): TemplateResult {
    return html`<section class="case" tabindex="-1" aria-label="This case in the explorer">
      <div class="row">
        <p class="title">One search from that case</p>
        <button type="button" @click=${() => this.#close()}>Close</button>
      </div>
      <puffin-explorer controls=${CASE_CONTROLS} .scene=${guard([scene], () => scene)}></puffin-explorer>
    </section>`;
  }

  async #open(scene: SceneInput, figure: LabFigure): Promise<void> {
    const from = this.host.renderRoot.querySelector(":focus");
    this.#opened = { scene, figure, source: this.lab.shown(figure), from };
    this.host.requestUpdate();
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>(".case")?.focus();
  }

  #close(): void {
    (this.#opened?.from as HTMLElement | null)?.focus();
    this.#opened = undefined;
    this.host.requestUpdate();
  }
}

function caption(figure: LabFigure, run: Run): TemplateResult | string {
  if (run.error) return errorMessage(run.error);
  if (run.repeats === 0) {
    return run.state === "running" ? "Measuring…" : "Stopped before there was enough to describe.";
  }
  return figure.caption(run.shownRows, run.settings);
}
