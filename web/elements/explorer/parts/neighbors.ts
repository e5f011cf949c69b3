import { css, html, nothing, type TemplateResult } from "lit";
import type { Neighbor } from "puffin-trees";
import type { Result } from "../../../engine/result";
import * as words from "../../../frame/words";
import { motionDuration } from "../../../platform/look";
import { swatch } from "./legend";

const MOST_LISTED = 8;

/** What a row brings to the prediction. A bare number says what it is a number of. */
function contributionOf(result: Result, row: number): string | undefined {
  const { target } = result.layout;
  const value = result.points.rows.values[row];
  if (!target || Number.isNaN(value)) return undefined;
  const outcome = words.outcomeOf(result, value);
  return /^[-−\d.,e+]+$/.test(outcome) ? `${words.phraseOf(target)}: ${outcome}` : outcome;
}

/** A row's number tells the reader nothing, so it is written only where there is nothing else. */
function entry(result: Result, { id, distance }: Neighbor, isArriving: boolean): TemplateResult {
  const name = words.nameOf(result, id);
  const contribution = contributionOf(result, id);
  const isNamed = name === words.labelOf(result, id);
  const [lead, rest] = isNamed ? [name, contribution] : [contribution ?? name];
  const far = words.withUnit(words.figure(distance), words.distanceUnit(result));
  return html`<li data-row=${id} class=${isArriving ? "arriving" : ""} title=${words.capitalised(name)}>
    ${swatch(result, result.points.cloud.tone[id])}<b>${lead}</b>
    ${rest ? html`<span>${rest}</span>` : nothing} <span class="note">${far} away</span></li>`;
}

/** Nearest first. `arriving` is the row that this step has put there. */
export function neighborList(
  result: Result,
  title: string,
  all: Neighbor[],
  arriving?: number,
): TemplateResult {
  const entries = all.slice(0, MOST_LISTED).map((one) => entry(result, one, one.id === arriving));
  const more = all.length - MOST_LISTED;
  return html`<div class="best ${title === "Missed" ? "missed" : ""}"><span class="note">${title}</span>
    <ol aria-label=${title}>${entries}</ol>
    ${more > 0 ? html`<span class="note">and ${words.whole(more)} more</span>` : nothing}</div>`;
}

export function slideInNeighbors(root: ParentNode, milliseconds: number): void {
  const duration = motionDuration(1.5 * milliseconds);
  for (const item of root.querySelectorAll(".best .arriving")) {
    item.animate({ translate: ["-24px", "0"] }, { duration, easing: "ease-out" });
  }
}

export const neighborStyles = css`
  .best { --tone: var(--pt-neighbor); display: flex; flex-wrap: wrap; align-items: center; gap: 3px 6px; min-height: 1.8em; }
  .best.missed { --tone: var(--pt-missed); }
  .best ol { display: contents; }
  .best li {
    display: inline-flex; align-items: center; gap: 0 6px; padding: 1px 8px;
    border-left: 3px solid var(--tone); border-radius: 3px;
    background: color-mix(in srgb, var(--tone) 8%, var(--pt-paper));
  }
  .best li.arriving { background: color-mix(in srgb, var(--tone) 16%, var(--pt-paper)); }
  .best li .note { margin-left: auto; white-space: nowrap; font-variant-numeric: tabular-nums; }
  .best svg { flex: none; }
`;
