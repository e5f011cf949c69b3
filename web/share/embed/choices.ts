import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { CONTROLS, type Control, parseControls } from "../../scene/controls";

export const CONTROL_SETS = {
  none: "Figure only",
  "tree readout": "With its tree",
  "tree readout playback k": "Playable",
  "all -embed": "Everything",
};

export const THEMES = { "": "Reader's", light: "Light", dark: "Dark" };

/** An embed has no use for its own Embed dialog. */
const CHOOSABLE = (Object.keys(CONTROLS) as Control[]).filter((control) => control !== "embed");

/** The `controls` attribute for these controls: a named set's if they make one. */
export function controlWords(shown: Set<Control>): string {
  const list = (set: Set<Control>): string => CHOOSABLE.filter((name) => set.has(name)).join(" ");
  const named = Object.keys(CONTROL_SETS).find((set) => list(parseControls(set)) === list(shown));
  return named ?? list(shown);
}

export function radios<Value extends string>(
  legend: string,
  labels: Record<Value, string>,
  chosen: string,
  choose: (value: Value) => void,
): TemplateResult {
  const buttons = (Object.keys(labels) as Value[]).map(
    (value) => html`<label>
      <input type="radio" name=${legend} .checked=${live(value === chosen)} @change=${() => choose(value)}>
      ${labels[value]}
    </label>`,
  );
  return html`<fieldset><legend>${legend}</legend><div class="segmented">${buttons}</div></fieldset>`;
}

export function controlBoxes(words: string, choose: (words: string) => void): TemplateResult {
  const shown = parseControls(words);
  const toggle = (control: Control): void => {
    if (!shown.delete(control)) shown.add(control);
    choose(controlWords(shown));
  };
  const boxes = CHOOSABLE.map(
    (control) => html`<label>
      <input type="checkbox" .checked=${live(shown.has(control))} @change=${() => toggle(control)}>
      <span><code>${control}</code> <span class="note">${CONTROLS[control]}</span></span>
    </label>`,
  );
  return html`<details><summary>Choose each control</summary><div class="boxes">${boxes}</div></details>`;
}
