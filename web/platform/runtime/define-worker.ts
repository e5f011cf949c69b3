import { expose } from "comlink";
import { init } from "puffin-trees";

declare const api: unique symbol;

/** What a page gets by importing a `*.worker.ts` file: the build swaps the code for this. */
export interface WorkerScript<Api> {
  /** The worker's file, beside the classic script. */
  file: string;
  source(): Promise<{ default: string }>;
  [api]?: Api;
}

export interface WorkerRoot<Api> {
  init(module: WebAssembly.Module): Promise<void>;
  api: Api;
}

/** A `*.worker.ts` file's default export. The library is started before any of `api` is called. */
export function defineWorker<Api extends object>(api: Api): WorkerScript<Api> {
  // Node imports such a file as it stands, with no build to swap it, and has no workers to start.
  if ("WorkerGlobalScope" in globalThis) expose({ init, api } satisfies WorkerRoot<Api>);
  return {} as WorkerScript<Api>;
}
