import { html, nothing, type TemplateResult } from "lit";
import { STAGES } from "../../../engine/session";
import type { Model } from "../model";
import type { Panes } from "../panes";
import { account, sentenceOf, verdictOf } from "./account";
import type { Context } from "./context";
import { editedNotice } from "./edited";
import { hint, legend } from "./legend";
import { pictures } from "./pictures";
import { transport } from "./transport";

/** From the hint down to the accounts: all that is above the settings. */
export function figure(context: Context, panes: Panes[]): TemplateResult {
  const { controls, moments } = context.model;
  const columns = moments.length > 1 ? "columns two" : "columns";
  const isPlayable = controls.has("playback");
  const isFull = isPlayable && controls.has("tree") && controls.has("code") && moments.length === 1;
  return html`
    ${controls.has("hint") ? hint(context) : nothing}
    <div class="board ${isPlayable ? "playable" : ""} ${isFull ? "beside" : ""}">
      <div class=${columns}>${moments.map((moment, at) => pictures(context, moment, panes[at]))}</div>
      ${legend(context)}
      ${editedNotice(context)}
      ${isPlayable ? transport(context) : nothing}
      <div class="accounts ${columns}">${moments.map((moment) => account(context, moment))}</div>
    </div>`;
}

export function progress(model: Model): unknown {
  const { stage } = model;
  if (stage === null) return nothing;
  return html`<div class="veil"><div class="progress" role="status">${STAGES[stage]}…
    <progress aria-label="Progress" max=${STAGES.length} value=${stage + 0.5}></progress>
    <button @click=${() => model.cancel()}>Cancel</button></div></div>`;
}

/** What a screen reader is told after a change. */
export function announcement({ moments, lastChange }: Model): string {
  const sentences = moments.map((moment) => {
    const verdict =
      moment.kind === "search" && moment.isFinished && verdictOf(moment.result, moment.run);
    return `${sentenceOf(moment, lastChange.remark)}${verdict ? ` Predicts ${verdict[0]}.` : ""}`;
  });
  return sentences.join(" In the second index: ");
}
