import { html, nothing, type TemplateResult } from "lit";
import { errorMessage, fullPageLink, fullPageUrl } from "../../../platform/runtime";
import { withMarks } from "../model/figure";
import { markCode } from "../model/marking";
import type { Case, CodingTask, Feedback } from "../model/task";
import { type Run, runCode, TIME_LIMIT_MS } from "../sandbox/run";
import type { Editor } from "./editor";
import type { Panel, PanelHost } from "./panel";

interface Report {
  feedback?: Feedback;
  failing?: Case;
  logs?: string[];
}

export class CodePanel implements Panel {
  readonly #box = Object.assign(document.createElement("div"), { className: "editor" });
  #editor?: Editor;
  #loading?: Promise<void>;
  #loadError: unknown;
  #running?: AbortController;
  #run?: Run;
  #isWriting = false;
  #isDisposed = false;

  constructor(private readonly host: PanelHost) {}

  get #task(): CodingTask {
    return this.host.session.task as CodingTask;
  }

  get #code(): string {
    return this.host.session.attempt.answer.code ?? this.#task.starter;
  }

  view(): ReturnType<Panel["view"]> {
    this.#loading ??= this.#loadEditor();
    const { feedback, failing, logs = [] } = this.#report();
    const shown = failing ?? this.#task.example;
    return {
      showing: { figure: withMarks(shown.figure, ...(feedback?.marks ?? [])) },
      body: html`${this.#box}${this.#loadError ? errorMessage(this.#loadError) : nothing}
        <div class="choices">
          <button class="primary" aria-disabled=${Boolean(this.#running)} @click=${() => this.#start()}>${this.#running ? "Running…" : "Run"}</button>
          <span class="note">or Ctrl+Enter</span>
        </div>
        <p class="note">${failing ? "The smallest case that fails" : "The picture shows"}: <code>${shown.call}</code></p>
        ${logs.length ? html`<pre aria-label="What your code logged">${logs.join("\n")}</pre>` : nothing}
        ${this.#run?.ending === "blocked" ? this.#blocked() : nothing}
        ${this.#otherCode()}`,
      feedback,
    };
  }

  undo(): void {
    this.#editor?.undo();
  }

  restart(): void {
    this.#running?.abort();
    this.#running = this.#run = undefined;
    // The editor reports the change, and storing the starter would make it look like work.
    this.#isWriting = true;
    this.#editor?.write(this.#code);
    this.#isWriting = false;
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#running?.abort();
    this.#editor?.destroy();
  }

  async #loadEditor(): Promise<void> {
    try {
      const { createEditor } = await import("./editor");
      if (this.#isDisposed) return;
      this.#editor = createEditor(this.#box, this.host.root, this.#code, {
        change: (code) => this.#isWriting || this.host.session.write(code),
        run: () => this.#start(),
      });
    } catch (error) {
      this.#loadError = error;
      this.host.update();
    }
  }

  async #start(): Promise<void> {
    if (this.#running) return;
    const running = new AbortController();
    const code = this.#code;
    this.#running = running;
    this.#run = undefined;
    this.host.update();
    const run = await runCode(this.#task, code, running.signal);
    if (running.signal.aborted) return;
    this.#running = undefined;
    this.#run = run;
    if (run.ending !== "blocked") this.host.session.handInRun(code, run.outputs);
    this.host.update();
  }

  #report(): Report {
    if (!this.#run || this.#run.ending === "blocked") return {};
    const { ending, outputs, logs, error } = this.#run;
    const { cases } = this.#task;
    if (ending === "error")
      return { feedback: { right: false, text: `Your code could not run. ${error}` } };
    if (ending === "timeout") {
      const text = `Your code was stopped after ${TIME_LIMIT_MS / 1000} seconds. Look for a loop that never ends.`;
      return { feedback: { right: false, text }, failing: cases[outputs.length] };
    }
    const { feedback, failing, right } = markCode(this.#task, outputs);
    if (failing < 0 || !feedback) return { feedback };
    const text = `${right} of ${cases.length} cases agree. ${feedback.text}`;
    return { feedback: { ...feedback, text }, failing: cases[failing], logs: logs[failing] };
  }

  /** Nothing replaces what is in the editor, so other versions are here to copy from. */
  #otherCode(): TemplateResult[] {
    const { best, drafts = [] } = this.host.session.record ?? {};
    const versions = [
      ["Your code that passed", best?.passed ? best.answer.code : undefined],
      ...drafts.map((draft) => ["Your code from another copy of your work", draft]),
      ["The starting code", this.#task.starter],
    ];
    return versions
      .filter(([, code]) => code !== undefined && code !== this.#code)
      .map(
        ([label, code]) =>
          html`<details class="listing"><summary>${label}</summary><pre><code>${code}</code></pre></details>`,
      );
  }

  #blocked(): TemplateResult {
    const { exercise, attempt } = this.host.session;
    return html`<p class="message warning" role="alert">This page's security policy does not let your code run here.
      Copy it, and take it to the exercise's own page.
      ${fullPageLink(fullPageUrl({ exercise: exercise.name, seed: String(attempt.seed) }))}</p>`;
  }
}
