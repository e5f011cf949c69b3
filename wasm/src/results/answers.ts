import { heap, replyAddress, replyDoubles, replyLength, replyWords } from "../module/desk";
import type { Batch, MeasuredBatch, Neighbor } from "../types/results";

// The order in which `query` in wasm/bindings/index_bindings.cpp replies.
const IDS = 0;
const DISTANCES = 1;
const OFFSETS = 2;
const QUERY_IDS = 3;
const NODE_COUNTS = 4;
const DISTANCE_COUNTS = 5;

export function readNeighbors(): Neighbor[] {
  const { words, doubles } = heap();
  const ids = replyAddress(IDS) >>> 2;
  const distances = replyAddress(DISTANCES) >>> 3;
  const neighbors = new Array<Neighbor>(replyLength(IDS));
  for (let i = 0; i < neighbors.length; i++) {
    neighbors[i] = { id: words[ids + i], distance: doubles[distances + i] };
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
