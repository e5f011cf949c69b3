import { html, type TemplateResult } from "lit";
import { checkbox } from "../../platform/look/fields";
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

export function controlBoxes(words: string, choose: (words: string) => void): TemplateResult {
  const shown = parseControls(words);
  const toggle = (control: Control): void => {
    if (!shown.delete(control)) shown.add(control);
    choose(controlWords(shown));
  };
  const boxes = CHOOSABLE.map((control) =>
    checkbox(
      html`<code>${control}</code> <span class="note">${CONTROLS[control]}</span>`,
      shown.has(control),
      () => toggle(control),
    ),
  );
  return html`<details><summary>Choose each control</summary><div class="boxes">${boxes}</div></details>`;
}
