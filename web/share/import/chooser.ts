import { html, nothing, type TemplateResult } from "lit";
import { quoted } from "../../data/table/error";
import type { Column, Table } from "../../data/table/types";
import { type Choices, checkbox, select } from "../../platform/look/fields";
import { LIMITS } from "../../scene";
import { type Choice, featuresOf, isStandardized } from "./choice";
import { slipsIn } from "./spellings";

type Choose = (change: Partial<Choice>) => void;

/** Of a wider table, the rest are reached by searching. */
const MENU_COLUMNS = 200;
const TICKED_COLUMNS = 60;

function renderOthers(numbers: Column[], choice: Choice, choose: Choose): unknown {
  const { x, y, target } = choice;
  const spare = numbers.map(({ name }) => name).filter((name) => ![x, y, target].includes(name));
  if (spare.length === 0 || featuresOf(choice).length < 2) return nothing;
  const chosen = new Set(choice.others);
  const tick = (label: string, names: string[]): TemplateResult =>
    checkbox(
      label,
      names.every((name) => chosen.has(name)),
      (checked) => {
        const toggled = new Set(names);
        const rest = choice.others.filter((name) => !toggled.has(name));
        choose({ others: checked ? [...rest, ...names] : rest });
      },
    );
  const most = spare.slice(0, LIMITS.dimensions - 2);
  const all = `${most.length < spare.length ? "the first" : "all"} ${most.length.toLocaleString("en")}`;
  return html`<fieldset><legend>Also search in (not drawn)</legend><div class="row others">
    ${spare.length > 2 ? tick(all, most) : nothing}
    ${spare.slice(0, TICKED_COLUMNS).map((name) => tick(name, [name]))}
  </div></fieldset>`;
}

function renderSpellings(table: Table, choice: Choice, choose: Choose): unknown {
  const slips = [...slipsIn(table.columns.find(({ name }) => name === choice.target))];
  if (slips.length === 0) return nothing;
  const examples = slips.slice(0, 3).map(([slip, usual]) => `${quoted(slip)} as ${quoted(usual)}`);
  const label = `Count ${examples.join(", ")}${slips.length > 3 ? ", and the like" : ""}`;
  return checkbox(label, choice.joinsSpellings, (joinsSpellings) => choose({ joinsSpellings }));
}

/** The controls that give each of the `offered` columns its part. */
export function renderChooser(
  table: Table,
  offered: Column[],
  choice: Choice,
  choose: Choose,
): TemplateResult {
  const usable = offered.filter(({ values }) => values.some((cell) => cell !== null));
  const numbers = usable.filter(({ kind }) => kind === "number");
  const menu = (
    label: string,
    part: "x" | "y" | "target" | "names",
    columns: Column[],
  ): TemplateResult => {
    const listed = columns.slice(0, MENU_COLUMNS).map(({ name }) => name);
    const names = new Set([...(part === "x" ? [] : [""]), ...listed, choice[part]]);
    const options: Choices = [...names].map((name) => [name, name || "nothing"]);
    return select(label, choice[part], options, (name) => choose({ [part]: name }));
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
