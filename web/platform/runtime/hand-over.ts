// Each of these resolves to a message that says how it went.
import { html, type TemplateResult } from "lit";
import { download } from "./download";
import { blockedDownloadMessage, errorMessage, fullPageLink } from "./messages";

/** Makes a file and saves it. Where the host blocks either, it offers the full page. */
export async function saveFile(
  name: string,
  make: () => Blob | Promise<Blob>,
  fullPage: string | null,
): Promise<TemplateResult> {
  try {
    const content = await make();
    if (!download(name, content)) return blockedDownloadMessage(fullPage);
    const kilobytes = Math.ceil(content.size / 1000).toLocaleString("en");
    return html`<p class="message success">Saved ${name}. It is ${kilobytes} KB.</p>`;
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "SecurityError"))
      return errorMessage(error);
    return html`<p class="message warning">${error.message} ${fullPageLink(fullPage)}</p>`;
  }
}

/** Copies a field's text, and leaves it selected in case the clipboard is out of bounds. */
export async function copyField(
  field: HTMLInputElement | HTMLTextAreaElement,
): Promise<TemplateResult> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return html`<p class="message success">Copied.</p>`;
  } catch {
    return html`<p class="message warning">This page may not use the clipboard. The text is selected: copy it yourself.</p>`;
  }
}
