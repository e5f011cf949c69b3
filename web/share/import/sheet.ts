import { bisectLeft } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { REASONS } from "../../data/table/body";
import type { Kind } from "../../data/table/column-reader";
import type { Account, Corrections, Examined } from "../../data/table/read";
import { Review, type Ruling } from "../../data/table/review";
import type { Column } from "../../data/table/types";
import { type Choices, menu, segments } from "../../platform/look/fields";
import { counted, whole } from "../../platform/words";
import { type Choice, featuresOf } from "./choice";
import { countFlagged, type Entry, listEntries, PAGE, type View } from "./listing";
import type { Correct } from "./settings";

export interface Sheet {
  examined: Examined;
  options: Corrections;
  choice: Choice;
  incomplete: number[];
  /** The places in the table of the columns to show. */
  shown: number[];
  view: View;
  look(change: Partial<View>): void;
  correct: Correct;
}

const KIND_TITLES: Record<Kind, string> = {
  number: "numbers",
  text: "text",
  percent: "all percentages",
  limit: "numbers, <5 as 5",
};

export function rule({ options, correct }: Sheet, ruling: Ruling): void {
  correct({ rulings: [...(options.rulings ?? []), ruling] });
}

export function readAs({ options, correct }: Sheet, { at }: Account, kind?: Kind): void {
  correct({ kindsAt: { ...options.kindsAt, [at]: kind } });
}

function partOf(name: string, choice: Choice): string {
  if (name === choice.target) return "predict";
  if (name === choice.x) return "across";
  if (name === choice.y) return "up";
  if (featuresOf(choice).includes(name)) return "searched";
  return name === choice.names ? "names" : "";
}

function kindMenu(sheet: Sheet, name: string, account: Account): unknown {
  const told = sheet.options.kindsAt?.[account.at];
  const chosen = told ?? account.kind;
  const offer = (options: Choices, value: string): TemplateResult =>
    menu(`Read ${name} as`, value, options, (each) =>
      readAs(sheet, account, (each || undefined) as Kind | undefined),
    );
  if (account.hasNumbers || chosen !== "text") {
    const kinds = new Set<Kind>(["number", "text", ...account.rivals, chosen]);
    return offer(
      [...kinds].map((each) => [each, KIND_TITLES[each]]),
      chosen,
    );
  }
  if (!account.mark && !told) return "text";
  // NA may be Namibia.
  const options: Choices = [
    ["", "text"],
    ["text", `text, even ${account.mark || "NA"}`],
  ];
  return offer(options, told ?? "");
}

function heading(sheet: Sheet, place: number): TemplateResult {
  const { name, kind } = sheet.examined.table.columns[place];
  const part = partOf(name, sheet.choice);
  return html`<th class="${kind} ${part && "chosen"}" scope="col">
    <span class="part">${part}</span>${name.slice(0, 200)}
    <span class="kind">${kindMenu(sheet, name, sheet.examined.accounts[place])}</span></th>`;
}

function cell({ kind, values }: Column, { row }: Entry, written = ""): TemplateResult {
  const value = row === undefined ? written : values[row];
  if (value !== null) return html`<td class=${kind}>${String(value).slice(0, 200)}</td>`;
  return html`<td class="${kind} missing">${written.slice(0, 200) || "missing"}</td>`;
}

function cellsOf({ examined, shown }: Sheet, entry: Entry): unknown {
  const { columns } = examined.table;
  const { cells = [], row } = entry;
  const written = cells.filter(Boolean);
  const fits =
    written.length > 1 && !cells.slice((examined.accounts.at(-1)?.at ?? 0) + 1).some(Boolean);
  if (row === undefined && !fits) {
    return html`<td class="remark" colspan=${shown.length}>${written.join(", ").slice(0, 200)}</td>`;
  }
  return shown.map((place) => cell(columns[place], entry, cells[examined.accounts[place].at]));
}

function wideRow({ shown }: Sheet, look: string, content: unknown): TemplateResult {
  return html`<tr class=${look}><td colspan=${shown.length + 1}><div>${content}</div></td></tr>`;
}

/** Stands above the first of a run of lines that are flagged alike. */
function caption(sheet: Sheet, { line, row, reason = "" }: Entry): TemplateResult {
  const isKept = row !== undefined;
  const { count = 0 } =
    sheet.examined.findings.find((each) => each.reason === reason && each.isKept === isKept) ?? {};
  const action = (title: string, ruling: Ruling): TemplateResult =>
    html`<button class="quiet" @click=${() => rule(sheet, ruling)}>${title}</button>`;
  const isGroup = count > 1 && reason !== REASONS.word && reason !== REASONS.ruled;
  const all = `${isKept ? "Leave out" : "Put back"} all ${count.toLocaleString("en")}`;
  return wideRow(
    sheet,
    `why ${isKept ? "doubt" : "out"}`,
    html`<span><b>${isKept ? "Kept" : "Left out"}:</b> ${reason}</span>
      ${isGroup ? action(all, { reason, keep: !isKept }) : nothing}
      ${isKept && reason === REASONS.heading ? action("Leave out from here down", { from: line, to: Infinity, keep: false }) : nothing}`,
  );
}

function gap(sheet: Sheet, start: number, end: number): unknown {
  if (sheet.view.show !== "all" || end <= start) return nothing;
  const { lines } = sheet.examined;
  const page: [number, number] = [lines[start], lines[Math.min(start + PAGE, end) - 1]];
  const open = (): void => sheet.look({ opened: [...sheet.view.opened, page] });
  return wideRow(
    sheet,
    "gap",
    html`<button class="quiet" @click=${open}>${counted(end - start, "more row")}…</button>`,
  );
}

function renderRows(sheet: Sheet, entries: Entry[]): unknown {
  const review = new Review(sheet.options.rulings);
  let nextRow = 0;
  return repeat(
    entries,
    ({ line }) => line,
    (entry, at) => {
      const { line, row, reason } = entry;
      const above = entries[at - 1];
      const start = nextRow;
      const end = row ?? bisectLeft(sheet.examined.lines, line);
      nextRow = row === undefined ? end : row + 1;
      const isRun = above?.reason === reason && (above?.row === undefined) === (row === undefined);
      // The ruling shows at once, while the file is still being read again.
      const isKept = review.ruling(line, reason) ?? row !== undefined;
      const toggle = (): void => rule(sheet, { from: line, to: line, keep: !isKept });
      return html`${gap(sheet, start, end)}${reason && !isRun ? caption(sheet, entry) : nothing}
        <tr class=${row === undefined ? "out" : reason ? "doubt" : ""}>
          <td class="line"><label><input type="checkbox" aria-label="Keep line ${line}"
            .checked=${live(isKept)} @change=${toggle}>${line}</label></td>${cellsOf(sheet, entry)}
        </tr>`;
    },
  );
}

function renderTabs({ examined, incomplete, view, look }: Sheet): unknown {
  const tabs: [View["show"], string, number][] = [
    ["flagged", "To check", countFlagged(examined)],
    ["incomplete", "Incomplete", incomplete.length],
  ];
  const offered = tabs.filter(([show, , count]) => count > 0 || show === view.show);
  if (offered.length === 0) return nothing;
  const titled = offered.map(
    ([show, title, count]) => [show, `${title} (${whole(count)})`] as const,
  );
  return html`<div role="radiogroup" aria-label="Rows to list">
    ${segments<View["show"]>("show", view.show, [["all", "All"], ...titled], (show) => look({ show, pages: 1 }))}</div>`;
}

/** The file as it was read, where any line can be kept or left out, and any column read otherwise. */
export function renderSheet(sheet: Sheet, tools: unknown): TemplateResult {
  const { examined, incomplete, shown, view, look } = sheet;
  const { entries, hasMore } = listEntries(examined, incomplete, view);
  const more = html`<button class="quiet" @click=${() => look({ pages: view.pages + 1 })}>List more${view.show === "all" ? " lines to check" : ""}…</button>`;
  return html`<div class="row tools">${renderTabs(sheet)}${tools}</div>
    <div class="grid" tabindex="0" role="region" aria-label="The rows"><table>
      <thead><tr><th class="line" scope="col">line</th>${shown.map((place) => heading(sheet, place))}</tr></thead>
      <tbody>${renderRows(sheet, entries)}${hasMore ? wideRow(sheet, "gap", more) : nothing}</tbody>
    </table></div>`;
}
