import { css, html, nothing, type TemplateResult } from "lit";
import type { Batch, Submission } from "./batch";

export const reportStyles = css`
  h3 { margin: 24px 0 6px; font-size: 1em; }
  .submission { border-bottom: 1px solid var(--pt-line); }
  .submission > summary { width: auto; padding: 10px 0; color: inherit; overflow-wrap: anywhere; }
  .tally { float: right; margin-left: 12px; font-variant-numeric: tabular-nums; }
  .marks { margin-bottom: 16px; overflow-x: auto; }
  table { width: 100%; font-size: 0.93em; }
  td, th { vertical-align: baseline; }
  tbody th { font-weight: 400; }
  .passed { color: var(--pt-good); white-space: nowrap; }
  .problem { color: var(--pt-bad); }
  ul { margin: 0; padding-left: 1.2em; }
`;

function markRow(mark: Submission["marks"][number]): TemplateResult {
  return html`<tr>
    <th scope="row">${mark.title}</th>
    <td class=${mark.passed ? "passed" : ""}>${Math.round(mark.score * 100)}%${mark.passed ? " passed" : ""}</td>
    <td>${mark.tries}</td>
    <td>${mark.hints}</td>
    <td>${mark.solutionsSeen}</td>
    <td>
      ${mark.misconceptions.join("; ")}
      ${mark.problem ? html`<div class="problem">${mark.problem}</div>` : nothing}
      ${mark.code ? html`<details><summary>Their code</summary><pre tabindex="0">${mark.code}</pre></details>` : nothing}
    </td>
  </tr>`;
}

const HEADINGS = ["Exercise", "Score", "Tries", "Hints", "Solutions seen", "Notes"];

function submissionView({ learner, file, marks }: Submission): TemplateResult {
  const passed = marks.filter((mark) => mark.passed).length;
  return html`<details class="submission">
    <summary>
      <span class="tally">passed ${passed} of ${marks.length} tried</span>
      ${learner || "No name"} <span class="note">${file}</span>
    </summary>
    <div class="marks" tabindex="0"><table>
      <thead><tr>${HEADINGS.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${marks.map(markRow)}</tbody>
    </table></div>
  </details>`;
}

/** Every learner's marks, and what the class as a whole gets wrong. */
export function report(batch: Batch): TemplateResult {
  const misconceptions = batch
    .misconceptions()
    .map(
      ([title, count]) =>
        html`<li>${title} <span class="note">${count} of ${batch.submissions.length} learners</span></li>`,
    );
  return html`${batch.submissions.map(submissionView)}
    ${misconceptions.length > 0 ? html`<h3>Misconceptions that came up</h3><ul>${misconceptions}</ul>` : nothing}`;
}
