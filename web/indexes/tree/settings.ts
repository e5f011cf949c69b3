import type { IndexSettings } from "../../scene/schema";
import type { Field } from "../fields";

const ALPHAS = [1, 1.1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 7, 10];
const LEAF_SIZES = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 128];

/** Small enough that a small set still makes a tree worth looking at. */
export function leafSizeFor({ leafSize }: IndexSettings, rows: number): number {
  return leafSize ?? Math.max(2, Math.min(32, 2 ** Math.ceil(Math.log2(rows / 22))));
}

/** The two ways in which any tree's search may be hurried. A defeatist one has no use for alpha. */
export function shortcuts({
  alpha,
  defeatist,
}: IndexSettings): Pick<IndexSettings, "alpha" | "defeatist"> {
  return { alpha: defeatist ? 1 : alpha, defeatist };
}

export function takesNoShortcut({ alpha, defeatist }: IndexSettings): boolean {
  return alpha === 1 && !defeatist;
}

export function shortcutFields({ alpha, defeatist }: IndexSettings): Field[] {
  const fields: Field[] = [
    {
      as: "slider",
      control: "alpha",
      title: "Approximation α",
      key: "alpha",
      value: alpha,
      stops: ALPHAS,
    },
    { as: "checkbox", control: "defeatist", title: "Defeatist: one leaf only", key: "defeatist" },
  ];
  return defeatist ? fields.slice(1) : fields;
}

export function leafField(settings: IndexSettings, rows: number): Field {
  const value = leafSizeFor(settings, rows);
  return {
    as: "slider",
    control: "leaf-size",
    title: "Leaf size",
    key: "leafSize",
    value,
    stops: LEAF_SIZES,
  };
}

export function leafPhrase({ leafSize }: IndexSettings): string {
  return leafSize ? `leaves of ${leafSize}` : "";
}
