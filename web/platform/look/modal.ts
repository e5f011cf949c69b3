import { html, LitElement, type TemplateResult } from "lit";
import { Repeats } from "./repeats";

/** A dialog that opens inside an element's shadow root, and removes itself when it closes. */
export abstract class Modal extends LitElement {
  protected abstract readonly heading: string;

  protected abstract renderContent(): unknown;

  /** Resolves once the dialog has closed. */
  async showIn(host: HTMLElement): Promise<void> {
    // Left to bubble, these would pass for gestures in the element around the dialog.
    for (const type of ["keydown", "paste", "drop", "dragenter", "dragover", "scenechange"]) {
      this.addEventListener(type, (event) => event.stopPropagation());
    }
    host.shadowRoot?.append(this);
    await this.updateComplete;
    const repeats = new Repeats(this.dialog);
    this.dialog.showModal();
    await new Promise((closed) => this.dialog.addEventListener("close", closed));
    this.remove();
    repeats.shield(host);
  }

  close(): void {
    this.dialog.close();
  }

  override render(): TemplateResult {
    return html`<dialog aria-labelledby="heading">
      <header>
        <h2 id="heading">${this.heading}</h2>
        <button class="quiet" @click=${this.close}>Close</button>
      </header>
      ${this.renderContent()}
    </dialog>`;
  }

  private get dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector("dialog") as HTMLDialogElement;
  }
}
