import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { playableChange } from "../../../engine/record-edit";
import { nameOf, whole } from "../../../frame/words";
import { iconButton, inputOf, menu } from "../../../platform/look/fields";
import type { Scene } from "../../../scene";
import type { Context } from "./context";

/** "Insert Pip", if the last edit is one that can be played. */
export function lastEditTitle({ result }: Context): string | null {
  const { changes } = result.points;
  const change = changes[playableChange(changes, result.scene.index.kind)];
  if (!change) return null;
  if (!("row" in change)) return "Rebalance";
  return `${change.kind === "add" ? "Insert" : "Remove"} ${nameOf(result, change.row)}`;
}

export function watch({ model, player }: Context, operation: Scene["operation"]): void {
  model.change({ operation, step: 0 });
  player.play();
}

function operationField(context: Context): TemplateResult {
  const { scene } = context.model;
  const edit = lastEditTitle(context);
  const choices: [Scene["operation"], string][] = [["build", "Build"]];
  if (scene.show.query) choices.unshift(["search", "Search"]);
  if (edit) choices.push(["edit", edit]);
  const value = scene.operation === "edit" && !edit ? "search" : scene.operation;
  const pick = (operation: Scene["operation"]): void => {
    context.player.pause();
    context.model.change({ operation, step: operation === "search" ? null : 0 });
  };
  return menu("What to play", value, choices, pick);
}

export function transport(context: Context): TemplateResult {
  const { player, model } = context;
  const { position, end, isPlaying } = player;
  const jump = (to: number): void => {
    player.pause();
    player.seek(to);
  };
  const steps = whole(player.stepCount);
  const place = position === end ? `${steps} steps` : `${whole(model.scene.step ?? 0)} of ${steps}`;
  return html`<div class="transport" role="group" aria-label="Playback">
    <div class="keys">
      ${iconButton("start", "Go to the start", () => jump(0))}
      ${iconButton("back", "Step back", () => player.step(-1))}
      ${isPlaying ? iconButton("pause", "Pause", () => player.pause(), "primary") : iconButton("play", "Play", () => player.play(), "primary")}
      ${iconButton("forward", "Step forward", () => player.step(1))}
      ${iconButton("end", "Go to the result", () => jump(end))}
    </div>
    ${model.controls.has("operation") ? operationField(context) : nothing}
    <div class="scrubber">
      <input type="range" aria-label="Step" min="0" max=${end} .value=${live(String(position))}
        aria-valuetext=${position === end ? "The result" : `Step ${place}${model.isAsking ? ", the question" : ""}`}
        @input=${(event: Event) => jump(inputOf(event).valueAsNumber)}>
      <span class="note">${place}</span>
    </div>
  </div>`;
}
