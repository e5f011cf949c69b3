import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Choice } from "../experiment";
import type { Value } from "../measuring/measurement";

export interface ChoiceState {
  key: string;
  value: Value;
  /** Whether a value fits in memory, beside the other settings. */
  fits(value: Value): boolean;
  choose(value: Value): void;
}

export function renderChoice(
  choice: Choice,
  { key, value, fits, choose }: ChoiceState,
): TemplateResult {
  const { label, values } = choice;
  const words = (option: Value): string => choice.describe?.(option) ?? option.toLocaleString("en");
  const choosePosition = (event: Event): void =>
    choose(values[Number((event.target as HTMLInputElement).value)]);

  if (choice.kind === "slider") {
    return html`<label class="field slider">
      <span>${label} <b aria-hidden="true">${words(value)}</b></span>
      <input type="range" name=${key} min="0" max=${values.length - 1} aria-valuetext=${words(value)}
        .value=${live(String(values.indexOf(value)))} @input=${choosePosition}>
    </label>`;
  }
  if (choice.kind === "menu") {
    return html`<label class="field">
      <span>${label}</span>
      <select name=${key} @change=${choosePosition}>
        ${values.map(
          (
            option,
            at,
          ) => html`<option value=${at} .selected=${live(option === value)} ?disabled=${!fits(option)}
            >${words(option)}</option>`,
        )}
      </select>
    </label>`;
  }
  return html`<fieldset>
    <legend>${label}</legend>
    <div class="segmented">
      ${values.map(
        (option, at) => html`<label>
          <input type="radio" name=${key} value=${at} .checked=${live(option === value)} @change=${choosePosition}>
          ${words(option)}
        </label>`,
      )}
    </div>
  </fieldset>`;
}
