import { decompress } from "fzstd";
import packedBinary from "../../generated/binary";
import createCore, { type MainModule } from "../../generated/puffin";
import { asBytes, tagOf } from "../bytes";
import { noSurplus } from "../checks";
import type { BytesLike } from "../types/options";
import type { Bytes } from "../types/results";
import { askFilter } from "./filter";
import { savedFile } from "./saved-file";

/** @internal The functions of wasm/bindings. */
export type Core = MainModule;

/** @internal */
interface Running {
  core: Core;
  memory: WebAssembly.Memory;
  module: WebAssembly.Module;
}

let starting: Promise<void> | undefined;
let running: Running | undefined;

/**
 * The module travels compressed, since a server would shrink base64 of the raw bytes much less.
 * `DecompressionStream` is no help: jsdom lacks it, and its gzip leaves a quarter more.
 */
function ownBinary(): Uint8Array {
  const text = atob(packedBinary);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  return decompress(packed);
}

async function start(given: WebAssembly.Module | Uint8Array | undefined): Promise<void> {
  const source = given ?? ownBinary();
  const module = isModule(source) ? source : await WebAssembly.compile(source as Bytes);
  let memory!: WebAssembly.Memory;
  const core = await new Promise<Core>((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void => {
      WebAssembly.instantiate(module, imports)
        .then((instance) => {
          // The optimiser renames the exports.
          for (const exported of Object.values(instance.exports)) {
            if (exported instanceof WebAssembly.Memory) memory = exported;
          }
          receive(instance);
        })
        .catch(reject);
    };
    createCore({ instantiateWasm, accepts: askFilter, file: savedFile(() => memory.buffer) }).then(
      resolve,
      reject,
    );
  });
  // Emscripten's own object is a dictionary to the engine. Calls through a plain copy are quicker.
  running = { core: { ...core }, memory, module };
}

function isModule(value: unknown): value is WebAssembly.Module {
  return tagOf(value) === "WebAssembly.Module";
}

/**
 * Starts the WebAssembly module. Await it once before anything else; further calls cost nothing.
 * In a worker, pass the page's `compiledModule()` to skip compiling it again. On a host that
 * compiles nothing at run time, pass what it makes of `puffin-trees/puffin.wasm`.
 */
export async function init(module?: WebAssembly.Module | BytesLike, ...surplus: []): Promise<void> {
  noSurplus("init", surplus);
  const given =
    module === undefined || isModule(module)
      ? module
      : asBytes(module, "a WebAssembly.Module or its bytes");
  starting ??= start(given).catch((error) => {
    starting = undefined;
    throw error;
  });
  return starting;
}

/** @internal */
export function started(): Running {
  if (running === undefined) throw new Error("Puffin Trees is not ready: await init() first.");
  return running;
}

/** The compiled module, which can be posted to a worker. */
export function compiledModule(...surplus: []): WebAssembly.Module {
  noSurplus("compiledModule", surplus);
  return started().module;
}

/** The size of the module's memory, and how much of it is allocated, in bytes. */
export function memoryUsage(...surplus: []): { reserved: number; used: number } {
  noSurplus("memoryUsage", surplus);
  const { core, memory } = started();
  return { reserved: memory.buffer.byteLength, used: core.bytesInUse() };
}
