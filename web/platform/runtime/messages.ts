import { html, type TemplateResult } from "lit";

export function messageOf(error: unknown): string {
  if (error instanceof Error && error.name === "ChunkLoadError") {
    const file = (error as { request?: string }).request?.split("/").pop();
    return `The part ${file} could not be loaded. It belongs in the same folder as puffin-trees.js.`;
  }
  return error instanceof Error ? error.message : String(error);
}

/** What went wrong, to show in place. */
export function errorMessage(error: unknown): TemplateResult {
  return html`<p class="message error" role="alert">${messageOf(error)}</p>`;
}

/** The address is written out, as a host that blocks downloads often blocks new tabs too. */
export function fullPageLink(url: string | null): TemplateResult {
  if (!url) return html`Open it in a tab of its own instead.`;
  return html`<a href=${url} target="_blank" rel="noopener">Open the full page</a>, or copy its address:
    <input readonly aria-label="Address of the full page" .value=${url}
      @focus=${(event: Event) => (event.target as HTMLInputElement).select()}>`;
}

export function blockedDownloadMessage(fullPage: string | null): TemplateResult {
  return html`<p class="message warning" role="status">
    If no file was saved, the page that holds this figure blocks downloads. ${fullPageLink(fullPage)}
  </p>`;
}
