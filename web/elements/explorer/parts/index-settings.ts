import { nothing, type TemplateResult } from "lit";
import { INDEX_TITLES } from "../../../frame/words";
import { leafSizeFor } from "../../../indexes/tree/settings";
import { button, type Choices, checkbox, select, slider } from "../../../platform/look/fields";
import { type Control, type IndexKind, type IndexSettings, PRESETS } from "../../../scene";
import type { Context } from "./context";

export type Slot = "index" | "compare";

const KINDS = Object.entries(INDEX_TITLES) as unknown as Choices<IndexKind>;
const ALPHAS = [1, 1.1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 7, 10];
const LEAF_SIZES = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 128];
const TREE_COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16];
const BUDGETS = [5, 10, 20, 50, 100, 200, 500, 1000, 5000];

/** The settings that are a choice of words: the control that shows each, its index and its title. */
const WORDED = [
  ["split", "point-kd", "build", "Built", { insert: "One at a time", median: "From medians" }],
  ["split", "kd", "splitAxis", "Cut across", { widest: "The widest axis", cycle: "Axes in turn" }],
  ["split", "kd", "splitValue", "Cut at", { median: "The median", midpoint: "The midpoint" }],
  ["bound", "point-kd", "bound", "Prune by distance to", { cell: "The cell", plane: "The cut" }],
  [
    "bound",
    "point-kd",
    "check",
    "Check a node’s point",
    { descending: "On the way down", unwinding: "On the way back" },
  ],
] as const;

export function indexField({ model }: Context): TemplateResult {
  return select("Index", model.scene.index.kind, KINDS, (index) =>
    model.change({ index }, { glide: 300 }),
  );
}

export function compareField({ model }: Context): TemplateResult {
  const { compare, index } = model.scene;
  return select<IndexKind | "">(
    "Compare with",
    compare?.kind ?? "",
    [["", "Nothing"], ...KINDS],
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

/** The settings that affect one index, each with the control that shows it. */
export function indexFields(context: Context, slot: Slot): [Control, unknown][] {
  const { model, result } = context;
  const settings = model.scene[slot];
  if (!settings) return [];
  const { kind, trees, seed, budget, defeatist } = settings;
  const set = (change: Partial<IndexSettings>): void =>
    model.change({ [slot]: change }, { glide: 600 });
  const slide =
    (key: keyof IndexSettings) =>
    (value: number, done: boolean): void =>
      model.change({ [slot]: { [key]: value } }, { gesture: key, done });

  const fields: [Control, unknown][] = [["preset", presetField(context, slot, settings)]];
  if (kind === "brute") return fields;
  for (const [control, owner, key, title, choices] of WORDED) {
    if (owner !== kind) continue;
    fields.push([
      control,
      select<string>(title, settings[key], Object.entries(choices), (word) => set({ [key]: word })),
    ]);
  }
  if (kind !== "point-kd") {
    const leafSize = leafSizeFor(settings, result.source.rows);
    fields.push(["leaf-size", slider("Leaf size", leafSize, LEAF_SIZES, slide("leafSize"))]);
  }
  if (kind === "rp") {
    const shown = Math.min(trees, model.scene.show.tree + 1);
    const numbers = Array.from({ length: trees }, (_, at) => at + 1);
    const budgets = [...new Set([...BUDGETS, budget ?? 5])]
      .sort((a, b) => a - b)
      .map((each) => [String(each), `${each} points`] as const);
    fields.push([
      "forest",
      [
        slider("Trees", trees, TREE_COUNTS, slide("trees")),
        trees > 1
          ? slider("Tree shown", shown, numbers, (number, done) =>
              model.change({ show: { tree: number - 1 }, step: null }, { gesture: "tree", done }),
            )
          : nothing,
        defeatist
          ? nothing
          : select("Budget", String(budget ?? ""), [["", "Automatic"], ...budgets], (text) =>
              set({ budget: text ? Number(text) : null }),
            ),
        button("New seed", () => set({ seed: (seed + 1) % 2 ** 32 })),
      ],
    ]);
  }
  fields.push(
    [
      "alpha",
      defeatist ? nothing : slider("Approximation α", settings.alpha, ALPHAS, slide("alpha")),
    ],
    [
      "defeatist",
      checkbox("Defeatist: one leaf only", defeatist, (isOn) => set({ defeatist: isOn })),
    ],
  );
  return fields;
}
