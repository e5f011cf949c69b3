import { html, nothing, type TemplateResult } from "lit";
import { datasetTitles } from "../../../data/sets";
import { chosenIn, headingOf } from "../../../engine/layout";
import type { SourceColumn } from "../../../engine/source";
import { isFlat } from "../../../indexes/plane";
import {
  button,
  type Choices,
  checkbox,
  numberField,
  options,
  select,
  slider,
} from "../../../platform/look/fields";
import { columnSettings, type Recipe, type SceneInput, withAxis, withData } from "../../../scene";
import { limitsOf, metricAfter, OFF_THE_GLOBE } from "../globe";
import type { Context } from "./context";

const SHAPE_TITLES = {
  even: "Evenly spread",
  clusters: "Clusters",
  circle: "Circle",
  line: "Line",
  spiral: "Spiral",
  sheet: "Sheet",
};
const COUNTS = [10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 3e4, 1e5, 3e5, 1e6];
const DIMENSIONS = [2, 3, 4, 6, 8, 12, 16, 24, 32];
const WEIGHTS = [0, 0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5, 10];
const MOST_LISTED = 12;

function recipeOf({ model: { scene } }: Context): Recipe | null {
  return typeof scene.data === "object" && "shape" in scene.data ? scene.data : null;
}

export function dataField(context: Context): TemplateResult {
  const { model, keeper } = context;
  const { data } = model.scene;
  const recipe = recipeOf(context);
  const entries = keeper?.entries ?? [];
  const shown = entries.find(({ id }) => id === keeper?.shownId);
  const value = shown?.id ?? (typeof data === "string" ? data : (recipe?.shape ?? "own"));
  const own = entries
    .filter((entry, at) => at < MOST_LISTED || entry === shown)
    .map(({ id, title }): [string, string] => [id, title]);
  const { name = "This page’s table" } = data as { name?: string };
  if (value === "own") own.push(["own", keeper?.isOnLink ? `${name} (from a link)` : name]);
  if (model.controls.has("import")) own.push(["import", "Your own data…"]);
  if (entries.length > 0) own.push(["scenes", "All your scenes…"]);
  const groups = {
    "Data sets": Object.entries(datasetTitles),
    Generated: Object.entries(SHAPE_TITLES),
    Yours: own,
  };
  const choices = html`${Object.entries(groups).map(([label, each]) =>
    each.length > 0 ? html`<optgroup label=${label}>${options(each, value)}</optgroup>` : nothing,
  )}`;
  return select<string>("Data", value, choices, (name) => {
    if (name === "import" || name === "scenes") return context.open(name);
    if (entries.some(({ id }) => id === name)) return void keeper?.open(name);
    const { count, dimensions, seed } = recipe ?? {};
    const shaped = name in SHAPE_TITLES && ({ shape: name, count, dimensions, seed } as Recipe);
    model.set(() => withData(model.scene, shaped || name));
  });
}

export function generatorFields(context: Context): unknown[] {
  const recipe = recipeOf(context);
  if (!recipe) return [];
  const remake = (change: Partial<Recipe>, done = true): void => {
    const reshaped = "dimensions" in change && {
      x: null,
      y: null,
      features: null,
      query: null,
      featureWeights: [],
    };
    context.model.change(
      { data: { ...recipe, ...change }, edits: [], ...reshaped },
      { gesture: "generator", done },
    );
  };
  return [
    slider("Points", recipe.count, COUNTS, (count, done) => remake({ count }, done)),
    slider("Dimensions", recipe.dimensions, DIMENSIONS, (dimensions, done) =>
      remake({ dimensions }, done),
    ),
    button("New points", () => remake({ seed: (recipe.seed + 1) % 2 ** 32 })),
  ];
}

/** Searches in these columns. What the query and the weights held for each goes with it. */
function withFeatures({ result }: Context, names: string[]): SceneInput {
  const { scene, layout, query, source } = result;
  const before = layout.features.map(({ name }) => name);
  const { x, y, features } = columnSettings(names, layout.target?.name);
  const isKept = features.slice(0, 2).every((name) => before.includes(name));
  const known = features.findIndex((name) => !before.includes(name));
  const kept = features.slice(0, known < 0 ? undefined : known);
  return {
    x,
    y,
    features,
    query: isKept && source.rows > 0 ? kept.map((name) => query[before.indexOf(name)]) : null,
    featureWeights: features.map((name) => scene.featureWeights[before.indexOf(name)] ?? 1),
    metric: metricAfter(result, features),
    view: null,
    step: null,
  };
}

export function columnFields(context: Context): unknown[] {
  const { model, result } = context;
  const { features, target, isCurve, task } = result.layout;
  const titled = (columns: SourceColumn[]): Choices<string> =>
    columns.map((column) => [column.name, headingOf(column)]);
  const numbers = result.source.columns.filter(({ kind }) => kind === "number");
  const usable = numbers.filter((column) => column !== target);
  const names = chosenIn(result.layout);
  const search = (chosen: string[]): void => {
    const change = withFeatures(context, chosen);
    const hasLeftGlobe = model.scene.metric === "haversine" && change.metric !== "haversine";
    model.change(change, hasLeftGlobe ? { remark: { kind: "text", text: OFF_THE_GLOBE } } : {});
  };
  const draw = (axis: number) => (name: string) =>
    search(withAxis(names, axis, name).filter(Boolean));
  const others = isCurve ? [] : usable.filter(({ name }) => !names.slice(0, 2).includes(name));
  const include = (list: SourceColumn[], isOn: boolean): void => {
    const rest = names.filter((name) => !list.some((column) => column.name === name));
    search(isOn ? [...rest, ...list.map(({ name }) => name)] : rest);
  };
  const targets = result.source.columns.filter((column) => !features.includes(column));
  return [
    select("Across", names[0], titled(usable), draw(0)),
    select("Up", names[1], titled(task === "average" ? numbers : usable), draw(1)),
    select("Predict", target?.name ?? "", [["", "Nothing"], ...titled(targets)], (name) =>
      model.change({ target: name, task: null, ...(isCurve && { query: null }) }),
    ),
    target?.kind === "number" && !isCurve
      ? checkbox("Its numbers are classes", task === "classify", (isOn) =>
          model.change({ task: isOn ? "classify" : "average" }),
        )
      : nothing,
    others.length === 0
      ? nothing
      : html`<fieldset class="wide"><legend>Search in these too</legend><div class="row">${
          others.length > MOST_LISTED
            ? checkbox(`All ${others.length} other features`, names.length > 2, (isOn) =>
                include(others, isOn),
              )
            : others.map((column) =>
                checkbox(headingOf(column), names.includes(column.name), (isOn) =>
                  include([column], isOn),
                ),
              )
        }</div></fieldset>`,
  ];
}

export function metricField({ model, result }: Context): TemplateResult {
  const { y } = result.points.axes;
  const { metric } = model.scene;
  const fitsGlobe =
    metric === "haversine" || (result.query.length === 2 && y[0] >= -101 && y[1] <= 101);
  const choices = [
    ["euclidean", "Euclidean"],
    ["manhattan", "Manhattan"],
    ["chebyshev", "Chebyshev"],
    ["cosine", "Cosine"],
    ["haversine", "Great circle"],
  ] as const;
  return select("Distance", metric, choices.slice(0, fitsGlobe ? 5 : 4), (chosen) =>
    model.change({ metric: chosen }),
  );
}

export function scaleField({ model }: Context): unknown {
  if (!isFlat(model.scene.metric)) return nothing;
  const choices = [
    ["raw", "Raw units"],
    ["standard", "Standardised"],
  ] as const;
  return select("Scale", model.scene.scale, choices, (scale) => model.change({ scale }));
}

export function weightFields({ model, result }: Context): unknown[] {
  if (!isFlat(model.scene.metric)) return [];
  const { features } = result.layout;
  const weights = features.map((_, axis) => model.scene.featureWeights[axis] ?? 1);
  const listed = features.length > MOST_LISTED ? 2 : features.length;
  const weigh = (label: string, first: number, last: number): TemplateResult =>
    slider(`Weight of ${label}`, weights[first], WEIGHTS, (weight, done) =>
      model.change(
        { featureWeights: [...weights].fill(weight, first, last + 1) },
        { gesture: label, done },
      ),
    );
  return [
    ...features
      .slice(0, listed)
      .map(({ name, label }, axis) => weigh(label?.toLowerCase() ?? name, axis, axis)),
    listed < features.length ? weigh("the rest", listed, features.length - 1) : nothing,
  ];
}

/** The query can be typed too, which is the only way to set a feature that is not drawn. */
export function queryFields({ model, result }: Context): unknown[] {
  if (!model.scene.show.query) return [];
  return result.layout.features
    .slice(0, MOST_LISTED)
    .map((column, axis) =>
      numberField(
        `Query: ${headingOf(column)}`,
        result.query[axis],
        (value) => model.change({ query: result.query.with(axis, value) }),
        limitsOf(result, axis),
      ),
    );
}
