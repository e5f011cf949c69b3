import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { checkbox, radios, slider } from "../../../platform/look/fields";
import { type Spot, withMarks } from "../model/figure";
import type { Challenge, Choice, Control, Meter } from "../model/task";
import { isMet } from "../model/tuning";
import { about } from "../model/words";
import type { Settings } from "../records/schema";
import type { Panel, PanelHost } from "./panel";
import type { Showing } from "./stage";

function meterOf(meter: Meter): TemplateResult {
  const { label, value, goal, max, wants, format } = meter;
  const share = (part: number): string => `${Math.min(100, (100 * part) / max)}%`;
  return html`<div class="meter ${isMet(meter) ? "met" : "unmet"}">
    <div class="reading"><span>${label} <span class="note">(${wants} ${format(goal)})</span></span>
      <b>${format(value)}${isMet(meter) ? " ✓" : ""}</b></div>
    <div class="track"><div class="fill" style=${styleMap({ width: share(value) })}></div>
      <div class="goal" style=${styleMap({ left: share(goal) })}></div></div>
  </div>`;
}

export class ChallengePanel implements Panel {
  /** The settings during a drag, which is one move to undo. */
  #draft?: Settings;
  #verdict?: ReturnType<Challenge["judge"]>;

  constructor(private readonly host: PanelHost) {}

  get #challenge(): Challenge {
    return this.host.session.task as Challenge;
  }

  get #settings(): Settings {
    return this.#draft ?? this.host.session.settings;
  }

  view(): ReturnType<Panel["view"]> {
    const { controls } = this.#challenge;
    const { figure, meters = [] } = this.#challenge.show(this.#settings);
    const verdict = this.#verdict;
    const check = (): void => {
      this.host.session.check();
      this.#verdict = this.#challenge.judge(this.host.session.settings);
      this.host.update();
    };
    return {
      showing: {
        figure: withMarks(verdict?.figure ?? figure, ...(verdict?.marks ?? [])),
        ...this.#gestures(controls[0]),
      },
      body: html`<div class="dials">${controls.map((control) => this.#control(control))}</div>
        ${meters.length ? html`<div class="meters" aria-live="polite">${meters.map(meterOf)}</div>` : nothing}
        <div class="choices"><button class="primary" @click=${check}>Check</button></div>`,
      feedback: verdict,
    };
  }

  undo(): void {
    this.restart();
    this.host.session.undo();
  }

  restart(): void {
    this.#draft = this.#verdict = undefined;
  }

  dispose(): void {}

  #set(key: string, value: number[], done = true): void {
    const settings = { ...this.#settings, [key]: value };
    this.restart();
    if (done) this.host.session.set(settings);
    else this.#draft = settings;
    this.host.update();
  }

  /** Adds an item to the end of an order, or takes it out. */
  #toggle(key: string, item: number): void {
    const order = this.#settings[key];
    this.#set(
      key,
      order.includes(item) ? order.filter((other) => other !== item) : [...order, item],
    );
  }

  #gestures(control: Control): Partial<Showing> {
    if (control.type === "spot") {
      const { key, min, max, label } = control;
      const inside = (to: Spot): number[] =>
        to.map((value, axis) => Math.max(min[axis], Math.min(max[axis], value)));
      return { marker: label, move: (to, done) => this.#set(key, inside(to), done) };
    }
    if (control.type !== "order") return {};
    const choices = control.items.map(
      (label, row): Choice => ({
        key: String(row),
        label,
        point: row,
        preview: [{ row, state: "lit" }],
      }),
    );
    return { choices, choose: ({ key }) => this.#toggle(control.key, Number(key)) };
  }

  #control(control: Control): TemplateResult {
    const { key, label } = control;
    const setting = this.#settings[key];
    const [value] = setting;
    switch (control.type) {
      case "spot":
        return html`<p class="note wide">Drag the purple ${label}, tap where it should go, or focus it and use the arrow keys.
          It is at (${setting.map(about).join(", ")}).</p>`;
      case "slider":
        return slider(
          label,
          value,
          control.values,
          (to, done) => this.#set(key, [to], done),
          String,
        );
      case "options":
        return radios(label, value, [...control.options.entries()], (at) => this.#set(key, [at]));
      case "switch":
        return checkbox(label, value === 1, (isOn) => this.#set(key, [Number(isOn)]));
      case "order":
        return html`<fieldset><legend>${label}: pick them here or in the picture</legend><div class="choices">${control.items.map(
          (
            item,
            row,
          ) => html`<button aria-pressed=${setting.includes(row)} @click=${() => this.#toggle(key, row)}
            >${setting.includes(row) ? `${setting.indexOf(row) + 1}. ` : ""}${item}</button>`,
        )}</div></fieldset>`;
    }
  }
}
