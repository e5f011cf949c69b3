import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { quoted } from "../table/error";
import type { Column, Table } from "../table/types";
import { type Choice, featuresOf, isStandardized } from "./choice";
import { slipsIn } from "./spellings";

type Choose = (change: Partial<Choice>) => void;

export function checkbox(
  label: string,
  checked: boolean,
  set: (checked: boolean) => void,
): TemplateResult {
  const change = (event: Event): void => set((event.target as HTMLInputElement).checked);
  return html`<label><input type="checkbox" .checked=${live(checked)} @change=${change}><span>${label}</span></label>`;
}

function renderOthers(
  numbers: Column[],
  choice: Choice,
  choose: Choose,
): TemplateResult | typeof nothing {
  const { x, y, target } = choice;
  const spare = numbers.map(({ name }) => name).filter((name) => ![x, y, target].includes(name));
  if (spare.length === 0 || featuresOf(choice).length < 2) return nothing;
  const chosen = new Set(choice.others);
  const toggle =
    (name: string) =>
    (checked: boolean): void =>
      choose({ others: spare.filter((other) => (other === name ? checked : chosen.has(other))) });
  const all = (checked: boolean): void => choose({ others: checked ? spare : [] });
  return html`<fieldset><legend>Also search in (not drawn)</legend><div class="row others">
    ${spare.length > 2 ? checkbox(`all ${spare.length}`, chosen.size === spare.length, all) : nothing}
    ${spare.map((name) => checkbox(name, chosen.has(name), toggle(name)))}
  </div></fieldset>`;
}

function renderSpellings(table: Table, choice: Choice, choose: Choose): unknown {
  const slips = [...slipsIn(table.columns.find(({ name }) => name === choice.target))];
  if (slips.length === 0) return nothing;
  const examples = slips.slice(0, 3).map(([slip, usual]) => `${quoted(slip)} as ${quoted(usual)}`);
  const label = `Count ${examples.join(", ")}${slips.length > 3 ? ", and the like" : ""}`;
  return checkbox(label, choice.joinsSpellings, (joinsSpellings) => choose({ joinsSpellings }));
}

/** The controls that give each column its part. */
export function renderChooser(table: Table, choice: Choice, choose: Choose): TemplateResult {
  const usable = table.columns.filter(({ values }) => values.some((cell) => cell !== null));
  const numbers = usable.filter(({ kind }) => kind === "number");
  const menu = (
    label: string,
    part: "x" | "y" | "target" | "names",
    columns: Column[],
  ): TemplateResult => {
    const change = (event: Event): void =>
      choose({ [part]: (event.target as HTMLSelectElement).value });
    const option = (name: string): TemplateResult =>
      html`<option value=${name} .selected=${live(name === choice[part])}>${name || "nothing"}</option>`;
    return html`<label class="field"><span>${label}</span><select @change=${change}>
      ${part === "x" ? nothing : option("")}${columns.map(({ name }) => option(name))}
    </select></label>`;
  };
  const scale = (standardize: boolean): void => choose({ standardize });
  return html`<div class="parts">
      ${menu("Across", "x", numbers)} ${menu("Up", "y", numbers)}
      ${menu(
        "Predict",
        "target",
        usable.filter(({ name }) => name !== choice.x),
      )}
      ${menu("Name points by", "names", usable)}
    </div>
    ${renderOthers(numbers, choice, choose)}
    ${featuresOf(choice).length > 1 ? checkbox("Standardise, so that large units do not swamp small ones", isStandardized(table, choice), scale) : nothing}
    <div>${renderSpellings(table, choice, choose)}</div>`;
}
