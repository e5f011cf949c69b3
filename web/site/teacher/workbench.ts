import stringify from "json-stringify-pretty-compact";
import { css, html, LitElement, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { EXAMPLES } from "../../elements/exercise/custom/examples";
import { controls, theme } from "../../platform/look";
import { blockedDownloadMessage, download, readStored, writeStored } from "../../platform/runtime";

const DRAFT_KEY = "exercise-draft";

/** A box in which to write an exercise as JSON, above the exercise that it makes. */
export class Workbench extends LitElement {
  static override styles = [
    theme,
    controls,
    css`
      textarea {
        display: block; margin: 10px 0; padding: 12px; background: var(--pt-surface);
        font: 0.9em / 1.5 var(--pt-font-mono); resize: vertical;
      }
      puffin-exercise { margin-top: 20px; }
    `,
  ];
  static override properties = {
    draft: { state: true },
    tried: { state: true },
    isBlocked: { state: true },
  };
  declare draft: string;
  /** An object, so that trying the same text again starts afresh. */
  declare tried: { text: string };
  declare isBlocked: boolean;

  constructor() {
    super();
    this.draft = readStored(DRAFT_KEY) ?? stringify(EXAMPLES[0]);
    this.tryDraft();
  }

  private tryDraft(): void {
    this.tried = { text: this.draft };
  }

  private edit(text: string): void {
    this.draft = text;
    writeStored(DRAFT_KEY, text);
  }

  private startFrom(example: object): void {
    const isOwnWork =
      this.draft.trim() && !EXAMPLES.some((other) => stringify(other) === this.draft);
    if (isOwnWork && !confirm("Replace what you have written with this example?")) return;
    this.edit(stringify(example));
    this.tryDraft();
  }

  private save(): void {
    this.isBlocked = !download("exercise.json", this.draft, "application/json");
  }

  override render(): TemplateResult {
    return html`<div class="row" role="group" aria-label="Examples">
        <span class="note">Start from</span>
        ${EXAMPLES.map((example) => html`<button @click=${() => this.startFrom(example)}>${example.title}</button>`)}
      </div>
      <textarea aria-label="Your exercise, as JSON" rows="14" spellcheck="false" .value=${live(this.draft)}
        @input=${(event: Event) => this.edit((event.target as HTMLTextAreaElement).value)}></textarea>
      <div class="row">
        <button class="primary" @click=${this.tryDraft}>Try it</button>
        <button @click=${this.save}>Download exercise.json</button>
      </div>
      ${this.isBlocked ? blockedDownloadMessage(null) : ""}
      ${keyed(this.tried, html`<puffin-exercise .definition=${this.tried.text}></puffin-exercise>`)}`;
  }
}
