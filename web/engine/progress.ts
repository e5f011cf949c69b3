import type { Neighbor, SearchStep } from "puffin-trees";
import { type Part, PRUNED, type Progress, VISITED } from "../indexes/recording";

/** Reads the first `count` steps back. Nothing is searched or measured here. */
export function progressAfter(
  steps: SearchStep[],
  count: number,
  parts: Part[],
  k: number,
): Progress {
  const states = parts.map(({ length }) => new Uint8Array(length));
  const examined: number[] = [];
  const best: Neighbor[] = [];
  let [radius, reach] = [Infinity, Infinity];
  for (let at = 0; at < count; at++) {
    const step = steps[at];
    if (step.kind === "descend") continue;
    ({ radius, reach } = step);
    states[step.tree][step.node] = step.kind === "prune" ? PRUNED : VISITED;
    if (step.kind !== "examine") continue;
    examined.push(step.id);
    if (step.rank < 0) continue;
    best.splice(step.rank, 0, { id: step.id, distance: step.distance });
    best.length = Math.min(k, best.length);
  }
  return { states, examined, best, radius, reach };
}
