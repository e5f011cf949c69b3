import type { TemplateResult } from "lit";
import { KINDS, kindOf } from "../../../indexes";
import type { Field } from "../../../indexes/fields";
import { button, type Choices, checkbox, select, slider } from "../../../platform/look/fields";
import { type Control, type IndexKind, type IndexSettings, PRESETS } from "../../../scene";
import type { Context } from "./context";

export type Slot = "index" | "compare";

const TITLES: Choices<IndexKind> = Object.entries(KINDS).map(([kind, { title }]) => [
  kind as IndexKind,
  title,
]);

export function indexField({ model }: Context): TemplateResult {
  return select("Index", model.scene.index.kind, TITLES, (index) =>
    model.change({ index }, { glide: 300 }),
  );
}

export function compareField({ model }: Context): TemplateResult {
  const { compare, index } = model.scene;
  return select<IndexKind | "">(
    "Compare with",
    compare?.kind ?? "",
    [["", "Nothing"], ...TITLES],
    (kind) => model.change({ compare: kind ? { ...(compare ?? index), kind } : null }),
  );
}

function presetField({ model }: Context, slot: Slot, settings: IndexSettings): TemplateResult {
  const presets = Object.entries(PRESETS);
  const [current = ""] =
    presets.find(([, { index }]) =>
      Object.entries(index).every(([key, value]) => settings[key as keyof IndexSettings] === value),
    ) ?? [];
  const choices = presets.map(([name, { title }]) => [name, title] as const);
  return select("Textbook", current, [["", "None"], ...choices], (name) => {
    const preset = PRESETS[name as keyof typeof PRESETS]?.index;
    model.change({ [slot]: { ...preset, alpha: 1, defeatist: false } }, { glide: 600 });
  });
}

function fieldFor(
  { model }: Context,
  slot: Slot,
  settings: IndexSettings,
  field: Field,
): TemplateResult {
  const set = (change: Partial<IndexSettings>): void =>
    model.change({ [slot]: change }, { glide: 600 });
  const { title } = field;
  switch (field.as) {
    case "menu":
      return select(title, field.value, field.choices, (word) => set(field.change(word)));
    case "checkbox":
      return checkbox(title, settings[field.key] === true, (isOn) => set({ [field.key]: isOn }));
    case "button":
      return button(title, () => set(field.change));
    case "slider":
      return slider(title, field.value, field.stops, (value, done) =>
        model.change({ [slot]: { [field.key]: value } }, { gesture: field.key, done }),
      );
    case "part": {
      const numbers = Array.from({ length: field.count }, (_, at) => at + 1);
      return slider(
        title,
        Math.min(field.count, model.scene.show.tree + 1),
        numbers,
        (number, done) =>
          model.change({ show: { tree: number - 1 }, step: null }, { gesture: "tree", done }),
      );
    }
  }
}

/** The settings that affect one index, each with the control that shows it. */
export function indexFields(context: Context, slot: Slot): [Control, unknown][] {
  const settings = context.model.scene[slot];
  if (!settings) return [];
  const own = kindOf(settings).fields(settings, context.result.source.rows);
  return [
    ["preset", presetField(context, slot, settings)],
    ...own.map((field): [Control, unknown] => [
      field.control,
      fieldFor(context, slot, settings, field),
    ]),
  ];
}
