import { html, nothing, type TemplateResult } from "lit";
import type { Kind } from "../../data/table/column-reader";
import type { Corrections, Examined } from "../../data/table/read";
import { controls, puffinIcon, theme } from "../../platform/look";
import { Modal } from "../../platform/look/modal";
import { errorMessage } from "../../platform/runtime";
import { counted } from "../../platform/words";
import type { SceneInput } from "../../scene";
import { codeInLink, decodeScene } from "../keep/link";
import {
  type Choice,
  carryChoice,
  changeChoice,
  firstChoice,
  incompleteRows,
  sceneOf,
} from "./choice";
import { FIRST_VIEW, type View } from "./listing";
import { openFile } from "./open-file";
import type { Question } from "./opener";
import { renderPreview } from "./preview";
import { renderSettings } from "./settings";
import { importStyles } from "./styles";

interface Attempt {
  file: File;
  options: Corrections;
}

interface Previewed extends Attempt {
  examined: Examined;
  choice: Choice;
  view: View;
  search: string;
  /** A correction that the file is being read again with. The preview stays meanwhile. */
  pending?: { options: Corrections; fraction: number };
  /** Why the last correction failed. */
  error?: unknown;
}

type Stage =
  | { kind: "waiting"; error?: unknown; failed?: Attempt }
  | ({ kind: "reading"; fraction: number } & Attempt)
  | ({ kind: "asking"; question: Question } & Attempt)
  | ({ kind: "choosing" } & Previewed);

type At<Name> = Extract<Stage, { kind: Name }>;

class ImportDialog extends Modal {
  static override styles = [theme, controls, importStyles];
  static override properties = { stage: { state: true }, isOver: { state: true } };

  declare stage: Stage;
  /** Whether a file is being dragged over the dialog. */
  declare isOver: boolean;

  protected readonly heading = "Your own data";
  result: SceneInput | null = null;
  private reading?: AbortController;
  /** The columns that the user last chose, and the reading that they were chosen in. */
  private chosen?: { choice: Choice; examined: Examined };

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
    this.addEventListener("paste", (event) => {
      const isSearch = (event.composedPath()[0] as Element).matches("[type=search]");
      if (!isSearch) receive(event, event.clipboardData);
    });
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
      this.renderRoot.querySelector<HTMLElement>("[autofocus]")?.focus({ preventScroll: true });
  }

  take(source: File | string): void {
    this.chosen = undefined;
    if (typeof source !== "string") {
      this.startOver();
      void this.read({ file: source, options: {} });
    } else if (/^\S+$/.test(source.trim()) && codeInLink(source) !== null) {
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
      if (signal.aborted || isDone) return;
      if (this.stage.kind === "choosing")
        this.amend({ pending: { options, fraction }, error: undefined });
      else this.stage = { kind: "reading", file, options, fraction };
    };
    onProgress(0);
    try {
      const opened = await openFile(file, options, { signal, onProgress });
      if (signal.aborted) return;
      if ("scene" in opened) this.finish(opened.scene);
      else if ("question" in opened) this.stage = { kind: "asking", file, options, ...opened };
      else this.preview({ file, options }, opened.examined);
    } catch (error) {
      if (signal.aborted) return;
      if (this.stage.kind === "choosing") this.amend({ pending: undefined, error });
      else this.startOver(error, { file, options });
    } finally {
      isDone = true;
    }
  }

  private preview(attempt: Attempt, examined: Examined): void {
    const { chosen, stage } = this;
    const choice = chosen
      ? carryChoice(chosen.choice, chosen.examined, examined)
      : firstChoice(examined.table);
    const { view, search } = stage.kind === "choosing" ? stage : { view: FIRST_VIEW, search: "" };
    this.stage = { kind: "choosing", ...attempt, examined, choice, view, search };
  }

  private amend(change: Partial<Previewed>): void {
    if (this.stage.kind === "choosing") this.stage = { ...this.stage, ...change };
  }

  private startOver(error?: unknown, failed?: Attempt): void {
    this.reading?.abort();
    this.stage = { kind: "waiting", error, failed };
  }

  private finish(result: SceneInput): void {
    this.result = result;
    this.close();
  }

  private renderWaiting({ error, failed }: At<"waiting">): TemplateResult {
    const field = (name: string): HTMLInputElement =>
      this.renderRoot.querySelector(name) as HTMLInputElement;
    const picked = (): void => {
      const [file] = field("input").files ?? [];
      // Emptied, the picker also reports the same file again, once it has been mended.
      field("input").value = "";
      if (file) this.take(file);
    };
    // Only a fault in a line can come of a wrong separator or encoding.
    const settings =
      failed && (/\bline \d|binary/i.test(String(error)) || Object.keys(failed.options).length > 0)
        ? renderSettings(failed.options, (change) =>
            this.read({ ...failed, options: { ...failed.options, ...change } }),
          )
        : nothing;
    return html`${error ? errorMessage(error) : nothing}${settings}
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
    const readAs = (kind: Kind): Corrections => ({
      kinds: { ...options.kinds, [question.column ?? ""]: kind },
    });
    const answers: [string, Corrections][] =
      question.settledBy === "decimal"
        ? [
            ["Decimal point, as in 1,234.5", { decimal: "." }],
            ["Decimal comma, as in 1.234,5", { decimal: "," }],
          ]
        : [
            ["All are percentages: 90 is 90%", readAs("percent")],
            ["As written: 0.9 is 90%", readAs("number")],
            ["The column is text", readAs("text")],
          ];
    return html`<p class="message warning" role="alert">${question.message}</p>
      <footer>${answers.map(
        ([title, answer], at) => html`<button ?autofocus=${at === 0}
          @click=${() => this.read({ file, options: { ...options, ...answer } })}>${title}</button>`,
      )}<button class="quiet" @click=${() => this.startOver()}>Another file</button></footer>`;
  }

  private renderChoosing(stage: At<"choosing">): TemplateResult {
    const { file, examined, choice, view, search, pending, error } = stage;
    const { options } = pending ?? stage;
    const { table, summaryLines } = examined;
    const incomplete = incompleteRows(table, choice);
    const points = choice.x ? examined.lines.length - incomplete.length : 0;
    return html`${renderPreview({
      ...{ name: file.name, examined, options, choice, incomplete, view, search },
      look: (change) => this.amend({ view: { ...view, ...change } }),
      find: (text) => this.amend({ search: text }),
      correct: (change) => this.read({ file, options: { ...options, summaryLines, ...change } }),
      choose: (change) => {
        this.chosen = { choice: changeChoice(choice, change), examined };
        this.amend({ choice: this.chosen.choice });
      },
    })}
      <footer class="pinned">
        ${error ? errorMessage(error) : nothing}
        ${pending ? html`<progress aria-label="Reading again" value=${pending.fraction}></progress>` : nothing}
        <button @click=${() => this.startOver()}>Another file</button>
        <button class="primary" autofocus ?disabled=${points === 0 || pending !== undefined}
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
