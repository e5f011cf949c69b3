import type { IndexSettings } from "../../../scene";
import type { DefeatistSettings, TreeKind } from "./measure";

/** The explorer's settings for the tree that was measured. */
export function sceneIndex(
  kind: TreeKind,
  { leaf, axis }: Pick<DefeatistSettings, "leaf" | "axis">,
  seed: number,
): Partial<IndexSettings> {
  return { kind, leafSize: leaf, splitAxis: axis, trees: 1, seed };
}
