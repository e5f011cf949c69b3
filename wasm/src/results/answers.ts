import { OUTPUT } from "../../generated/layout";
import { heap, replyAddress, replyDoubles, replyLength, replyWords } from "../module/call-memory";
import type { Batch, MeasuredBatch, Neighbor } from "../types/results";

const { ids: IDS, distances: DISTANCES } = OUTPUT;

// These are plain objects, but not literals. Once a caller has kept many results of a literal, V8
// makes all later ones in old memory, and every query takes about twice as long.
const PlainNeighbor = function (this: Neighbor, id: number, distance: number): void {
  this.id = id;
  this.distance = distance;
} as unknown as new (
  id: number,
  distance: number,
) => Neighbor;
PlainNeighbor.prototype = Object.prototype;

export function readNeighbors(): Neighbor[] {
  const { words, doubles } = heap();
  const ids = replyAddress(IDS) >>> 2;
  const distances = replyAddress(DISTANCES) >>> 3;
  const neighbors = new Array<Neighbor>(replyLength(IDS));
  for (let i = 0; i < neighbors.length; i++) {
    neighbors[i] = new PlainNeighbor(words[ids + i], doubles[distances + i]);
  }
  return neighbors;
}

export function readBatch(): Batch {
  return {
    offsets: replyWords(OUTPUT.offsets),
    ids: replyWords(IDS),
    distances: replyDoubles(DISTANCES),
  };
}

export function readQueryIds(): Uint32Array {
  return replyWords(OUTPUT.queryIds);
}

export function readCounts(): MeasuredBatch["stats"] {
  return { nodes: replyWords(OUTPUT.nodeCounts), distances: replyWords(OUTPUT.distanceCounts) };
}
