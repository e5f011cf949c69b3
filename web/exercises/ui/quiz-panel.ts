import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { motionDuration } from "../../look";
import { type Figure, type Mark, withMarks } from "../model/figure";
import { markQuiz, type QuizMarking, settledFigure } from "../model/marking";
import type { Choice, Question, Quiz } from "../model/task";
import type { Reply } from "../records/schema";
import type { Panel, PanelHost } from "./panel";

const FRAME_MS = 550;
const LONGEST_FILM_MS = 4500;

export class QuizPanel implements Panel {
  /** The frames still to play for the question just answered. Unless empty, the quiz waits for Next. */
  #film: Figure[] = [];
  #timer?: ReturnType<typeof setInterval>;
  #isFeedbackRead = false;

  constructor(private readonly host: PanelHost) {}

  get #quiz(): Quiz {
    return this.#marking.quiz;
  }

  get #marking(): QuizMarking {
    return markQuiz(this.host.session.task as Quiz, this.host.session.attempt.answer.moves);
  }

  view(): ReturnType<Panel["view"]> {
    const { questions, ending } = this.#quiz;
    const marking = this.#marking;
    const { position } = marking;
    const feedback = this.#isFeedbackRead ? undefined : marking.feedback;
    const lastReply = this.host.session.attempt.answer.moves?.at(-1);
    const isPaused = this.#film.length > 0;
    const isOver = position === questions.length;
    const question = questions[isPaused || isOver ? position - 1 : position];
    const chosen = question.choices?.find(({ key }) => key === lastReply);
    const mistake = feedback?.right === false ? chosen : undefined;
    const ring: Mark[] =
      mistake?.point === undefined ? [] : [{ row: mistake.point, state: "wrong" }];
    const figure =
      this.#film[0] ?? (isOver ? (ending ?? settledFigure(question)) : question.figure);
    const isOpen = !isPaused && !isOver;
    const body = html`${this.#steps(marking, isOver ? -1 : questions.indexOf(question))}
      ${isOver && !isPaused ? nothing : html`<p class="prompt" tabindex="-1" ?data-focus=${isOpen}>${question.prompt}</p>`}
      ${isOpen ? keyed(position, this.#replies(question, mistake)) : nothing}
      ${isPaused ? html`<p class="note">You said: ${chosen?.label ?? lastReply}</p>` : nothing}`;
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
    this.#isFeedbackRead = false;
  }

  dispose(): void {
    clearInterval(this.#timer);
  }

  #reply(reply: Reply): void {
    const before = this.#marking.position;
    this.restart();
    this.host.session.reply(reply);
    const hasMovedOn = this.#marking.position > before;
    if (hasMovedOn) this.#play(this.#quiz.questions[before].reveal ?? []);
    this.host.update(hasMovedOn);
  }

  #play(frames: Figure[]): void {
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
      this.#isFeedbackRead = true;
      this.host.update(true);
    };
    return html`<div class="choices"><button class="primary" data-focus @click=${next}>Next</button></div>`;
  }

  #summary({ firstReplies, passed }: QuizMarking): TemplateResult {
    const [right, all] = [firstReplies.filter(Boolean).length, firstReplies.length];
    const text = passed
      ? `Full marks: ${right} of ${all} right first time.`
      : `${right} of ${all} right first time.`;
    return html`<div class="choices summary"><b tabindex="-1" data-focus>${text}</b>
      <button class=${passed ? "" : "primary"} @click=${this.host.retry}>${passed ? "Another one" : "Try again for full marks"}</button></div>`;
  }
}
