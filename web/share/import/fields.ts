import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export type Options = [value: string, title: string][];

export function checkbox(
  label: string,
  checked: boolean,
  set: (checked: boolean) => void,
): TemplateResult {
  const change = (event: Event): void => set((event.target as HTMLInputElement).checked);
  return html`<label><input type="checkbox" .checked=${live(checked)} @change=${change}><span>${label}</span></label>`;
}

export function menu(
  label: string,
  options: Options,
  chosen: string,
  pick: (value: string) => void,
): TemplateResult {
  const change = (event: Event): void => pick((event.target as HTMLSelectElement).value);
  return html`<select aria-label=${label} @change=${change}>${options.map(
    ([value, title]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${title}</option>`,
  )}</select>`;
}

export function labelledMenu(...menuParts: Parameters<typeof menu>): TemplateResult {
  return html`<label class="field"><span>${menuParts[0]}</span>${menu(...menuParts)}</label>`;
}
