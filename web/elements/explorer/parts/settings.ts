import { html, nothing, type TemplateResult } from "lit";
import { kindOf } from "../../../indexes";
import { button, checkbox, select, slider } from "../../../platform/look/fields";
import type { Control } from "../../../scene";
import type { Context } from "./context";
import * as data from "./data-settings";
import { editPanel } from "./edit-panel";
import { compareField, indexField, indexFields } from "./index-settings";

const KS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100];
/** The controls that never fold away under More. */
const FIRST: Control[] = [
  "hint",
  "tree",
  "readout",
  "playback",
  "operation",
  "code",
  "edit",
  "zoom",
  "data",
  "index",
  "k",
  "share",
];
const MOST_UNFOLDED = 4;

type Group = [title: string, fields: [Control, unknown][]];

function predictionFields({ model, result }: Context): [Control, unknown][] {
  const { task, isCurve } = result.layout;
  if (!task) return [];
  const regions = task === "classify" ? "Decision regions" : isCurve ? "Fitted curve" : "Heat map";
  const weightings = [
    ["uniform", "Equally"],
    ["inverse", "By 1 / distance"],
    ["inverse-square", "By 1 / distance²"],
  ] as const;
  return [
    [
      "weighting",
      select("Neighbours count", model.scene.weighting, weightings, (weighting) =>
        model.change({ weighting }),
      ),
    ],
    [
      "regions",
      checkbox(regions, model.scene.show.regions, (isOn) =>
        model.change({ show: { regions: isOn } }),
      ),
    ],
  ];
}

function groupsOf(context: Context, isFolded: boolean): Group[] {
  const { model, player, open } = context;
  const { index, compare, show } = model.scene;
  const speeds = ["0.5", "1", "2", "4"].map((speed) => [speed, `${speed}×`] as const);
  const extras: [Control, unknown][] = [
    [
      "playback",
      select("Playing speed", String(player.speed), speeds, (speed) =>
        Object.assign(player, { speed: Number(speed) }),
      ),
    ],
    ["index", checkbox("Cuts and cells", show.cells, (cells) => model.change({ show: { cells } }))],
  ];
  return [
    [kindOf(index).title, indexFields(context, "index")],
    [
      "Second index",
      [["compare", compareField(context)], ...(compare ? indexFields(context, "compare") : [])],
    ],
    [
      "Distance",
      [
        ["metric", data.metricField(context)],
        ["scale", data.scaleField(context)],
        ["weights", data.weightFields(context)],
      ],
    ],
    ["Prediction", predictionFields(context)],
    [
      "Data",
      [
        ["generator", data.generatorFields(context)],
        ["columns", data.columnFields(context)],
      ],
    ],
    ["Query", isFolded ? [["columns", data.queryFields(context)]] : []],
    ["View", isFolded ? extras : []],
    [
      "Files",
      [
        ["import", button("Your own data…", () => open("import"))],
        ["embed", button("Embed…", () => open("embed"))],
      ],
    ],
  ];
}

function shownOf({ model }: Context, fields: [Control, unknown][]): unknown[] {
  return fields
    .flatMap(([control, field]) => (model.controls.has(control) ? field : []))
    .filter((field) => field !== nothing);
}

function disclosure(label: string, isOpen: boolean, toggle: () => void): TemplateResult {
  return html`<button class="quiet disclosure" aria-expanded=${isOpen} @click=${toggle}>${label}</button>`;
}

/** The bar of first controls, and the panels that open under it. A short list shows unfolded. */
export function settings(
  context: Context,
  isMoreOpen: boolean,
  toggle: (panel: "edit" | "more") => void,
): unknown {
  const { model, editor, result } = context;
  const { controls, scene } = model;
  const isFolded =
    [...controls].filter((control) => !FIRST.includes(control)).length > MOST_UNFOLDED;
  const groups = isFolded && !isMoreOpen ? [] : groupsOf(context, isFolded);
  const bar = shownOf(context, [
    ["data", controls.has("data") && data.dataField(context)],
    ["index", indexField(context)],
    [
      "k",
      slider("Neighbours k", scene.k, KS, (k, done) => model.change({ k }, { gesture: "k", done })),
    ],
    ...(isFolded ? [] : groups.flatMap(([, fields]) => fields)),
  ]);
  const buttons = shownOf(context, [
    [
      "edit",
      isFolded
        ? disclosure(`Edit ${result.source.noun[1]}`, editor.isOpen, () => toggle("edit"))
        : nothing,
    ],
    [[...controls][0], isFolded ? disclosure("More", isMoreOpen, () => toggle("more")) : nothing],
    ["share", button("Share", () => context.open("share"))],
  ]);
  const panel = ([title, fields]: Group): unknown => {
    const shown = shownOf(context, fields);
    return shown.length > 0
      ? html`<div class="group" role="group" aria-label="${title} settings"><b>${title}</b><div class="fields">${shown}</div></div>`
      : nothing;
  };
  return html`
    ${bar.length + buttons.length > 0 ? html`<div class="bar fields">${bar}<div class="buttons">${buttons}</div></div>` : nothing}
    ${controls.has("edit") && (editor.isOpen || !isFolded) ? editPanel(context) : nothing}
    ${isFolded && isMoreOpen ? html`<div class="panel more">${groups.map(panel)}</div>` : nothing}`;
}
