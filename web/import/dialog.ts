import { html, nothing, type TemplateResult } from "lit";
import { codeInLink, decodeScene } from "../keep/link";
import { controls, puffinIcon, theme } from "../look";
import { Modal } from "../look/modal";
import { errorMessage } from "../runtime";
import type { SceneInput } from "../scene";
import { counted } from "../table/error";
import type { Examined, ReadOptions } from "../table/read";
import { type Choice, changeChoice, firstChoice, incompleteRows, sceneOf } from "./choice";
import { checkbox, renderChooser } from "./chooser";
import { renderEncodings } from "./encodings";
import { openFile } from "./open-file";
import {
  renderAssumptions,
  renderFirstRows,
  renderIncomplete,
  renderLeftOutLines,
} from "./preview";
import { importStyles } from "./styles";

interface Attempt {
  file: File;
  options: ReadOptions;
}

type Stage =
  | { kind: "waiting"; error?: unknown }
  | ({ kind: "reading"; fraction: number } & Attempt)
  | ({ kind: "asking"; question: string } & Attempt)
  | ({ kind: "choosing"; examined: Examined; choice: Choice } & Attempt);

type At<Kind> = Extract<Stage, { kind: Kind }>;

class ImportDialog extends Modal {
  static override styles = [theme, controls, importStyles];
  static override properties = { stage: { state: true }, isOver: { state: true } };

  declare stage: Stage;
  /** Whether a file is being dragged over the dialog. */
  declare isOver: boolean;

  protected readonly heading = "Your own data";
  result: SceneInput | null = null;
  private reading?: AbortController;

  constructor() {
    super();
    this.stage = { kind: "waiting" };
    const receive = (event: Event, data: DataTransfer | null): void => {
      event.preventDefault();
      this.isOver = false;
      // A spreadsheet's copied cells come with a picture of themselves, and a copied file with its name.
      const text = data?.getData("text/plain") ?? "";
      const source = /[\t\n]/.test(text.trim()) ? text : (data?.files[0] ?? text);
      if (source) this.take(source);
    };
    this.addEventListener("paste", (event) => receive(event, event.clipboardData));
    this.addEventListener("drop", (event) => receive(event, event.dataTransfer));
    for (const type of ["dragover", "dragleave"]) {
      this.addEventListener(type, (event) => {
        event.preventDefault();
        this.isOver = type === "dragover";
      });
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.reading?.abort();
  }

  override updated(changed: Map<string, unknown>): void {
    // The control that had the focus goes with its stage.
    const before = changed.get("stage") as Stage | undefined;
    if (before && before.kind !== this.stage.kind)
      this.renderRoot.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  take(source: File | string): void {
    if (typeof source !== "string") void this.read({ file: source, options: {} });
    else if (/^\S+$/.test(source.trim()) && codeInLink(source) !== null) {
      decodeScene(source).then(
        (scene) => this.finish(scene),
        (error) => this.startOver(error),
      );
    } else this.take(new File([source], "Pasted table"));
  }

  protected renderContent(): TemplateResult {
    const { stage } = this;
    if (stage.kind === "reading") return this.renderReading(stage);
    if (stage.kind === "asking") return this.renderQuestion(stage);
    return stage.kind === "choosing" ? this.renderChoosing(stage) : this.renderWaiting(stage);
  }

  private async read({ file, options }: Attempt): Promise<void> {
    this.reading?.abort();
    this.reading = new AbortController();
    const { signal } = this.reading;
    let isDone = false;
    const onProgress = (fraction: number): void => {
      if (!signal.aborted && !isDone) this.stage = { kind: "reading", file, options, fraction };
    };
    onProgress(0);
    try {
      const opened = await openFile(file, options, { signal, onProgress });
      if (signal.aborted) return;
      if ("scene" in opened) this.finish(opened.scene);
      else if ("question" in opened) this.stage = { kind: "asking", file, options, ...opened };
      else
        this.stage = {
          kind: "choosing",
          file,
          options,
          ...opened,
          choice: firstChoice(opened.examined.table),
        };
    } catch (error) {
      if (!signal.aborted) this.startOver(error);
    } finally {
      isDone = true;
    }
  }

  private startOver(error?: unknown): void {
    this.reading?.abort();
    this.stage = { kind: "waiting", error };
  }

  private finish(result: SceneInput): void {
    this.result = result;
    this.close();
  }

  private renderWaiting({ error }: At<"waiting">): TemplateResult {
    const field = (name: string): HTMLInputElement =>
      this.renderRoot.querySelector(name) as HTMLInputElement;
    const picked = (): void => {
      const [file] = field("input").files ?? [];
      // Emptied, the picker also reports the same file again, once it has been mended.
      field("input").value = "";
      if (file) this.take(file);
    };
    return html`${error ? errorMessage(error) : nothing}
      <div class="drop ${this.isOver ? "over" : ""}">
        ${puffinIcon(true, 48)}
        <p>Drop a CSV or TSV table, or a scene file</p>
        <button class="primary" autofocus @click=${() => field("input").click()}>Choose a file</button>
        <input type="file" hidden @change=${picked}>
        <p class="note">Up to 100 MB. It is read in your browser and sent nowhere.</p>
      </div>
      <label class="field"><span>Or paste cells from a spreadsheet, or a share link</span>
        <textarea spellcheck="false" placeholder=${"name,speed,strength,flies\nPip,5.2,5.9,yes"}></textarea>
      </label>
      <footer><button @click=${() => this.take(field("textarea").value)}>Read the text</button></footer>`;
  }

  private renderReading({ file, fraction }: At<"reading">): TemplateResult {
    return html`<div class="drop">
      <p role="status">Reading ${file.name}…</p>
      <progress aria-label="Progress" value=${fraction}></progress>
      <button autofocus @click=${() => this.startOver()}>Cancel</button>
    </div>`;
  }

  private renderQuestion({ file, options, question }: At<"asking">): TemplateResult {
    const answer = (decimal: "." | ",") => (): Promise<void> =>
      this.read({ file, options: { ...options, decimal } });
    return html`<p class="message warning" role="alert">${question}</p>
      <footer>
        <button autofocus @click=${answer(".")}>Decimal point, as in 1,234.5</button>
        <button @click=${answer(",")}>Decimal comma, as in 1.234,5</button>
      </footer>`;
  }

  private renderChoosing(stage: At<"choosing">): TemplateResult {
    const { file, options, examined, choice } = stage;
    const { table } = examined;
    const rows = table.columns[0].values.length;
    const incomplete = incompleteRows(table, choice);
    const points = choice.x ? rows - incomplete.length : 0;
    const choose = (change: Partial<Choice>): void => {
      this.stage = { ...stage, choice: changeChoice(choice, change) };
    };
    const reread = (change: ReadOptions): Promise<void> =>
      this.read({ file, options: { ...options, ...change } });
    return html`<div class="row about">
        <span role="status"><b>${file.name}</b>: ${counted(rows, "row")}, ${counted(table.columns.length, "column")}</span>
        ${renderEncodings(table, options.encoding, (encoding) => reread({ encoding }))}
        ${checkbox("It has a header", examined.hasHeader, (header) => reread({ header }))}
      </div>
      ${renderFirstRows(table, choice)}
      ${choice.x ? renderChooser(table, choice, choose) : errorMessage("No column holds numbers, so there is nothing to draw.")}
      ${renderIncomplete(table, choice, incomplete)} ${renderLeftOutLines(examined.leftOut)}
      ${renderAssumptions(examined.assumptions)}
      <footer>
        <button @click=${() => this.startOver()}>Another file</button>
        <button class="primary" autofocus ?disabled=${points === 0}
          @click=${() => this.finish(sceneOf(table, file.name, choice))}>Show ${counted(points, "point")}</button>
      </footer>`;
  }
}

customElements.define("puffin-import-dialog", ImportDialog);

/** Asks for a table, a scene file or a link, or starts from the one given. Null if cancelled. */
export async function openImport(
  host: HTMLElement,
  source?: File | string,
): Promise<SceneInput | null> {
  const dialog = new ImportDialog();
  const closed = dialog.showIn(host);
  if (source) dialog.take(source);
  await closed;
  return dialog.result;
}
