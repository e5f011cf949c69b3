import { html, nothing, type TemplateResult } from "lit";
import { capital } from "../model/words";
import { unsavedExercises } from "../progress";
import { isStorageRefusing } from "../records/store";
import type { Session } from "../session";
import { statusOf } from "../status";

type Notice = TemplateResult | typeof nothing;

/** What a teacher would see of this exercise, were it handed in now. */
export function standing({ exercise, record, attempt }: Session): Notice {
  if (!record) return nothing;
  const { best } = record;
  if (best?.passed) return html`<p class="standing passed">✓ Passed</p>`;
  // A page with a later release may share this storage, and its puzzles cannot be made here.
  if (record.attempts.some(({ revision }) => revision > exercise.revision)) return nothing;
  const { text, isUnfinished } = statusOf(exercise, record);
  // After Retry, how much of an earlier quiz was answered would be taken for news of this one.
  const isOfEarlierQuiz = String(best?.answer.moves) !== String(attempt.answer.moves);
  if (isUnfinished && !isOfEarlierQuiz) return html`<p class="standing">${capital(text)}</p>`;
  return best?.score
    ? html`<p class="standing">Best ${Math.round(100 * best.score)}%</p>`
    : nothing;
}

export function practiceNote(session: Session): Notice {
  if (!session.isPractice) return nothing;
  const outlook = session.record?.best?.passed
    ? "Your pass stands."
    : session.hasAnotherPuzzle
      ? "Retry for another puzzle, which is marked."
      : "It earns no more marks, even after Retry.";
  return html`<p class="aside note">You have seen this one's solution, so it is now practice. ${outlook}</p>`;
}

export function solutionWarning(decide: (isSure: boolean) => void): TemplateResult {
  return html`<div class="aside message warning" role="alert">
    There is no other puzzle to try here. Once you have seen its solution, it earns no more marks.
    <div class="choices"><button @click=${() => decide(true)}>Show the solution</button>
      <button class="primary" @click=${() => decide(false)}>Keep trying</button></div></div>`;
}

/** Asks the learner to save once they have earned something, or at once if nothing can be stored. */
export function savePrompt({ exercise }: Session, hasTried: boolean): Notice {
  if (!unsavedExercises().includes(exercise.name)) return nothing;
  if (isStorageRefusing()) {
    return html`<p class="aside message warning">This page cannot store your work, so a reload would lose it. Keep it with <b>Save results</b>.</p>`;
  }
  if (!hasTried) return nothing;
  const when = parent === window ? "after a week away" : "in an embedded page when it quits";
  return html`<p class="aside note">Your work is kept only in this browser, which may clear it: Safari does ${when}. Keep it with <b>Save results</b>.</p>`;
}
