import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { download, messageOf } from "../../../platform/runtime";
import { exportResults, otherOwner, restoreResults, unfinishedWork } from "../hand-in";
import { counted } from "../model/words";
import { clearProgress } from "../progress";
import { parseResults, resultText } from "../records/file";
import { LIMITS, type Results } from "../records/schema";
import { readLearner, saveLearner } from "../records/store";

export const handInStyles = css`
  .hand-in { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; padding: 4px 0 12px; }
  .hand-in .row { align-items: end; }
  .hand-in .message { margin: 0; }
  .hand-in ul { margin: 4px 0 0; padding-left: 1.2em; }
  .hand-in .message button { margin-top: 6px; }
`;

function message(tone: string, content: unknown): TemplateResult {
  return html`<div class="message ${tone}">${content}</div>`;
}

function unfinishedWarning(): TemplateResult | typeof nothing {
  const unfinished = unfinishedWork();
  if (unfinished.length === 0) return nothing;
  return message(
    "warning",
    html`<b>${counted(unfinished.length, "exercise")} ${unfinished.length === 1 ? "is" : "are"} unfinished.</b>
      The file keeps this work, but only answers that you have checked earn marks.
      <ul>${unfinished.map(({ title, text }) => html`<li>${title} (${text})</li>`)}</ul>`,
  );
}

/** Saves a learner's work as a file, for a teacher or for safety, and brings such a file back. */
export class HandIn {
  #typedName?: string;
  #outcome?: TemplateResult;

  constructor(
    private readonly update: () => void,
    private readonly isClearable = false,
  ) {}

  get #name(): string {
    return this.#typedName ?? readLearner().name;
  }

  render(): TemplateResult {
    const type = (event: Event): void => {
      this.#typedName = (event.target as HTMLInputElement).value;
    };
    const pick = (event: Event): void =>
      (event.target as Element).parentElement?.querySelector<HTMLElement>("[type=file]")?.click();
    return html`<div class="hand-in">
      ${unfinishedWarning()}
      <div class="row">
        <label class="field"><span>Your name</span>
          <input autocomplete="name" required maxlength=${LIMITS.nameLength} .value=${live(this.#name)} @input=${type}
            @keydown=${({ key, isComposing }: KeyboardEvent) => key === "Enter" && !isComposing && this.#save()}></label>
        <button class="primary" @click=${() => this.#save()}>Download my answers</button>
        <button @click=${pick}>Bring back a saved file</button>
        <input type="file" hidden accept=".json,application/json" @change=${(event: Event) => this.#open(event.target as HTMLInputElement)}>
        ${this.isClearable ? html`<button class="quiet" @click=${() => this.#clear()}>Clear my progress</button>` : nothing}
      </div>
      <div role="status">${this.#outcome}</div>
    </div>`;
  }

  #say(tone: string, content: unknown): void {
    this.#outcome = message(tone, content);
    this.update();
  }

  #save(): void {
    const name = this.#name.trim();
    const saved = new Date();
    let text: string;
    try {
      text = exportResults(name, saved);
    } catch (error) {
      this.#say("warning", messageOf(error));
      return;
    }
    const file = `${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").slice(0, 60)}.puffin-results.json`;
    const isSaved = download(file, text, "application/json");
    saveLearner({ name, saved: saved.toISOString() });
    if (isSaved) this.#say("success", `Saved as ${file}. Keep it, or send it to your teacher.`);
    else {
      this.#say(
        "warning",
        html`<label class="field"><span>If no file was saved, this page blocks downloads. Copy this text into a file named ${file} instead.</span>
          <textarea readonly rows="3" .value=${text} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea></label>`,
      );
    }
  }

  async #open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again would send no event.
    input.value = "";
    if (!file) return;
    try {
      const results = parseResults(await resultText(file));
      const owner = otherOwner(results);
      if (!owner) return this.#restore(results);
      this.#say(
        "warning",
        html`That file is the work of ${results.learner}, and this browser holds the work of ${owner}.
          Once mixed, they cannot be parted. <button @click=${() => this.#restore(results)}>Both are mine: add it</button>`,
      );
    } catch (error) {
      this.#say("error", `${file.name} was not opened. ${messageOf(error)}`);
    }
  }

  #restore(results: Results): void {
    const { restored, leftOut } = restoreResults(results);
    const reasons = leftOut.map(
      ({ name, problem }) => html`<li>${name} was left out. ${problem}</li>`,
    );
    this.#say(
      leftOut.length > 0 ? "warning" : "success",
      html`Brought back your work on ${counted(restored, "exercise")}.${leftOut.length > 0 ? html`<ul>${reasons}</ul>` : nothing}`,
    );
  }

  #clear(): void {
    if (!confirm("Forget every answer saved in this browser? This cannot be undone.")) return;
    this.#typedName = undefined;
    clearProgress();
    this.#say("success", "Your progress has been cleared.");
  }
}
