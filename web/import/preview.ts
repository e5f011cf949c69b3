import { html, nothing, type TemplateResult } from "lit";
import { counted } from "../table/error";
import type { Examined } from "../table/read";
import type { Column, Table } from "../table/types";
import { type Choice, featuresOf } from "./choice";

type Part = TemplateResult | typeof nothing;

const PREVIEW_ROWS = 5;
const LISTED_ROWS = 100;
const SHOWN_COLUMNS = 30;

function partOf(name: string, choice: Choice): string {
  if (name === choice.target) return "predict";
  if (name === choice.x) return "across";
  if (name === choice.y) return "up";
  if (featuresOf(choice).includes(name)) return "searched";
  return name === choice.names ? "names" : "";
}

function cell({ kind, values }: Column, row: number): TemplateResult {
  const value = values[row];
  return value === null
    ? html`<td class="${kind} missing">missing</td>`
    : html`<td class=${kind}>${String(value).slice(0, 200)}</td>`;
}

/** Rows are numbered from 0, as the explorer numbers its points. */
function grid(label: string, table: Table, choice: Choice, rows: number[]): TemplateResult {
  const drawn = [choice.x, choice.y, choice.target];
  const columns = table.columns.filter(
    ({ name }, at) => at < SHOWN_COLUMNS || drawn.includes(name),
  );
  const heading = ({ name, kind }: Column): TemplateResult => {
    const part = partOf(name, choice);
    return html`<th class="${kind} ${part && "chosen"}" scope="col"><span class="part">${part || kind}</span>${name}</th>`;
  };
  return html`<div class="grid" tabindex="0" role="region" aria-label=${label}><table>
    <thead><tr><th class="number row-number" scope="col">row</th>${columns.map(heading)}</tr></thead>
    <tbody>${rows.map(
      (row) =>
        html`<tr><td class="number row-number">${row}</td>${columns.map((column) => cell(column, row))}</tr>`,
    )}</tbody>
  </table></div>`;
}

function andMore(total: number, listed: number): Part {
  return total > listed
    ? html`<p class="note">And ${(total - listed).toLocaleString("en")} more.</p>`
    : nothing;
}

export function renderFirstRows(table: Table, choice: Choice): TemplateResult {
  const rows = [...table.columns[0].values.slice(0, PREVIEW_ROWS).keys()];
  return grid("The first rows", table, choice, rows);
}

export function renderIncomplete(table: Table, choice: Choice, rows: number[]): Part {
  if (rows.length === 0) return nothing;
  return html`<details>
    <summary>${counted(rows.length, "row")} left out for lacking a chosen feature</summary>
    ${grid("The rows left out", table, choice, rows.slice(0, LISTED_ROWS))} ${andMore(rows.length, LISTED_ROWS)}
  </details>`;
}

export function renderLeftOutLines({ count, lines }: Examined["leftOut"]): Part {
  if (count === 0) return nothing;
  return html`<details>
    <summary>${counted(count, "line")} of the file left out as not data</summary>
    <div class="grid" tabindex="0" role="region" aria-label="The lines left out"><table>
      <thead><tr><th class="number" scope="col">line</th><th scope="col">why</th><th scope="col">text</th></tr></thead>
      <tbody>${lines.map(
        ({ line, reason, text }) =>
          html`<tr><td class="number">${line}</td><td>${reason}</td><td>${text}</td></tr>`,
      )}</tbody>
    </table></div>
    ${andMore(count, lines.length)}
  </details>`;
}

export function renderAssumptions(notes: string[]): Part {
  if (notes.length === 0) return nothing;
  return html`<ul class="note">${notes.slice(0, 8).map((note) => html`<li>${note}</li>`)}</ul>${andMore(notes.length, 8)}`;
}
