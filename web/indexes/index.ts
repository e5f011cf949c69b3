import type { IndexKind } from "../scene/schema";
import { ballTree } from "./ball-tree";
import { bruteForce } from "./brute-force";
import { kdTree } from "./kd-tree";
import type { Kind } from "./kind";
import { pointKdTree } from "./point-kd-tree";
import { rpForest } from "./rp-forest";

/** Every kind that a scene can name, in the order of the menus. */
export const KINDS = {
  "point-kd": pointKdTree,
  kd: kdTree,
  ball: ballTree,
  rp: rpForest,
  brute: bruteForce,
} satisfies Record<IndexKind, Kind>;

export function kindOf({ kind }: { kind: IndexKind }): Kind {
  return KINDS[kind];
}
