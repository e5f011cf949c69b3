import { css, html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import type { Moment } from "../../../frame/moment";
import { listingOf, narrate } from "../../../frame/narrate";
import { kindOf } from "../../../indexes";
import type { cppSource } from "../cpp-source";

function pseudoCode(moment: Moment): TemplateResult {
  const { lines, lit } = listingOf(moment);
  return html`<ol aria-label="Pseudo-code">${lines.map(
    (line, at) =>
      html`<li class="indent-${line.search(/\S/) / 2}" aria-current=${at === lit ? "step" : nothing}>${line.trim()}</li>`,
  )}</ol>`;
}

/** The explorers whose reader last chose C++. The choice outlasts the pane, and is no part of a scene. */
const inCpp = new WeakSet<object>();
let drawCpp: typeof cppSource | undefined;

class CodePane extends AsyncDirective {
  #moment!: Moment;
  #explorer!: object;
  #hasFailed = false;

  render(moment: Moment, explorer: object): TemplateResult {
    this.#explorer = explorer;
    const wantsCpp = inCpp.has(explorer);
    this.#moment = moment;
    const isSearch = moment.kind === "search";
    const { path, lines } = kindOf(moment.settings).search.source;
    const draw = isSearch && wantsCpp && drawCpp;
    const choice = (title: string, isCpp: boolean): TemplateResult =>
      html`<button aria-pressed=${wantsCpp === isCpp} @click=${() => this.#choose(isCpp)}>${title}</button>`;
    const note = this.#hasFailed ? "The C++ could not be loaded." : draw && path.split("/").at(-1);
    return html`<div class="code">
      ${
        isSearch
          ? html`<div class="languages" role="group" aria-label="Show the search as">
            ${choice("Pseudo-code", false)}${choice("C++", true)}<span>${note || nothing}</span></div>`
          : nothing
      }
      ${draw ? draw(path, lines[narrate(moment).beat ?? ""], Object.values(lines)[0]) : pseudoCode(moment)}
    </div>`;
  }

  async #choose(wantsCpp: boolean): Promise<void> {
    inCpp.delete(this.#explorer);
    this.#hasFailed = false;
    try {
      if (wantsCpp) drawCpp ??= (await import("../cpp-source")).cppSource;
      if (wantsCpp) inCpp.add(this.#explorer);
    } catch {
      this.#hasFailed = true;
    }
    if (this.isConnected) this.setValue(this.render(this.#moment, this.#explorer));
  }
}

/** The step's line in pseudo-code or, for a search, in the core's own C++. */
export const codePane = directive(CodePane);

export const codeStyles = css`
  .code { align-self: start; padding: 6px 0; border-radius: var(--pt-radius); background: var(--pt-surface); font: max(12px, 0.82em) / 1.4 var(--pt-font-mono); }
  .code li { padding: 1px 10px 1px calc(26px + var(--indent, 0) * 16px); text-indent: -16px; color: var(--pt-muted); }
  .code .indent-1 { --indent: 1; }
  .code .indent-2 { --indent: 2; }
  .code li[aria-current] { color: var(--pt-ink); background: color-mix(in srgb, var(--pt-examined) 18%, transparent); box-shadow: inset 3px 0 var(--pt-examined); }
  .languages { display: flex; align-items: center; margin: -6px 0 4px; padding-right: 10px; border-bottom: 1px solid var(--pt-line); font-family: var(--pt-font); }
  .languages button[aria-pressed] { flex: none; min-height: 30px; padding: 0 10px; border: 0; border-radius: 0; background: none; box-shadow: none; color: var(--pt-muted); }
  .languages button[aria-pressed="true"] { color: var(--pt-ink); box-shadow: inset 0 -2px var(--pt-accent); }
  .languages span { margin-left: auto; overflow: hidden; color: var(--pt-muted); white-space: nowrap; text-overflow: ellipsis; }
  .cpp { position: relative; height: 14em; overflow-y: auto; }
  .code .cpp li { min-height: 1.5em; padding: 0 8px 0 calc(8px + 3ch + var(--indent) * 0.75ch); text-indent: -3ch; color: var(--pt-ink); }
  .cpp .hljs-comment, .cpp .hljs-meta { color: var(--pt-muted); }
  .cpp .hljs-keyword, .cpp .hljs-type { color: var(--pt-accent); }
  .cpp .hljs-title { font-weight: 600; }
  .cpp .hljs-number, .cpp .hljs-literal { color: var(--pt-cut-y); }
`;
