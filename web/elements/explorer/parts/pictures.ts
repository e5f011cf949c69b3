import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { titleAmong } from "../../../frame/index-title";
import type { Moment } from "../../../frame/moment";
import { iconButton } from "../../../platform/look/fields";
import { ARROWS } from "../../../views/layer";
import type { Panes } from "../panes";
import { cliff } from "./cliff";
import type { Context } from "./context";

const ZOOM_KEYS: Record<string, number | undefined> = { "+": 2, "=": 2, "-": 0.5 };

function zoomButtons({ model }: Context, panes: Panes): TemplateResult {
  return html`<div class="zoom ${model.scene.view ? "zoomed" : ""}" role="group" aria-label="Zoom. The arrow keys pan.">
    ${iconButton("plus", "Zoom in", () => panes.shift(2))}
    ${iconButton("minus", "Zoom out", () => panes.shift(0.5))}
    ${iconButton("fit", model.scene.step === null ? "Fit the data" : "Follow the steps", () => model.change({ view: null }))}
  </div>`;
}

function zoomByKey({ model }: Context, panes: Panes, event: KeyboardEvent): void {
  const factor = ZOOM_KEYS[event.key];
  // The query and the points have kept the arrows that were meant for them.
  const arrow = ARROWS[event.key];
  const isOurs = (factor ?? arrow) && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (!isOurs || !model.controls.has("zoom")) return;
  panes.shift(factor ?? 1, arrow);
  event.preventDefault();
  event.stopPropagation();
}

function flight({ editor, result }: Context): unknown {
  if (!editor.flight) return nothing;
  const { cloud, axes } = result.points;
  const isAtLeft = cloud.x[editor.flight.row] < (axes.x[0] + axes.x[1]) / 2;
  return keyed(editor.flight, cliff(editor.flight.flies, isAtLeft ? "right" : "left"));
}

/** One index's feature space, and its tree. */
export function pictures(context: Context, moment: Moment, panes: Panes): TemplateResult {
  const { controls, moments } = context.model;
  const probe = panes.probe();
  return html`<div class="pictures ${controls.has("tree") ? "with-tree" : ""}">
    ${moments.length > 1 ? html`<b class="caption">${titleAmong(moment, moments)}</b>` : nothing}
    <div class="holder" @keydown=${(event: KeyboardEvent) => zoomByKey(context, panes, event)}>
      ${panes.space.pane}
      ${probe ? html`<span class="probe">${probe}</span>` : nothing}
      ${controls.has("zoom") ? zoomButtons(context, panes) : nothing}
      ${flight(context)}
    </div>
    ${controls.has("tree") ? panes.tree.pane : nothing}
  </div>`;
}
