import { sum } from "d3-array";
import type { Data } from "./sets";

/** Libraries order ties differently, so answers are compared by their points' distances. */
export function checkNeighbors(data: Data, peer: string, ours: IdLists, theirs: IdLists) {
  const { points, queries, dimensions } = data;
  const tolerance = points instanceof Float32Array ? 1e-5 : 1e-12;
  const distances = (ids: ArrayLike<number>, query: number) =>
    Float64Array.from(ids, (id) => {
      let square = 0;
      for (let axis = 0; axis < dimensions; axis++) {
        square += (points[id * dimensions + axis] - queries[query * dimensions + axis]) ** 2;
      }
      return square;
    }).sort();
  check(peer, ours, theirs, (query) => {
    const expected = distances(theirs[query], query);
    return distances(ours[query], query).every(
      (value, rank) => Math.abs(value - expected[rank]) <= tolerance * value,
    );
  });
}

export function checkIdSets(peer: string, ours: IdLists, theirs: IdLists) {
  check(peer, ours, theirs, (query) => {
    const expected = Uint32Array.from(theirs[query]).sort();
    return Uint32Array.from(ours[query])
      .sort()
      .every((id, place) => id === expected[place]);
  });
}

type IdLists = ArrayLike<number>[];

function check(peer: string, ours: IdLists, theirs: IdLists, same: (query: number) => boolean) {
  if (ours.length !== theirs.length || !ours.some((ids) => ids.length > 0)) {
    throw new Error(`There are no answers to compare with ${peer}'s`);
  }
  const query = ours.findIndex((ids, i) => ids.length !== theirs[i].length || !same(i));
  if (query >= 0) {
    throw new Error(`Query ${query}: we answer [${ours[query]}] and ${peer} [${theirs[query]}]`);
  }
}

/** Cuts a batch's ids into a list for each query. */
export const inLists = (ids: Uint32Array, k: number) =>
  Array.from({ length: ids.length / k }, (_, query) => ids.subarray(query * k, (query + 1) * k));

export const idsOf = (neighbors: { id: number }[]) => neighbors.map(({ id }) => id);

/** How many of its true neighbours each answer holds. */
export const hitsOf = (answers: Uint32Array[], truth: Uint32Array[]) =>
  truth.map((ids, query) => ids.filter((id) => answers[query].includes(id)).length);

export const recall = (answers: Uint32Array[], truth: Uint32Array[]) =>
  sum(hitsOf(answers, truth)) / (truth.length * truth[0].length);
