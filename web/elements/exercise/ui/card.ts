import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { Repeats } from "../../../platform/look/repeats";
import { KINDS } from "../catalogue";
import { settledFigure, workedSolution } from "../model/marking";
import type { Choice, Slide, Task } from "../model/task";
import { unsavedExercises, watchProgress } from "../progress";
import type { Session } from "../session";
import { ChallengePanel } from "./challenge-panel";
import { CodePanel } from "./code-panel";
import { HandIn } from "./hand-in";
import { practiceNote, savePrompt, solutionWarning, standing } from "./notices";
import { feedbackMessage, type Panel } from "./panel";
import { QuizPanel } from "./quiz-panel";
import { Stage } from "./stage";

const PANELS = { quiz: QuizPanel, challenge: ChallengePanel, code: CodePanel };

function showsTree(task: Task): boolean {
  if (task.type === "code") return false;
  const figures =
    task.type === "quiz"
      ? task.questions.flatMap((question) => [question.figure, settledFigure(question)])
      : [task.show(task.start).figure];
  return figures.some(({ tree, cutsOnly }) => tree && !cutsOnly);
}

/** Whether a phone needs several rows for the buttons. Asked of the whole task, so that nothing jumps. */
function hasManyChoices(task: Task): boolean {
  if (task.type === "challenge") return task.controls.some(({ type }) => type === "order");
  return task.type === "quiz" && task.questions.some(({ choices = [] }) => choices.length > 4);
}

/** A slide show or a page's shortcuts must not take what is typed here. */
function keepTyping(event: KeyboardEvent): void {
  if ((event.target as Element).closest("input, textarea, .editor")) event.stopPropagation();
}

/** An exercise on the page: its heading, pictures, panel, hints and worked solution. */
export class Card {
  readonly #stage = new Stage();
  readonly #panel: Panel;
  readonly #hasTree: boolean;
  readonly #listening = new AbortController();
  readonly #repeats: Repeats;
  readonly #triesAtFirst: number;
  #handIn?: HandIn;
  #isAskingForSolution = false;
  #solution?: { slides: Slide[]; at: number };
  #wantsFocus = false;
  #shownRecord?: string;

  constructor(
    private readonly host: LitElement,
    private readonly session: Session,
  ) {
    this.#hasTree = showsTree(session.task);
    this.#panel = new PANELS[session.task.type]({
      session,
      stage: this.#stage,
      root: host.renderRoot as ShadowRoot,
      update: (refocus) => this.#update(refocus),
      retry: () => this.#retry(),
    });
    const { signal } = this.#listening;
    this.#repeats = new Repeats(host.renderRoot, signal);
    this.#triesAtFirst = session.record?.tries ?? 0;
    watchProgress((isRestored) => this.#refresh(isRestored), signal);
  }

  render(): TemplateResult {
    const { exercise, task, attempt } = this.session;
    const { showing, body, feedback, onward } = this.#solution
      ? this.#slide(this.#solution)
      : this.#panel.view();
    const hints = this.#solution ? [] : task.hints.slice(0, attempt.hints);
    const choose = (choice: Choice): void => {
      if (!this.#repeats.isRepeating) showing.choose?.(choice);
    };
    const layout = this.#hasTree ? "with-tree" : task.type;
    return html`<section class="card" aria-label="Exercise: ${exercise.title}" @keydown=${keepTyping}>
      <header><p class="kind">${KINDS[exercise.kind]}</p><p class="title">${exercise.title}</p>${standing(this.session)}</header>
      <p class="brief">${task.brief}</p>
      <div class="work ${layout} ${hasManyChoices(task) ? "many-choices" : ""}">
        ${this.#stage.render({ ...showing, choose }, this.#hasTree)}
        <div class="panel">
          <div class="asking">${body}</div>
          <div class="telling">
            <div role="status">${feedbackMessage(feedback)}</div>
            ${onward}
            <div class="hints" aria-live="polite">${hints.map((hint, at) => html`<p class="hint"><b>Hint ${at + 1}.</b> ${hint}</p>`)}</div>
          </div>
        </div>
      </div>
      ${this.#solution ? nothing : practiceNote(this.session)}
      ${this.#toolbar()}${this.#beneathToolbar()}
    </section>`;
  }

  updated(): void {
    this.#stage.draw();
    if (this.#wantsFocus)
      this.host.renderRoot
        .querySelector<HTMLElement>("[data-focus]")
        ?.focus({ preventScroll: true });
    this.#wantsFocus = false;
  }

  dispose(): void {
    this.#listening.abort();
    this.#panel.dispose();
    this.#stage.dispose();
  }

  #update(refocus = false): void {
    // Someone who is answering in the picture by keyboard stays there.
    const isInPicture = this.host.shadowRoot?.activeElement?.closest(".stage");
    this.#wantsFocus ||= refocus && !isInPicture;
    this.host.requestUpdate();
  }

  #retry(): void {
    this.session.retry();
    this.#restart();
    this.#update(true);
  }

  #restart(): void {
    this.#solution = undefined;
    this.#isAskingForSolution = false;
    this.#panel.restart();
  }

  #refresh(isRestored: boolean): void {
    if (this.session.refresh(isRestored)) this.#restart();
    // A keystroke in one exercise must not draw all the others again.
    const shown = JSON.stringify([this.session.record, unsavedExercises().length]);
    if (shown !== this.#shownRecord) this.#update();
    this.#shownRecord = shown;
  }

  /** Where a solution would end all hope of marks, a stray click must not open it. */
  #toggleSolution(isSure = false): void {
    const { session } = this;
    const isFree = session.isPractice || session.record?.best?.passed || session.hasAnotherPuzzle;
    this.#isAskingForSolution = !isFree && !isSure;
    if (this.#isAskingForSolution) return;
    if (this.#solution) this.#solution = undefined;
    else {
      session.seeSolution();
      this.#solution = { slides: workedSolution(session.task), at: 0 };
    }
    this.#update(true);
  }

  #beneathToolbar(): TemplateResult | typeof nothing {
    const { session } = this;
    if (this.#isAskingForSolution) {
      return solutionWarning((isSure) => {
        this.#isAskingForSolution = false;
        if (isSure) this.#toggleSolution(true);
        else this.#update(true);
      });
    }
    if (!this.#handIn)
      return savePrompt(session, (session.record?.tries ?? 0) > this.#triesAtFirst);
    return html`<p class="aside note">One file holds your answers to every exercise that you have tried on this site.</p>
      ${this.#handIn.render()}`;
  }

  #slide(solution: { slides: Slide[]; at: number }): ReturnType<Panel["view"]> {
    const { slides, at } = solution;
    const { figure, text, code } = slides[at];
    const button = (label: string, to: number): TemplateResult => {
      const go = (): void => {
        if (slides[to]) solution.at = to;
        this.#update();
      };
      return html`<button class=${to > at ? "primary" : ""} data-repeats ?data-focus=${to > at} aria-disabled=${!slides[to]} @click=${go}>${label}</button>`;
    };
    const body = html`<p class="steps note">Worked solution, step ${at + 1} of ${slides.length}</p>
      <div class="choices">${button("Back", at - 1)}${button("Next", at + 1)}</div>
      <p class="slide" aria-live="polite">${text}</p>${code ? html`<pre><code>${code}</code></pre>` : nothing}`;
    return { showing: { figure }, body };
  }

  #toolbar(): TemplateResult {
    const { session } = this;
    const hintsLeft = session.task.hints.length - session.attempt.hints;
    // aria-disabled, because a button that is truly disabled under the keyboard drops the focus.
    const tool = (label: string, isEnabled: boolean, act: () => void): TemplateResult => {
      const click = (): void => {
        if (isEnabled) act();
        this.#update();
      };
      return html`<button class="quiet" ?data-repeats=${label === "Undo"} aria-disabled=${!isEnabled} @click=${click}>${label}</button>`;
    };
    const toggleHandIn = (): void => {
      this.#isAskingForSolution = false;
      this.#handIn = this.#handIn ? undefined : new HandIn(() => this.#update());
    };
    return html`<footer>
      ${tool("Undo", session.canUndo && !this.#solution, () => this.#panel.undo())}
      ${tool("Hint", hintsLeft > 0 && !this.#solution, () => session.takeHint())}
      ${tool(this.#solution ? "Close solution" : "Solution", true, () => this.#toggleSolution())}
      ${tool("Retry", true, () => this.#retry())}
      <span class="note seed">Seed ${session.attempt.seed}</span>
      ${tool("Save results", true, toggleHandIn)}
    </footer>`;
  }
}
