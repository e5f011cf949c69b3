import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { figure } from "../words";

// The form controls. `controls` has their styles.

export type Choices<Value extends string = string> = readonly (readonly [
  value: Value,
  title: string,
  isDisabled?: boolean,
])[];

export function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

export function options(choices: Choices, value: string): TemplateResult[] {
  return choices.map(
    ([each, title, isDisabled]) =>
      html`<option value=${each} .selected=${live(each === value)} ?disabled=${isDisabled}>${title}</option>`,
  );
}

/** A menu whose label is only read out. */
export function menu<Value extends string>(
  label: string,
  value: Value,
  choices: Choices<Value> | TemplateResult,
  pick: (value: Value) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event) => pick(inputOf(event).value as Value)}
    >${Array.isArray(choices) ? options(choices, value) : choices}</select>`;
}

function field(label: string, control: TemplateResult): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

/** A longer menu is slow to build and no use to scroll, so its choice is typed. */
const MOST_OPTIONS = 1000;

function typedChoice<Value extends string>(
  value: Value,
  choices: Choices<Value>,
  pick: (value: Value) => void,
): TemplateResult {
  const enter = (event: Event): void => {
    const input = inputOf(event);
    const choice = choices.find(([each]) => each === input.value.trim());
    input.setCustomValidity(choice ? "" : "There is no such name to choose.");
    if (choice) pick(choice[0]);
    else input.reportValidity();
  };
  return html`<input type="text" placeholder="Type a name" .value=${value ?? ""} @change=${enter}>`;
}

export function select<Value extends string>(
  label: string,
  value: Value,
  choices: Choices<Value> | TemplateResult,
  pick: (value: Value) => void,
): TemplateResult {
  const isLong = Array.isArray(choices) && choices.length > MOST_OPTIONS;
  return field(
    label,
    isLong ? typedChoice(value, choices, pick) : menu(label, value, choices, pick),
  );
}

/** A slider that stops at each of `stops`, and at the value it has been given. */
export function slider(
  label: string,
  value: number,
  stops: number[],
  slide: (value: number, done: boolean) => void,
  describe: (value: number) => string = figure,
): TemplateResult {
  const all = [...new Set([...stops, value])].sort((a, b) => a - b);
  const report = (event: Event): void => {
    const input = inputOf(event);
    // By the time that it is let go the stops may have changed, so the last one is remembered.
    if (event.type === "input") input.dataset.stop = String(all[input.valueAsNumber]);
    slide(Number(input.dataset.stop), event.type === "change");
  };
  return html`<label class="field slider"><span>${label} <b aria-hidden="true">${describe(value)}</b></span><input
    type="range" min="0" max=${all.length - 1} aria-label=${label} aria-valuetext=${describe(value)}
    .value=${live(String(all.indexOf(value)))} @input=${report} @change=${report}></label>`;
}

/** A number that is cut short reads as another number. The extra width is the padding and arrows. */
export function widthFor(number: string): string {
  return `width: calc(${number.length}ch + 3em)`;
}

/** Left empty, it goes back to its value. */
export function numberField(
  label: string,
  value: number,
  enter: (value: number) => void,
  [min, max]: [number, number],
): TemplateResult {
  const text = Number.isNaN(value) ? "" : String(Number(value.toPrecision(12)));
  const report = (event: Event): void => {
    const input = inputOf(event);
    if (input.value === "") input.value = text;
    else if (input.reportValidity()) enter(input.valueAsNumber);
  };
  return html`<label class="field"><span>${label}</span><input type="number" step="any"
    .style=${widthFor(text)} min=${min} max=${max} .value=${text} @change=${report}></label>`;
}

export function checkbox(
  label: string | TemplateResult,
  isOn: boolean,
  turn: (isOn: boolean) => void,
): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${live(isOn)}
    @change=${(event: Event) => turn(inputOf(event).checked)}><span>${label}</span></label>`;
}

/** Radio buttons in a row. `name` must be theirs alone in their element. */
export function segments<Value>(
  name: string,
  value: Value,
  choices: readonly (readonly [Value, unknown])[],
  pick: (value: Value) => void,
): TemplateResult {
  const segment = ([each, title]: readonly [Value, unknown]): TemplateResult =>
    html`<label><input type="radio" name=${name} .checked=${live(each === value)}
      @change=${() => pick(each)}>${title}</label>`;
  return html`<div class="segmented">${choices.map(segment)}</div>`;
}

export function radios<Value>(...parts: Parameters<typeof segments<Value>>): TemplateResult {
  return html`<fieldset><legend>${parts[0]}</legend>${segments(...parts)}</fieldset>`;
}

/** Marked rather than disabled, so that it keeps the keyboard's focus when it has no more to do. */
export function button(label: unknown, press: () => void, isEnabled = true): TemplateResult {
  return html`<button aria-disabled=${isEnabled ? nothing : "true"}
    @click=${() => isEnabled && press()}>${label}</button>`;
}

const ICONS = {
  start: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M10.5 3 12 4.4 8.3 8l3.7 3.6-1.5 1.4-5.2-5z",
  play: "M4.5 2.5v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  forward: "M5.5 3 4 4.4 7.7 8 4 11.6 5.5 13l5.2-5z",
  end: "M11 3h2v10h-2zM3 3v10l7-5z",
  plus: "M7.2 3h1.6v4.2H13v1.6H8.8V13H7.2V8.8H3V7.2h4.2z",
  minus: "M3 7.2h10v1.6H3z",
  fit: "M2 2h5v1.5H3.5V7H2zM14 14H9v-1.5h3.5V9H14zM9 2h5v5h-1.5V3.5H9zM7 14H2V9h1.5v3.5H7z",
};

export function iconButton(
  icon: keyof typeof ICONS,
  label: string,
  press: () => void,
  look = "",
): TemplateResult {
  return html`<button class="icon ${look}" aria-label=${label} title=${label} @click=${press}><svg
    width="16" height="16" viewBox="0 0 16 16" aria-hidden="true"><path fill="currentColor" d=${ICONS[icon]}/></svg></button>`;
}
