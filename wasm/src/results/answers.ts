import { heap, replyAddress, replyDoubles, replyLength, replyWords } from "../module/call-memory";
import type { Batch, MeasuredBatch, Neighbor } from "../types/results";

// The order in which `query` in wasm/bindings/index_bindings.cpp replies.
const IDS = 0;
const DISTANCES = 1;
const OFFSETS = 2;
const QUERY_IDS = 3;
const NODE_COUNTS = 4;
const DISTANCE_COUNTS = 5;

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
  return { offsets: replyWords(OFFSETS), ids: replyWords(IDS), distances: replyDoubles(DISTANCES) };
}

export function readQueryIds(): Uint32Array {
  return replyWords(QUERY_IDS);
}

export function readCounts(): MeasuredBatch["stats"] {
  return { nodes: replyWords(NODE_COUNTS), distances: replyWords(DISTANCE_COUNTS) };
}
