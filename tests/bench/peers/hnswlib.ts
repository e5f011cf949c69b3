import { type RealSet, realSets } from "../real-sets";
import type { Data } from "../sets";
import { startPeer } from "./compiled";

const PAGE_BYTES = 65_536;

/** hnswlib, with a set's points in its memory and no graph yet. */
export async function hnswlibBuilder(module: BufferSource, name: RealSet, points: ArrayBufferView) {
  const { wasm, copyIn } = await startPeer<"build">(module);
  const { count, dimensions } = realSets[name];
  const unitLength = name.startsWith("glove");
  const address = copyIn(points);
  return {
    build: () => wasm.build(address, count, dimensions, Number(unitLength)),
    /** The instance's memory is its whole state, so a copy of it is a saved graph. */
    snapshot: () => new Uint8Array(wasm.memory.buffer),
  };
}

/** hnswlib's search of a saved graph. The queries are in its memory, and the answers stay there. */
export async function hnswlibSearch(
  module: BufferSource,
  snapshot: ArrayBuffer,
  { queries, dimensions }: Data,
  k: number,
) {
  const { wasm, copyIn } = await startPeer<"search">(module);
  wasm.memory.grow((snapshot.byteLength - wasm.memory.buffer.byteLength) / PAGE_BYTES);
  new Uint8Array(wasm.memory.buffer).set(new Uint8Array(snapshot));
  const address = copyIn(queries);
  const ids = wasm.malloc((queries.length / dimensions) * k * 4);
  return (ef: number, from: number, to: number) => {
    wasm.search(address + from * dimensions * 4, to - from, k, ef, ids);
    return new Uint32Array(wasm.memory.buffer, ids, (to - from) * k);
  };
}
