import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { motionDuration } from "../../../platform/look";
import { type Mark, type TaskFigure, withMarks } from "../model/figure";
import { markQuiz, type QuizMarking, settledFigure } from "../model/marking";
import type { Choice, Question, Quiz } from "../model/task";
import type { Reply } from "../records/schema";
import type { Panel, PanelHost } from "./panel";

const FRAME_MS = 550;
const LONGEST_FILM_MS = 4500;

export class QuizPanel implements Panel {
  /** The frames still to play for the question just answered. */
  #film: TaskFigure[] = [];
  #timer?: ReturnType<typeof setInterval>;
  #hasJustReplied = false;

  constructor(private readonly host: PanelHost) {}

  get #quiz(): Quiz {
    return this.#marking.quiz;
  }

  get #marking(): QuizMarking {
    return markQuiz(this.host.session.task as Quiz, this.host.session.attempt.answer.moves);
  }

  view(): ReturnType<Panel["view"]> {
    const { questions, ending, predicts } = this.#quiz;
    const { answer, read } = this.host.session.attempt;
    const { moves = [] } = answer;
    const marking = this.#marking;
    const { position } = marking;
    const unread = read === moves.length ? undefined : marking.feedback;
    const isHeldBack = marking.feedback?.right === false && !predicts;
    // A film or a mistake belongs to its own question, so the quiz waits there for Next.
    const isPaused =
      unread !== undefined &&
      !isHeldBack &&
      (!unread.right || Boolean(questions[position - 1].reveal?.length));
    const isOver = position === questions.length;
    const isOpen = !isPaused && !isOver;
    const question = questions[isOpen ? position : position - 1];
    // Praise for the last step is shown beneath the next one only as it happens.
    const isDue = !isOpen || this.#hasJustReplied;
    const feedback = isHeldBack ? marking.feedback : isDue ? unread : undefined;
    const chosen = question.choices?.find(({ key }) => key === moves.at(-1));
    const mistake = feedback?.right === false ? chosen : undefined;
    const ring: Mark[] =
      mistake?.point === undefined ? [] : [{ row: mistake.point, state: "wrong" }];
    const settled = (isPaused ? undefined : ending) ?? settledFigure(question);
    const figure = this.#film[0] ?? (isOpen ? question.figure : settled);
    const body = html`${this.#steps(marking, isOver ? -1 : questions.indexOf(question))}
      ${isOver && !isPaused ? nothing : html`<p class="prompt" tabindex="-1" ?data-focus=${isOpen}>${question.prompt}</p>`}
      ${isOpen ? keyed(position, this.#replies(question, mistake)) : nothing}
      ${isPaused ? html`<p class="note">You said: ${chosen?.label ?? moves.at(-1)}</p>` : nothing}`;
    return {
      showing: {
        figure: withMarks(figure, ...ring, ...(feedback?.marks ?? [])),
        choices: isOpen ? question.choices : [],
        choose: ({ key }) => this.#reply(key),
      },
      body,
      feedback,
      onward: isOpen ? undefined : isOver ? this.#summary(marking) : this.#next(),
    };
  }

  undo(): void {
    this.restart();
    this.host.session.undo();
  }

  restart(): void {
    this.dispose();
    this.#film = [];
    this.#hasJustReplied = false;
  }

  dispose(): void {
    clearInterval(this.#timer);
  }

  #reply(reply: Reply): void {
    const before = this.#marking.position;
    this.restart();
    this.host.session.reply(reply);
    this.#hasJustReplied = true;
    const hasMovedOn = this.#marking.position > before;
    if (hasMovedOn) this.#play(this.#quiz.questions[before].reveal ?? []);
    this.host.update(hasMovedOn);
  }

  #play(frames: TaskFigure[]): void {
    const pace = motionDuration(Math.min(FRAME_MS, LONGEST_FILM_MS / frames.length));
    this.#film = pace ? [...frames] : frames.slice(-1);
    if (this.#film.length < 2) return;
    this.#timer = setInterval(() => {
      this.#film.shift();
      if (this.#film.length === 1) this.dispose();
      this.host.update();
    }, pace);
  }

  #steps({ firstReplies }: QuizMarking, current: number): TemplateResult {
    const { questions } = this.#quiz;
    const label = current < 0 ? "Finished" : `Step ${current + 1} of ${questions.length}`;
    const state = (at: number): string =>
      firstReplies[at] === undefined ? "" : firstReplies[at] ? "hit" : "miss";
    return html`<p class="steps note">${label}
      <span aria-hidden="true">${questions.map((_, at) => html`<i class="${state(at)} ${at === current ? "now" : ""}"></i>`)}</span></p>`;
  }

  #replies({ choices }: Question, mistake?: Choice): TemplateResult {
    const { stage } = this.host;
    if (choices) {
      return html`<div class="choices" role="group" aria-label="Your answer">${choices.map(
        (
          choice,
        ) => html`<button class=${choice === mistake ? "mistaken" : ""} @click=${() => this.#reply(choice.key)}
          @pointerenter=${() => stage.point(choice)} @focus=${() => stage.point(choice)}
          @pointerleave=${() => stage.point()} @blur=${() => stage.point()}>${choice.label}</button>`,
      )}</div>`;
    }
    // No <form>: a sandboxed frame never fires submit.
    const submit = ({ currentTarget }: Event): void => {
      const input = (currentTarget as Element).parentElement?.querySelector(
        "input",
      ) as HTMLInputElement;
      if (input.reportValidity()) this.#reply(input.valueAsNumber);
    };
    return html`<div class="choices">
      <input type="number" step="any" required aria-label="Your answer" @keydown=${(
        event: KeyboardEvent,
      ) => {
        if (event.key !== "Enter") return;
        // Or the same press would also activate the button that takes the focus next.
        event.preventDefault();
        submit(event);
      }}>
      <button class="primary" @click=${submit}>Answer</button></div>`;
  }

  #next(): TemplateResult {
    const next = (): void => {
      this.restart();
      this.host.session.moveOn();
      this.host.update(true);
    };
    return html`<div class="choices"><button class="primary" data-focus @click=${next}>Next</button></div>`;
  }

  #summary({ firstReplies, passed }: QuizMarking): TemplateResult {
    const { isPractice, hasAnotherPuzzle } = this.host.session;
    const tally = `${firstReplies.filter(Boolean).length} of ${firstReplies.length} right first time`;
    const text = isPractice
      ? `Practice, for no marks: ${tally}.`
      : `${passed ? "Full marks: " : ""}${tally}.`;
    const canEarn = isPractice ? hasAnotherPuzzle : !passed;
    const again = hasAnotherPuzzle ? "Another one" : "Do it again";
    return html`<div class="choices summary"><b tabindex="-1" data-focus>${text}</b>
      <button class=${canEarn ? "primary" : ""} @click=${this.host.retry}>${canEarn && !isPractice ? "Try again for full marks" : again}</button></div>`;
  }
}
