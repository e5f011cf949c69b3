import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { fullPageUrl } from "../../../platform/runtime";
import { copyField } from "../../../platform/runtime/hand-over";
import { type Attributes, iframeSnippet, scriptSnippet } from "../../../share/embed/snippets";
import { isLocal, publicFolder } from "../../../share/hosting";
import { type Setup, writeSettings } from "./request";

export interface Shared {
  name: string;
  setup: Setup;
  /** The element is on a page that reads links for it. */
  linked: boolean;
  height: number;
}

function attributesOf({ seed, settings, figures }: Setup): Attributes {
  return {
    seed: String(seed),
    settings: writeSettings(settings),
    figures: figures.map(({ name }) => name).join(" "),
  };
}

/** Null in a bundle or a self-contained page, where there is no page to link to. */
export function linkTo({ name, setup, linked }: Shared): string | null {
  const parameters = { experiment: name, ...attributesOf(setup) };
  if (!linked) return fullPageUrl(parameters);
  return new URL(`?${new URLSearchParams(parameters)}#${name}`, location.href).href;
}

export function sharePanel(shared: Shared, say: (message: TemplateResult) => void): TemplateResult {
  const copyable = (label: string, text: string): TemplateResult => {
    const copy = async (event: Event): Promise<void> => {
      const field = (event.target as Element).parentElement?.querySelector("input");
      if (field) say(await copyField(field));
    };
    return html`<div class="copyable">
      <label class="field"><span>${label}</span><input readonly .value=${live(text)}></label>
      <button type="button" @click=${copy}>Copy</button>
    </div>`;
  };
  const { name, setup, height } = shared;
  const [link, folder, attributes] = [linkTo(shared), publicFolder(), attributesOf(setup)];
  const where = link && isLocal(new URL(link)) ? " (it works only on this computer)" : "";
  return html`<div class="share">
    ${link ? copyable(`A link to this run${where}`, link) : nothing}
    ${copyable(
      folder
        ? "HTML for your page"
        : "HTML for a page that has puffin-trees.js and its parts beside it",
      scriptSnippet(folder ?? "", { name, ...attributes }, "puffin-experiment"),
    )}
    ${
      folder
        ? copyable(
            "An iframe, for hosts that strip scripts",
            iframeSnippet(folder, { experiment: name, ...attributes }, height),
          )
        : nothing
    }
  </div>`;
}
