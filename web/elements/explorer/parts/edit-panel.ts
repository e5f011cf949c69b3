import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { headingOf } from "../../../engine/layout";
import { isFarOutside } from "../../../engine/points";
import { pointOf } from "../../../engine/rows";
import { capitalised, figure, nameOf, withArticle } from "../../../frame/words";
import { kindOf } from "../../../indexes";
import { puffinIcon } from "../../../platform/look";
import {
  button,
  inputOf,
  numberField,
  radios,
  select,
  widthFor,
} from "../../../platform/look/fields";
import type { Extent, Range, Spot } from "../../../platform/picture";
import type { Label } from "../../../scene";
import { ANY_NUMBER, limitsOf } from "../globe";
import type { Context } from "./context";

const MOST_CLASSES = 250;
const MOST_FEATURES = 12;
const LONGEST_NAME = 40;

function labelField(
  { result }: Context,
  title: string,
  label: Label | undefined,
  pick: (label: Label) => void,
): unknown {
  const { layout, points } = result;
  if (!layout.target) return nothing;
  if (layout.task === "average") return numberField(title, Number(label), pick, ANY_NUMBER);
  if (points.arePuffins) {
    const choices = [
      ["yes", html`${puffinIcon(true)} Flies`],
      ["no", html`${puffinIcon(false)} Does not fly`],
    ] as const;
    return radios<Label | undefined>(title, label, choices, (chosen) => pick(chosen as Label));
  }
  const { classes } = points;
  const choices = classes
    .slice(0, MOST_CLASSES)
    .map((each, place) => [String(place), String(each)] as const);
  return select(title, String(classes.indexOf(label as Label)), choices, (place) =>
    pick(classes[Number(place)]),
  );
}

function bringIntoView({ model, result }: Context, at: Spot): void {
  const { axes } = result.points;
  const { x, y } = model.scene.view ?? axes;
  const holding = ([low, high]: Range, value: number): Range => {
    const margin = (Math.max(high, value) - Math.min(low, value)) / 20;
    return [value < low ? value - margin : low, value > high ? value + margin : high];
  };
  const view: Extent = { x: holding(x, at[0]), y: holding(y, at[1]) };
  if (String([x, y]) === String([view.x, view.y])) return;
  // The axes grow to a far point, and unlike a zoom they shrink again when it is taken back.
  const isFar = isFarOutside(axes.x, at[0]) || isFarOutside(axes.y, at[1]);
  model.change({ view: isFar ? null : view }, model.lastChange);
}

/** Adds the point that has been typed. There is no <form>, since a sandbox lets none submit. */
function addTyped(context: Context, group: Element): void {
  const { model, editor, result } = context;
  const inputs = [...group.querySelectorAll<HTMLInputElement>("input.coordinate")];
  if (!inputs.every((input) => input.reportValidity())) return;
  const at = inputs.map((input, axis) => (input.value ? input.valueAsNumber : result.query[axis]));
  editor.add(at);
  if (model.problem) return;
  for (const input of inputs) input.value = "";
  bringIntoView(context, [at[0], at[1] ?? 0]);
}

function addGroup(context: Context): TemplateResult {
  const { editor, result } = context;
  const { layout, points, source } = result;
  const submit = (event: Event): void =>
    addTyped(context, (event.target as Element).closest(".group") as Element);
  const onEnter = (event: KeyboardEvent): void => {
    if (event.key === "Enter") submit(event);
  };
  const typeName = (event: Event): void => {
    editor.typedName = inputOf(event).value;
  };
  const drawn = points.axes.labels.filter(Boolean);
  const undrawn =
    layout.features.length > MOST_FEATURES ? [] : layout.features.slice(2).map(headingOf);
  const coordinate = (label: string, axis: number): TemplateResult => {
    const [min, max] = limitsOf(result, axis);
    const isDrawn = axis < drawn.length;
    const usual = figure(result.query[axis] ?? 0);
    return html`<label class="field"><span>${label}</span><input class="coordinate" type="number" step="any"
      ?required=${isDrawn} placeholder=${isDrawn ? nothing : usual} .style=${widthFor(usual)}
      min=${min} max=${max} @keydown=${onEnter}></label>`;
  };
  const title = points.arePuffins ? "A new puffin" : layout.target ? headingOf(layout.target) : "";
  return html`<div class="group" role="group" aria-label="Add ${withArticle(source.noun[0])}"><b>Add</b><div class="fields">
    <label class="field"><span>Name</span><input type="text" size="9" maxlength=${LONGEST_NAME}
      placeholder=${editor.nextName() ?? ""} .value=${live(editor.typedName)} @input=${typeName} @keydown=${onEnter}></label>
    ${[...drawn, ...undrawn].map(coordinate)}
    ${layout.isCurve ? nothing : labelField(context, title, editor.label, (label) => editor.choose({ label }))}
    <button @click=${submit}>Add ${source.noun[0]}</button>
  </div></div>`;
}

function selectedGroup(context: Context): unknown {
  const { editor, result } = context;
  const row = editor.selected;
  if (row === null) return nothing;
  const { layout, points } = result;
  const name = nameOf(result, row);
  const value = points.rows.values[row];
  const label = layout.task === "classify" ? points.classes[value] : value;
  const title = `${layout.target && !points.arePuffins ? `${headingOf(layout.target)} of ` : ""}${name}`;
  const called = points.cloud.name?.(row) ?? "";
  const rename = (event: Event): void => {
    const typed = inputOf(event).value.trim();
    if (typed && typed !== called) editor.rename(row, typed);
    else inputOf(event).value = called;
  };
  const point = pointOf(points.rows, row);
  const features = layout.features
    .slice(0, MOST_FEATURES)
    .map((column, axis) =>
      numberField(
        `Its ${column.label?.toLowerCase() ?? column.name}`,
        point[axis],
        (typed) => editor.setFeature(row, column.name, typed),
        limitsOf(result, axis),
      ),
    );
  return html`<div class="group" role="group" aria-label=${capitalised(name)}><b>Selected</b><div class="fields">
    <label class="field"><span>Its name</span><input type="text" size="9" maxlength=${LONGEST_NAME}
      .value=${called} @change=${rename}></label>
    ${features}
    ${labelField(context, title, label, (chosen) => editor.relabel(row, chosen))}
    ${button(`Remove ${name}`, () => editor.remove(row))}
  </div></div>`;
}

export function editPanel(context: Context): TemplateResult {
  const { model, editor, result } = context;
  const { scene, history } = model;
  const hasPoints = result.points.count > 0;
  const tools = [
    ["add", "Adds"],
    ["select", "Selects"],
    ["remove", "Removes"],
    ["query", "Moves the query"],
  ] as const;
  const canRebalance = result.runs.some(({ settings }) => kindOf(settings).rebalance);
  return html`<div class="panel">
    <div class="group" role="group" aria-label="Editing"><b>Edit</b><div class="fields">
      ${radios("A click", editor.tool, tools.slice(0, scene.show.query ? 4 : 3), (tool) => editor.choose({ tool }))}
      ${canRebalance ? button("Rebalance", () => editor.rebalance(), hasPoints) : nothing}
      ${button("Clear", () => editor.clear(), hasPoints)}
      <div class="row">
        ${button("Undo", () => model.travel("undo"), history.canUndo)}
        ${button("Redo", () => model.travel("redo"), history.canRedo)}
      </div>
    </div></div>
    ${addGroup(context)}${keyed(editor.selected, selectedGroup(context))}
  </div>`;
}
