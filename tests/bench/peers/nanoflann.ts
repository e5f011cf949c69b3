import type { Bench } from "../bench";
import type { Data } from "../sets";
import { startPeer } from "./compiled";

const LARGEST_K = 10;

const start = async (bench: Bench) =>
  startPeer<"build" | "search" | "destroy">(await bench.file("nanoflann.wasm"));

let started: ReturnType<typeof start> | undefined;

/** nanoflann is given its points and queries in its own memory, and leaves its answers there. */
export async function nanoflannOn(bench: Bench, data: Data) {
  started ??= start(bench);
  const { wasm, copyIn } = await started;
  const points = copyIn(data.points);
  const queries = copyIn(data.queries);
  const ids = wasm.malloc(data.queryCount * LARGEST_K * 4);
  const squares = wasm.malloc(data.queryCount * LARGEST_K * 8);
  const single = Number(data.points instanceof Float32Array);
  return {
    build: (leafSize: number) => wasm.build(points, data.count, data.dimensions, single, leafSize),
    destroy: (tree: number) => wasm.destroy(tree),
    search(tree: number, k: number) {
      const count = data.queryCount;
      wasm.search(tree, queries, count, k, ids, squares);
      return new Uint32Array(wasm.memory.buffer, ids, count * k);
    },
    dispose() {
      for (const address of [points, queries, ids, squares]) wasm.free(address);
    },
  };
}
