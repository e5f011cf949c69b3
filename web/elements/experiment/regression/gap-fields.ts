import { html, nothing, type TemplateResult } from "lit";
import type { FigureActions } from "../experiment";
import { FIRST_GAP, GAP_STEP, readGap, writeGap } from "./gap";
import { LARGEST_AREA, type RegressionSettings } from "./measure";

/** The gap in numbers, for the keyboard. */
export function gapFields({ current, change }: FigureActions<RegressionSettings>): TemplateResult {
  const ends = readGap(current.gap);
  const commit = (event: Event): void => {
    const fields = [...(event.currentTarget as Element).querySelectorAll("input")];
    const [from, to] = fields.map(({ valueAsNumber: typed }, end) =>
      Number.isNaN(typed)
        ? (ends?.[end] ?? 0)
        : Math.max(0, Math.min(LARGEST_AREA, Math.round(typed))),
    );
    const gap = writeGap([from, to]);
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
