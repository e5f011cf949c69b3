import type { IndexSettings } from "../../scene";
import { INDEXES } from "../charts/chart";
import type { DefeatistSettings, TreeKind } from "./measure";

/** The explorer's settings for the tree that was measured. */
export function sceneIndex(
  kind: TreeKind,
  { leaf, axis }: Pick<DefeatistSettings, "leaf" | "axis">,
  seed: number,
): Partial<IndexSettings> {
  return { kind, leafSize: leaf, splitAxis: axis, trees: 1, seed };
}

/** Names the tree with the lower figure, unless the two are within a tenth of each other. */
export function lower(kd: number, rp: number): string | null {
  if (Math.abs(kd - rp) <= Math.max(kd, rp) / 10) return null;
  return INDEXES[kd < rp ? "kd" : "rp"].label;
}
