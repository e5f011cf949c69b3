import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { radios } from "../../platform/look/fields";
import { fullPageUrl } from "../../platform/runtime";
import { copyField, saveFile } from "../../platform/runtime/hand-over";
import { parseControls, type Scene } from "../../scene";
import type { Explorer } from "../explorer";
import { publicFolder, readFolder } from "../hosting";
import { encodeScene } from "../keep/link";
import { picturePng } from "../keep/picture";
import { ownTable } from "../keep/scene-size";
import { sharedScene } from "../keep/shared-scene";
import { scriptArchive } from "./archive";
import { hasOwnFiles } from "./own-files";
import { singleFile } from "./single-file";
import {
  type Attributes,
  iframeSnippet,
  PICTURE_FILE,
  pageLink,
  pictureSnippet,
  scriptSnippet,
} from "./snippets";

type Format = "script" | "iframe" | "file" | "picture";
type Part = TemplateResult | typeof nothing;

const HOSTED = { script: "Script", iframe: "Iframe", file: "One file", picture: "Picture" };
const { file, ...NEEDING_A_HOST } = HOSTED;
const LOCAL = { file, ...NEEDING_A_HOST };

const PURPOSES: Record<Format, string> = {
  script:
    "For a page whose HTML you write. The figure fits your column, and your prose can drive it.",
  iframe: "For hosts that strip scripts but keep frames, such as Canvas.",
  file: "One HTML file with everything inside. It works offline and needs no server: send it, upload it, or put it in an iframe.",
  picture:
    "For Medium, Substack, email and most WordPress authors: a picture that links to the live figure.",
};

/** Room for the padding of the iframe page. */
const FRAME_PADDING = 16;
/** What phones leave for the figure. A narrow one wraps more words, and a wide one has larger pictures. */
const PHONE_WIDTHS = ["312px", "343px", "398px"];

/** A frame has one height for every reader, so it is the greatest of the phones' and the preview's own. */
function frameHeight(preview: Explorer): number {
  const heights = [...PHONE_WIDTHS, ""].map((width) => {
    preview.style.width = width;
    return preview.offsetHeight;
  });
  return Math.max(...heights) + FRAME_PADDING;
}

/** The preview can be edited too, and a table's name shows only in the Data menu. */
async function sceneToEmbed(preview: Explorer, { controls }: Attributes): Promise<Scene> {
  const { scene } = sharedScene(await preview.result(), { whole: true });
  const table = ownTable(scene);
  const isNamed = parseControls(controls).has("data");
  return table && !isNamed ? { ...scene, data: { ...table, name: "Table" } } : scene;
}

/** The half of the Embed dialog that turns the preview into a snippet or a file. */
export class HandOut {
  private readonly served = publicFolder();
  private format: Format = this.served || !hasOwnFiles() ? "script" : "file";
  private typed = "";
  private preview?: Explorer;
  private attributes: Attributes = {};
  /** The scene as in a link, or null if it is too large for one. */
  private code?: string | null;
  private busy = false;
  private status: Part = nothing;

  constructor(private readonly host: LitElement) {}

  async follow(preview: Explorer, attributes: Attributes): Promise<void> {
    this.preview = preview;
    this.attributes = attributes;
    const code = await sceneToEmbed(preview, attributes)
      .then(encodeScene)
      .catch(() => null);
    if (this.attributes !== attributes) return;
    this.code = code;
    this.say(nothing);
  }

  render(): Part {
    const { preview, format } = this;
    if (!preview) return nothing;
    const choose = (chosen: Format): void => {
      this.format = chosen;
      this.say(nothing);
    };
    const formats = Object.entries(this.served ? HOSTED : LOCAL) as [Format, string][];
    return html`<div class="formats">${radios("Embed as", format, formats, choose)}</div>
      <p>${PURPOSES[format]}</p>
      ${format === "file" ? this.renderFile(preview) : this.renderSteps(preview)}
      <div role="status">${this.status}</div>
      ${
        ownTable(preview.scene)
          ? html`<p class="note">Your data goes with the figure, so your readers can read it.</p>`
          : nothing
      }`;
  }

  private renderFile(preview: Explorer): Part {
    if (!hasOwnFiles()) {
      return html`<p class="message">This page has Puffin Trees built in, so it has no script to copy into a file.
        Run <code>npx puffin-trees</code> and open this scene there.</p>`;
    }
    const make = async (): Promise<Blob> =>
      singleFile(await sceneToEmbed(preview, this.attributes), this.attributes);
    return html`<p>${this.saver("Download the HTML file", "puffin-figure.html", make, "primary")}</p>`;
  }

  private renderSteps(preview: Explorer): Part {
    if (this.code === undefined) return nothing;
    if (this.code === null) {
      return html`<p class="message warning">This scene is too large for a snippet or a link. Choose “One file”, which holds any scene.</p>`;
    }
    const steps = this.served ? [] : [this.renderArchive(), this.renderQuestion()];
    if (this.format === "picture") {
      const make = (): Promise<Blob> => preview.ready.then(() => picturePng(preview));
      steps.push(html`<p>${this.saver("Download the picture", PICTURE_FILE, make)}</p>`);
    }
    const folder = this.served ?? this.typedFolder();
    if (typeof folder === "string") {
      steps.push(this.renderSnippet(folder, { ...this.attributes, scene: this.code }, preview));
    }
    if (steps.length === 1) return steps[0];
    return html`<ol>${steps.map((step) => html`<li>${step}</li>`)}</ol>`;
  }

  private renderArchive(): TemplateResult {
    if (!hasOwnFiles()) {
      return html`<p>Upload the files named <code>puffin-trees.*</code> from the package's <code>dist</code> folder to your site.</p>`;
    }
    return html`<p>This copy runs on your computer, where readers cannot reach it. Unzip these files into a folder of your site.</p>
      <p>${this.saver("Download the script and its parts", "puffin-trees.zip", scriptArchive)}</p>`;
  }

  private renderQuestion(): TemplateResult {
    const type = (event: Event): void => {
      this.typed = (event.target as HTMLInputElement).value;
      this.say(nothing);
    };
    const folder = this.typedFolder();
    return html`<label>Where will they be hosted?
        <input inputmode="url" spellcheck="false" autocapitalize="off" .value=${this.typed}
          placeholder="https://your.site/puffin-trees/" @input=${type}>
      </label>
      <p class="note" role="status">${folder instanceof Error ? folder.message : nothing}</p>`;
  }

  private typedFolder(): string | Error | undefined {
    try {
      return this.typed.trim() ? readFolder(this.typed) : undefined;
    } catch (error) {
      return error as Error;
    }
  }

  private renderSnippet(folder: string, attributes: Attributes, preview: Explorer): TemplateResult {
    if (this.format === "script") {
      return this.copyBox("Paste this into your page", scriptSnippet(folder, attributes));
    }
    if (this.format === "iframe") {
      const snippet = iframeSnippet(folder, attributes, frameHeight(preview));
      return this.copyBox("Paste this into the host's HTML editor", snippet);
    }
    const markup = pictureSnippet(folder, attributes);
    return html`${this.copyBox("Add it to your post, with this link", pageLink(folder, attributes))}
      <details><summary>As HTML</summary>
        ${this.copyBox("Put the picture beside the script, and paste this", markup)}
      </details>`;
  }

  private copyBox(label: string, text: string): TemplateResult {
    const copy = async (event: Event): Promise<void> => {
      const box = (event.target as Element).closest("section")?.querySelector("textarea");
      if (box) this.say(await copyField(box));
    };
    return html`<section>
      <label class="field"><span>${label}</span><textarea readonly .value=${text}></textarea></label>
      <p><button class="primary" @click=${copy}>Copy</button></p>
    </section>`;
  }

  private saver(label: string, name: string, make: () => Promise<Blob>, look = ""): TemplateResult {
    const save = async (): Promise<void> => {
      if (this.busy) return;
      this.busy = true;
      this.say(html`<p class="note">Making ${name}…</p>`);
      this.say(await saveFile(name, make, fullPageUrl(this.code ? { scene: this.code } : {})));
      this.busy = false;
    };
    return html`<button class=${look} @click=${save}>${label}</button>`;
  }

  private say(status: Part): void {
    this.status = status;
    this.host.requestUpdate();
  }
}
