import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { counted } from "../../elements/exercise/model/words";
import { controls, theme } from "../../platform/look";
import {
  blockedDownloadMessage,
  download,
  errorMessage,
  startLibrary,
} from "../../platform/runtime";
import { Batch } from "./batch";
import { marksToCsv } from "./csv";
import { report, reportStyles } from "./report";

/** Marks a class's result files again, and gives the marks as a CSV. */
export class Marker extends LitElement {
  static override styles = [
    theme,
    controls,
    reportStyles,
    css`
      .drop {
        justify-content: center; margin-bottom: 14px; padding: 30px 16px;
        border: 1.5px dashed var(--pt-edge); border-radius: 12px; color: var(--pt-muted);
      }
      [role="status"] { flex: 1; font-weight: 600; white-space: nowrap; }
    `,
  ];
  static override properties = {
    batch: { state: true },
    waiting: { state: true },
    problem: { state: true },
  };
  declare batch: Batch;
  /** How many files have yet to be marked. */
  declare waiting: number;
  declare problem?: TemplateResult;

  constructor() {
    super();
    this.batch = new Batch();
    this.waiting = 0;
  }

  private async mark(files: File[]): Promise<void> {
    try {
      await startLibrary();
    } catch (error) {
      this.problem = errorMessage(error);
      return;
    }
    this.waiting += files.length;
    for (const file of files) {
      await this.batch.add(file);
      this.waiting--;
    }
  }

  private picked(event: Event): void {
    const input = event.target as HTMLInputElement;
    this.mark([...(input.files ?? [])]);
    // Otherwise choosing the same file again would send no event.
    input.value = "";
  }

  private dropped(event: DragEvent): void {
    event.preventDefault();
    this.mark([...(event.dataTransfer?.files ?? [])]);
  }

  private save(): void {
    if (!download("puffin-marks.csv", marksToCsv(this.batch.learners), "text/csv")) {
      this.problem = blockedDownloadMessage(null);
    }
  }

  private reset(): void {
    this.batch = new Batch();
    this.renderRoot.querySelector("button")?.focus();
  }

  private status(): string {
    const { learners } = this.batch;
    const files = learners.flatMap(({ submissions }) => submissions).length;
    if (this.waiting > 0) return `Marking: ${this.waiting} to go`;
    return files > 0
      ? `${counted(files, "file")} marked, from ${counted(learners.length, "learner")}`
      : "";
  }

  override render(): TemplateResult {
    const { learners, refused } = this.batch;
    const actions = html`
      <button class="primary" ?disabled=${learners.length === 0} @click=${this.save}>Download the marks as CSV</button>
      <button class="quiet" @click=${this.reset}>Start again</button>`;
    return html`<div class="drop row" @drop=${this.dropped} @dragover=${(event: Event) => event.preventDefault()}>
        <button @click=${() => this.renderRoot.querySelector("input")?.click()}>Choose result files</button>
        or drop them here
        <input type="file" multiple hidden accept=".json,application/json" @change=${this.picked}>
      </div>
      ${this.problem}
      ${refused.map(({ file, reason }) => errorMessage(`${file} was not marked. ${reason}`))}
      <div class="row">
        <span role="status">${this.status()}</span>
        ${learners.length + refused.length > 0 && this.waiting === 0 ? actions : nothing}
      </div>
      ${report(this.batch, (learner, submission) => {
        this.batch.separate(learner, submission);
        this.requestUpdate();
      })}`;
  }
}
