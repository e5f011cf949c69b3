import { range } from "d3-array";
import type { Batch, Neighbor } from "puffin-trees";

// How an approximate search is scored against an exact one. A point that ties with the last true
// neighbour counts as found, since only its id kept it out of the exact answer.

/** For each query, the share of its true neighbours that were found. */
export function recalls(found: Batch, truth: Batch): number[] {
  return range(truth.offsets.length - 1).map((query) => {
    const [answer, wanted] = [found, truth].map(({ distances, offsets }) =>
      distances.subarray(offsets[query], offsets[query + 1]),
    );
    return answer.filter((away) => away <= wanted[wanted.length - 1]).length / wanted.length;
  });
}

/** The true neighbours that would have bettered the answer. Both lists are nearest first. */
export function missedOf(found: Neighbor[], truth: Neighbor[]): Neighbor[] {
  const ids = new Set(found.map(({ id }) => id));
  const worst = found[truth.length - 1]?.distance ?? Infinity;
  return truth.filter(({ id, distance }) => !ids.has(id) && distance < worst);
}
