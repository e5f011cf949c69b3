import { css, html, nothing, type TemplateResult } from "lit";
import type { Result } from "../../engine/result";
import { controls, theme } from "../../platform/look";
import { Modal } from "../../platform/look/modal";
import { fullPageUrl } from "../../platform/runtime";
import { copyField, saveFile } from "../../platform/runtime/hand-over";
import { parseControls } from "../../scene";
import type { Explorer } from "../explorer";
import { isLocal } from "../hosting";
import { tableToCsv } from "./csv";
import { encodeScene, sceneLink } from "./link";
import { picturePng, pictureSvg } from "./picture";
import { writeSceneFile } from "./scene-file";
import { ownTable } from "./scene-size";
import { type Shared, sharedColumns, sharedScene } from "./shared-scene";
import { unusedBox } from "./unused-box";

type Part = TemplateResult | typeof nothing;

const styles = css`
  dialog { width: min(560px, 100vw - 16px); }
  h3 { margin: 18px 0 6px; font-size: 1em; }
  .link { display: flex; gap: 8px; }
  .link input { flex: 1; min-width: 0; font-family: var(--pt-font-mono); font-size: 0.87em; }
  .note { margin: 6px 0; }
  .files { display: grid; grid-template-columns: repeat(auto-fit, minmax(220px, 1fr)); gap: 8px; }
  .files button { flex-direction: column; align-items: start; gap: 0; padding: 9px 13px; text-align: left; }
  .files .note { margin: 0; font-weight: 400; }
`;

class ShareDialog extends Modal {
  static override styles = [theme, controls, styles];
  static override properties = { link: { state: true }, status: { state: true } };

  /** The link, or why there can be none. */
  declare link?: string | Error;
  declare status?: Part;

  protected readonly heading = "Share this scene";
  private whole = false;
  private shared!: Shared;

  constructor(
    private readonly explorer: Explorer,
    private readonly result: Result,
  ) {
    super();
    void this.share(false);
  }

  protected renderContent(): TemplateResult {
    const { explorer, result } = this;
    const canEmbed = parseControls(explorer.getAttribute("controls")).has("embed");
    const stem = ownTable(result.scene)?.name.replace(/(?:-points)?\.\w+$/, "") || "puffin";
    const sceneFile = (): Blob =>
      writeSceneFile(sharedScene(result, { whole: this.whole, portable: true }).scene);
    const points = (): Blob =>
      new Blob([tableToCsv({ columns: sharedColumns(result, this.whole), notes: [] })], {
        type: "text/csv",
      });
    return html`${this.renderLink()} ${unusedBox(result, (whole) => this.share(whole))}
      <h3>Save a file</h3>
      <div class="files">
        ${this.saver("Scene file", "Opens here again, at any size", `${stem}-scene.json`, sceneFile)}
        ${this.saver("Points as CSV", "With your edits, for a spreadsheet", `${stem}-points.csv`, points)}
        ${this.saver("Picture as PNG", "For slides and posts", "puffin-trees.png", () => picturePng(explorer))}
        ${this.saver("Picture as SVG", "For print and drawing programs", "puffin-trees.svg", () => pictureSvg(explorer))}
      </div>
      <div role="status">${this.status}</div>
      ${canEmbed ? html`<footer><button class="quiet" @click=${this.embed}>Embed it in your own page…</button></footer>` : nothing}`;
  }

  private async share(whole: boolean): Promise<void> {
    this.whole = whole;
    const link = await this.makeLink().catch((error: Error) => error);
    if (this.whole === whole) this.link = link;
  }

  private async makeLink(): Promise<string> {
    this.shared = sharedScene(this.result, { whole: this.whole });
    const page = this.explorer.hasAttribute("linked") ? location.href : fullPageUrl();
    if (page) return sceneLink(this.shared.scene, page);
    throw new Error("This page has no address that can open a link. Save a scene file instead.");
  }

  private renderLink(): Part {
    const { link } = this;
    if (link === undefined) return nothing;
    if (typeof link !== "string") return html`<p class="message warning">${link.message}</p>`;
    const { scene, keepsSteps } = this.shared;
    return html`<div class="link">
        <input readonly aria-label="Link to this scene" .value=${link} @focus=${() => this.linkField.select()}>
        <button class="primary" @click=${this.copy}>Copy link</button>
      </div>
      <p class="note">
        It opens ${keepsSteps ? "this very view, down to the step" : "these points and this answer"}${ownTable(scene) ? ", and carries your data inside it" : ""}.
        ${keepsSteps ? nothing : "What you removed or changed stays behind, so its tree may differ from yours."}
        ${isLocal(new URL(link)) ? "This copy runs on your computer: on another, paste the link into its explorer." : nothing}
      </p>`;
  }

  private get linkField(): HTMLInputElement {
    return this.renderRoot.querySelector(".link input") as HTMLInputElement;
  }

  private async copy(): Promise<void> {
    this.status = await copyField(this.linkField);
  }

  private embed(): void {
    this.close();
    void this.explorer.open("embed");
  }

  private saver(
    title: string,
    use: string,
    name: string,
    make: () => Blob | Promise<Blob>,
  ): TemplateResult {
    const save = async (): Promise<void> => {
      this.status = html`<p class="message">Making ${name}…</p>`;
      const fullPage = await encodeScene(this.shared.scene).then(
        (scene) => fullPageUrl({ scene }),
        () => fullPageUrl(),
      );
      this.status = await saveFile(name, make, fullPage);
    };
    return html`<button @click=${save}>${title}<span class="note">${use}</span></button>`;
  }
}

customElements.define("puffin-share-dialog", ShareDialog);

export async function openShare(explorer: Explorer): Promise<void> {
  await new ShareDialog(explorer, await explorer.result()).showIn(explorer);
}
