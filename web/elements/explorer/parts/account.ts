import { html, nothing } from "lit";
import type { Result, Run } from "../../../engine/result";
import { titleAmong } from "../../../frame/index-title";
import type { Moment, SearchMoment } from "../../../frame/moment";
import { narrate } from "../../../frame/narrate";
import * as words from "../../../frame/words";
import { kindOf } from "../../../indexes";
import { counted } from "../../../platform/words";
import type { Remark } from "../model";
import { codePane } from "./code-pane";
import type { Context } from "./context";
import { neighborList } from "./neighbors";
import { lastEditTitle, watch } from "./transport";

const { figure, nameOf, outcomeOf, whole, withUnit } = words;

function remarkOn(moment: Moment, remark: Remark): string {
  if (remark.kind === "text") return remark.text;
  const { edit } = kindOf(moment.settings);
  if (remark.kind === "rebalance") return edit.explainRebalance?.(moment) ?? "";
  if (moment.result.points.cloud.held !== undefined)
    return `The neighbours follow ${nameOf(moment.result, remark.row)} as it moves. With this many points, the index takes it in when it is let go.`;
  if (remark.kind === "place") return edit.explainPlace?.(moment, remark.row) ?? "";
  const { classes, rows } = moment.result.points;
  const flies = classes[rows.values[remark.row]] === "yes";
  const fate = flies
    ? "now flies, and makes it up the cliff"
    : "no longer flies, and falls short of the cliff";
  return `${nameOf(moment.result, remark.row)} ${fate}. The tree stays as it is: cuts never look at labels.`;
}

export function sentenceOf(moment: Moment, remark?: Remark): string {
  const own = moment.isFinished && remark && remarkOn(moment, remark);
  return own || narrate(moment).sentence;
}

/** The prediction, and how it was reached. */
export function verdictOf(result: Result, { prediction }: Run): [string, string] | null {
  if (!prediction) return null;
  const { value, voters, shares } = prediction;
  const isWeighted = result.scene.weighting !== "uniform";
  const outcome = outcomeOf(result, value);
  if (shares.length === 0)
    return [outcome, `the ${isWeighted ? "weighted " : ""}mean of ${voters}`];
  const share = shares[0][1];
  const tie = shares[1]?.[1] === share ? "; the nearest breaks the tie" : "";
  if (isWeighted) return [outcome, `${Math.round(100 * share)}% of the weighted vote${tie}`];
  return [outcome, `${Math.round(share * voters)} of ${counted(voters, "vote")}${tie}`];
}

function readout(
  { result, run, progress, part, step, isFinished }: SearchMoment,
  countsNodes: boolean,
): unknown {
  if (!progress || result.points.count === 0) return nothing;
  const { best, examined, radius, reach } = progress;
  const { count } = result.points;
  const far = (distance: number): string =>
    withUnit(figure(distance), distance < Infinity ? words.distanceUnit(result) : undefined);
  const verdict = isFinished && verdictOf(result, run);
  const arriving = step?.kind === "examine" && step.rank >= 0 ? step.id : undefined;
  const nodes = countsNodes && isFinished && part.length > 1 && run.search?.stats.nodes;
  const missed = isFinished ? (run.search?.missed ?? []) : [];
  return html`<div class="readout">
    <div class="facts">
      <span class="work" title="Brute force looks at all ${whole(count)}">Looked at <b>${whole(examined.length)}</b> of ${whole(count)}
        <svg width="64" height="6" aria-hidden="true"><rect width="64" height="6" rx="3"/><rect
          width=${Math.max(examined.length && 2, (64 * examined.length) / count)} height="6" rx="3"/></svg></span>
      ${nodes ? html`<span>Nodes visited <b>${whole(nodes)}</b></span>` : nothing}
      <span>Radius <b>${far(radius)}</b>${reach < radius ? html`, inner radius <b>${far(reach)}</b>` : nothing}</span>
      ${verdict ? html`<span class="verdict">Predicts <b>${verdict[0]}</b> (${verdict[1]})</span>` : nothing}
    </div>
    ${neighborList(result, isFinished ? "Nearest" : "Best so far", best, arriving)}
    ${missed.length > 0 ? neighborList(result, "Missed", missed) : nothing}
  </div>`;
}

/** What one index is doing, in a sentence, in figures and in pseudo-code. */
export function account(context: Context, moment: Moment): unknown {
  const { controls, lastChange, moments } = context.model;
  const hasSentence = controls.has("playback") || controls.has("edit");
  const hasReadout = controls.has("readout") && moment.kind === "search";
  const hasCode =
    controls.has("code") && (moment.result.scene.step !== null || !controls.has("operation"));
  if (!hasSentence && !hasReadout && !hasCode) return nothing;
  const canWatch =
    lastChange.remark &&
    lastChange.remark.kind !== "flip" &&
    moment.isFinished &&
    controls.has("playback") &&
    controls.has("operation") &&
    lastEditTitle(context);
  const watchEdit = ({ target }: Event): void => {
    // This button is about to go, and Pause is what is wanted next.
    const root = (target as Element).getRootNode() as ShadowRoot;
    root.querySelector<HTMLElement>(".transport .primary")?.focus();
    watch(context, "edit");
  };
  return html`<div class="account">
    <div>
      ${moments.length > 1 ? html`<b class="owner">${titleAmong(moment, moments)}</b>` : nothing}
      ${
        hasSentence
          ? html`<p class="sentence"><span>${sentenceOf(moment, lastChange.remark)}</span>
            ${canWatch ? html`<button class="link" @click=${watchEdit}>Watch it</button>` : nothing}</p>`
          : nothing
      }
      ${hasReadout ? readout(moment, controls.has("leaf-size")) : nothing}
    </div>
    ${hasCode ? codePane(moment, context.model) : nothing}
  </div>`;
}
