import { sum } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Kind, LIMIT } from "../../data/table/column-reader";
import type { Account, Examined } from "../../data/table/read";
import { errorMessage } from "../../platform/runtime";
import { counted } from "../../platform/words";
import type { Choice } from "./choice";
import { renderChooser } from "./chooser";
import { renderSettings } from "./settings";
import { readAs, renderSheet, type Sheet } from "./sheet";

export interface Preview extends Omit<Sheet, "shown"> {
  name: string;
  /** Part of a name, to find a column in a wide table. */
  search: string;
  find(search: string): void;
  choose(change: Partial<Choice>): void;
}

const SHOWN_COLUMNS = 30;
const SHOWN_NOTES = 8;

function describe({ table, lines, findings }: Examined): string {
  const leftOut = sum(findings, ({ isKept, count }) => (isKept ? 0 : count));
  const doubted = sum(findings, ({ isKept, count }) => (isKept ? count : 0));
  return [
    `${counted(lines.length, "row")}, ${counted(table.columns.length, "column")}`,
    leftOut > 0 && `${counted(leftOut, "line")} left out`,
    doubted > 0 && `${counted(doubted, "row")} kept in doubt`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** The other readings that a column's note leads to. */
function remedies(sheet: Sheet, account: Account): unknown {
  const { kind, limit } = account;
  const offer = (title: string, other: Kind): TemplateResult =>
    html`<button class="quiet" @click=${() => readAs(sheet, account, other)}>${title}</button>`;
  return [
    kind === "text" ? offer("Read as numbers", "number") : nothing,
    kind === "text" && limit ? " or " : nothing,
    limit ? offer(`Read ${limit} as ${limit.replace(LIMIT, "")}`, "limit") : nothing,
  ];
}

function renderNotes(sheet: Sheet, accounts: Account[]): unknown {
  const { examined, incomplete } = sheet;
  const notes = accounts.flatMap((account) => account.notes.map((note) => ({ account, note })));
  const items = [
    ...(incomplete.length > 0
      ? [`Not drawn for lack of a chosen feature: ${counted(incomplete.length, "row")}.`]
      : []),
    ...examined.assumptions,
    ...notes
      .slice(0, SHOWN_NOTES)
      .map(
        ({ account, note }) =>
          html`${note} ${note === account.notes[0] ? remedies(sheet, account) : nothing}`,
      ),
    ...(notes.length > SHOWN_NOTES
      ? [`And ${counted(notes.length - SHOWN_NOTES, "more note")}.`]
      : []),
  ];
  return items.length > 0
    ? html`<ul class="note">${items.map((item) => html`<li>${item}</li>`)}</ul>`
    : nothing;
}

function renderSearch({ examined, search, find }: Preview, found: number): unknown {
  if (examined.table.columns.length <= SHOWN_COLUMNS) return nothing;
  const type = (event: Event): void => find((event.target as HTMLInputElement).value);
  return html`<input type="search" aria-label="Find a column" placeholder="Find a column" .value=${live(search)} @input=${type}>
    <span class="note">${found > SHOWN_COLUMNS ? `the first ${SHOWN_COLUMNS} of ` : ""}${counted(found, "column")}</span>`;
}

export function renderPreview(preview: Preview): TemplateResult {
  const { examined, choice, options, correct } = preview;
  const { columns } = examined.table;
  const wanted = preview.search.trim().toLowerCase();
  const found = [...columns.keys()].filter((place) =>
    columns[place].name.toLowerCase().includes(wanted),
  );
  const drawn = [choice.x, choice.y, choice.target];
  const shown = found.filter(
    (place, at) => at < SHOWN_COLUMNS || drawn.includes(columns[place].name),
  );
  const sheet = { ...preview, shown };
  const undo = options.rulings?.length
    ? html`<button class="quiet" @click=${() => correct({ rulings: [] })}>Reset the rows</button>`
    : nothing;
  return html`<p class="about" role="status"><b>${preview.name}</b>: ${describe(examined)}</p>
    ${renderSheet(sheet, html`${renderSearch(preview, found.length)}${undo}`)}
    ${renderNotes(
      sheet,
      found.map((place) => examined.accounts[place]),
    )}
    ${renderSettings(options, correct, examined)}
    ${
      choice.x
        ? renderChooser(
            examined.table,
            found.map((place) => columns[place]),
            choice,
            preview.choose,
          )
        : errorMessage("No column holds numbers, so there is nothing to draw.")
    }`;
}
