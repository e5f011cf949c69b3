import { html, nothing, type TemplateResult } from "lit";
import { download } from "../../runtime";
import { exportResults } from "../progress";

/** Lets a learner save a result file from wherever the exercise is embedded. */
export class HandIn {
  #name = "";
  #blockedText?: string;

  constructor(private readonly update: () => void) {}

  render(): TemplateResult {
    const type = (event: Event): void => {
      this.#name = (event.target as HTMLInputElement).value;
    };
    return html`<div class="hand-in">
      <p class="note">For a teacher: a file of your seeds and answers, from every exercise that you have tried on this site.</p>
      <div class="row"><label>Your name <input autocomplete="name" .value=${this.#name} @input=${type}></label>
        <button @click=${() => this.#save()}>Download</button></div>
      ${
        this.#blockedText === undefined
          ? nothing
          : html`<label class="field"><span>If no file was saved, this page blocks downloads. Copy this text into a file instead.</span>
        <textarea readonly rows="3" .value=${this.#blockedText} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea></label>`
      }
    </div>`;
  }

  #save(): void {
    const text = exportResults(this.#name);
    const isSaved = download(
      `${this.#name.trim() || "my"}.puffin-results.json`,
      text,
      "application/json",
    );
    this.#blockedText = isSaved ? undefined : text;
    this.update();
  }
}
