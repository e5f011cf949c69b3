import { css, html, LitElement, type TemplateResult } from "lit";
import { clearProgress, exportResults, readProgress } from "../../exercises/progress";
import { controls, theme } from "../../look";
import { download } from "../../runtime/download";
import { blockedDownloadMessage } from "../../runtime/messages";
import { PROGRESS_CLEARED } from "./progress";

/** Lets a learner download their answers for a teacher, or wipe them from a shared computer. */
export class HandIn extends LitElement {
  static override styles = [
    theme,
    controls,
    css`
      .row { align-items: end; }
    `,
  ];
  static override properties = { outcome: { state: true } };
  declare outcome?: TemplateResult;

  private learner = "";

  private save(): void {
    const name = this.learner.trim();
    if (readProgress().size === 0) {
      this.say("warning", "There is nothing to hand in yet. Try an exercise first.");
    } else if (!name) {
      this.say("warning", "Type your name first, so that your teacher knows whose work this is.");
    } else {
      const file = `${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").slice(0, 60)}.puffin-results.json`;
      if (download(file, exportResults(name), "application/json")) {
        this.say("success", `Saved as ${file}. Send that file to your teacher.`);
      } else this.outcome = blockedDownloadMessage(null);
    }
  }

  private clear(): void {
    if (!confirm("Forget every answer saved in this browser? This cannot be undone.")) return;
    clearProgress();
    window.dispatchEvent(new Event(PROGRESS_CLEARED));
    this.say("success", "Your progress has been cleared.");
  }

  private say(tone: string, text: string): void {
    this.outcome = html`<p class="message ${tone}">${text}</p>`;
  }

  override render(): TemplateResult {
    return html`<div class="row">
        <label class="field"><span>Your name</span>
          <input autocomplete="name"
            @input=${(event: Event) => {
              this.learner = (event.target as HTMLInputElement).value;
            }}
            @keydown=${(event: KeyboardEvent) => event.key === "Enter" && this.save()}>
        </label>
        <button @click=${this.save}>Download my answers</button>
        <button class="quiet" ?hidden=${!this.hasAttribute("clearable")} @click=${this.clear}>Clear my progress</button>
      </div>
      <div role="status">${this.outcome}</div>`;
  }
}
