import { css, html, nothing, type TemplateResult } from "lit";
import { counted } from "../../elements/exercise/model/words";
import type { ExerciseMark } from "../../elements/exercise/results";
import type { Batch, Learner, Submission } from "./batch";

export const reportStyles = css`
  h3 { margin: 24px 0 6px; font-size: 1em; }
  .learner { border-bottom: 1px solid var(--pt-line); }
  .learner > summary { overflow: hidden; width: auto; padding: 10px 0; color: inherit; overflow-wrap: anywhere; }
  .tally { float: right; margin-left: 12px; font-variant-numeric: tabular-nums; }
  .files { margin: 0 0 8px; overflow-wrap: anywhere; }
  .files p { margin: 0; }
  .marks { margin-bottom: 16px; overflow-x: auto; }
  table { width: 100%; min-width: 36em; font-size: 0.93em; }
  td, th { vertical-align: baseline; }
  tbody th { font-weight: 400; }
  td:nth-child(2) { white-space: nowrap; }
  .passed { color: var(--pt-good); }
  .unfinished { font-style: italic; }
  .problem { color: var(--pt-bad); }
  ul { margin: 0; padding-left: 1.2em; }
`;

type Separate = (learner: Learner, submission: Submission) => void;

function savedOn({ saved }: Submission): string {
  if (!saved) return "undated";
  return `saved ${new Date(saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}`;
}

function markRow(mark: ExerciseMark): TemplateResult {
  const { earlierStarts } = mark;
  return html`<tr>
    <th scope="row">${mark.title}</th>
    <td class=${mark.passed ? "passed" : mark.isUnfinished ? "unfinished" : ""}>${mark.status}</td>
    <td>${mark.isMarked ? `${Math.round(mark.score * 100)}%` : nothing}</td>
    <td>${mark.tries}${earlierStarts && mark.tries ? "+" : nothing}</td>
    <td>${mark.hints}</td>
    <td>${mark.solutionsSeen}</td>
    <td>
      ${mark.misconceptions.join("; ")}
      ${mark.problem ? html`<div class="problem">${mark.problem}</div>` : nothing}
      ${mark.code ? html`<details><summary>Their code</summary><pre tabindex="0">${mark.code}</pre></details>` : nothing}
    </td>
  </tr>`;
}

const HEADINGS = ["Exercise", "Status", "Score", "Tries", "Hints", "Solutions seen", "Notes"];

function filesView(learner: Learner, separate: Separate): TemplateResult {
  return html`<div class="files">
    <p class="note">These files bear the same name, so each exercise has its best mark from any of them.</p>
    <ul>${learner.submissions.map(
      (submission) => html`<li>${submission.file} <span class="note">${savedOn(submission)}</span>
        <button class="quiet" @click=${() => separate(learner, submission)}>This is another learner's</button></li>`,
    )}</ul></div>`;
}

function learnerView(learner: Learner, separate: Separate): TemplateResult {
  const { name, submissions, marks } = learner;
  const passed = marks.filter((mark) => mark.passed).length;
  const unfinished = marks.filter((mark) => mark.isUnfinished).length;
  const latest = submissions[submissions.length - 1];
  const isMerged = submissions.length > 1;
  return html`<details class="learner">
    <summary>
      ${name || "No name"}
      <span class="note">${isMerged ? `${submissions.length} files, the last` : `${latest.file},`} ${savedOn(latest)}</span>
      <span class="tally">passed ${passed} of ${marks.length} begun${unfinished ? `, ${unfinished} unfinished` : nothing}</span>
    </summary>
    ${isMerged ? filesView(learner, separate) : nothing}
    ${marks.some((mark) => mark.earlierStarts) ? html`<p class="note">Some of this was done in release 0.1, which did not count tries. “1+” means at least one.</p>` : nothing}
    <div class="marks" tabindex="0"><table>
      <thead><tr>${HEADINGS.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${marks.map(markRow)}</tbody>
    </table></div>
  </details>`;
}

/** Every learner's marks, and what the class as a whole gets wrong. */
export function report(batch: Batch, separate: Separate): TemplateResult {
  const misconceptions = batch
    .misconceptions()
    .map(
      ([title, count]) =>
        html`<li>${title} <span class="note">${count} of ${counted(batch.learners.length, "learner")}</span></li>`,
    );
  return html`${batch.learners.map((learner) => learnerView(learner, separate))}
    ${misconceptions.length > 0 ? html`<h3>Misconceptions that came up</h3><ul>${misconceptions}</ul>` : nothing}`;
}
