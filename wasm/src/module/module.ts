import packedBinary from "../../generated/binary";
import createCore, { type MainModule } from "../../generated/puffin";
import { askFilter } from "./filter";

/** @internal The Embind functions of wasm/bindings. */
export type Core = MainModule;

/** @internal */
interface Running {
  core: Core;
  memory: WebAssembly.Memory;
  module: WebAssembly.Module;
}

let starting: Promise<void> | undefined;
let running: Running | undefined;

/** The module travels gzipped, since base64 of the raw bytes would compress much worse. */
async function compile(): Promise<WebAssembly.Module> {
  const text = atob(packedBinary);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

async function start(compiled: WebAssembly.Module | undefined): Promise<void> {
  const module = compiled ?? (await compile());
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
    createCore({ instantiateWasm, accepts: askFilter }).then(resolve, reject);
  });
  // Emscripten's own object is a dictionary to the engine. Calls through a plain copy are quicker.
  running = { core: { ...core }, memory, module };
}

/**
 * Starts the WebAssembly module. Await it once before anything else; further calls cost nothing.
 * In a worker, pass the page's `compiledModule()` to skip compiling it again.
 */
export function init(module?: WebAssembly.Module): Promise<void> {
  starting ??= start(module instanceof WebAssembly.Module ? module : undefined).catch((error) => {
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
export function compiledModule(): WebAssembly.Module {
  return started().module;
}

/** The size of the module's memory, and how much of it is allocated, in bytes. */
export function memoryUsage(): { reserved: number; used: number } {
  const { core, memory } = started();
  return { reserved: memory.buffer.byteLength, used: core.bytesInUse() };
}
