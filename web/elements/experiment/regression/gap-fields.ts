import { html, nothing, type TemplateResult } from "lit";
import type { FigureActions } from "../experiment";
import { FIRST_GAP, GAP_STEP, readGap, writeGap } from "./gap";
import { LARGEST_AREA, type RegressionSettings } from "./measure";

/** An end that is typed past the other carries the gap along, so either end can be typed first. */
function withEnd([from, to]: [number, number], end: number, typed: number): [number, number] {
  if (Number.isNaN(typed)) return [from, to];
  const width = to - from;
  if (end === 0) {
    const low = Math.max(0, Math.min(LARGEST_AREA - GAP_STEP, Math.round(typed)));
    return [low, low < to ? to : Math.min(LARGEST_AREA, low + width)];
  }
  const high = Math.max(GAP_STEP, Math.min(LARGEST_AREA, Math.round(typed)));
  return [high > from ? from : Math.max(0, high - width), high];
}

/** The gap in numbers, for the keyboard. */
export function gapFields({ current, change }: FigureActions<RegressionSettings>): TemplateResult {
  const ends = readGap(current.gap);
  const commit = (event: Event): void => {
    const fields = [...(event.currentTarget as Element).querySelectorAll("input")];
    const typedEnd = fields.indexOf(event.target as HTMLInputElement);
    const gap = writeGap(ends && withEnd(ends, typedEnd, fields[typedEnd].valueAsNumber));
    // Lit leaves a field alone if its number is unchanged, whatever has been typed over it.
    for (const [end, area] of readGap(gap)?.entries() ?? []) fields[end].valueAsNumber = area;
    change({ gap });
  };
  const field = (label: string, area: number): TemplateResult =>
    html`<label class="note">${label}
      <input type="number" min="0" max=${LARGEST_AREA} step=${GAP_STEP} .value=${String(area)}></label>`;
  return html`<div class="row gap-fields" @change=${commit}>
    <span class="note">Drag across the chart to cut a gap, or drag the gap or its edges.</span>
    ${ends ? html`${field("From", ends[0])} ${field("to", ends[1])}` : nothing}
    <button type="button" @click=${() => change({ gap: ends ? "none" : FIRST_GAP })}
      >${ends ? "Fill the gap" : "Cut a gap"}</button>
  </div>`;
}
