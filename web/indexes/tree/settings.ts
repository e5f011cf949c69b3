import type { IndexSettings } from "../../scene/schema";

/** Small enough that a small set still makes a tree worth looking at. */
export function leafSizeFor({ leafSize }: IndexSettings, rows: number): number {
  return leafSize ?? Math.max(2, Math.min(32, 2 ** Math.ceil(Math.log2(rows / 22))));
}

/** The two ways in which any tree's search may be hurried. */
export function shortcuts({
  alpha,
  defeatist,
}: IndexSettings): Pick<IndexSettings, "alpha" | "defeatist"> {
  return { alpha, defeatist };
}

export function takesNoShortcut({ alpha, defeatist }: IndexSettings): boolean {
  return alpha === 1 && !defeatist;
}
