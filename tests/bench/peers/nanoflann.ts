import type { Bench } from "../bench";
import type { Data, Flat } from "../sets";

type Exports = { memory: WebAssembly.Memory } & Record<
  "_initialize" | "allocate" | "release" | "build" | "search" | "destroy",
  (...values: number[]) => number
>;

const LARGEST_K = 10;

async function start(bench: Bench) {
  const module = await WebAssembly.compile(await bench.file("nanoflann.wasm"));
  // The module's imports only report memory growth and fatal errors; the latter trap by themselves.
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] = { ...imports[from], [name]: () => 0 };
  }
  const wasm = (await WebAssembly.instantiate(module, imports)).exports as Exports;
  wasm._initialize();
  return wasm;
}

let started: Promise<Exports> | undefined;

/** nanoflann is given its points and queries in its own memory, and leaves its answers there. */
export async function nanoflannOn(bench: Bench, data: Data) {
  started ??= start(bench);
  const wasm = await started;
  const copyIn = ({ buffer, byteOffset, byteLength }: Flat) => {
    const address = wasm.allocate(byteLength);
    new Uint8Array(wasm.memory.buffer, address).set(new Uint8Array(buffer, byteOffset, byteLength));
    return address;
  };
  const points = copyIn(data.points);
  const queries = copyIn(data.queries);
  const ids = wasm.allocate(data.queryCount * LARGEST_K * 4);
  const squares = wasm.allocate(data.queryCount * LARGEST_K * 8);
  const single = Number(data.points instanceof Float32Array);
  return {
    build: () => wasm.build(points, data.count, data.dimensions, single),
    destroy: (tree: number) => wasm.destroy(tree),
    search(tree: number, k: number) {
      const count = data.queryCount;
      wasm.search(tree, queries, count, k, ids, squares);
      return new Uint32Array(wasm.memory.buffer, ids, count * k);
    },
    dispose() {
      for (const address of [points, queries, ids, squares]) wasm.release(address);
    },
  };
}
