import { type Remote, wrap } from "comlink";
import { compiledModule } from "puffin-trees";
import { besideScript } from "./addresses";
import type { WorkerRoot, WorkerScript } from "./define-worker";
import { startLibrary } from "./library";

export interface RunningWorker<Api> {
  /** Calls the worker. Rejects if it crashes, and with an `AbortError` if it is terminated. */
  run<Result>(call: (api: Remote<Api>) => Promise<Result>): Promise<Result>;
  terminate(): void;
  /** Whether it has crashed or been terminated. */
  readonly hasEnded: boolean;
}

/** A new worker that shares the page's compiled module, or null where the host allows none. */
export async function startWorker<Api>(
  script: WorkerScript<Api>,
): Promise<RunningWorker<Api> | null> {
  if (typeof Worker === "undefined") return null;
  await startLibrary();
  // A strict policy allows only a file of the page's own origin; anywhere else, only a blob works.
  const file = besideScript(script.file);
  const ownOrigin = file?.protocol.startsWith("http") && file.origin === window.origin;
  const fromFile = file && ownOrigin ? await connect<Api>(file.href).catch(() => null) : null;
  return fromFile ?? fromBlob(script).catch(() => null);
}

export function cancellation(): DOMException {
  return new DOMException("The work was cancelled.", "AbortError");
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

async function fromBlob<Api>(script: WorkerScript<Api>): Promise<RunningWorker<Api>> {
  const source = (await script.source()).default;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return connect<Api>(url).finally(() => URL.revokeObjectURL(url));
}

async function connect<Api>(url: string): Promise<RunningWorker<Api>> {
  const worker = new Worker(url);
  const root = wrap<WorkerRoot<Api>>(worker);
  const waiting = new Set<(reason: Error) => void>();
  let ended: Error | undefined;

  const end = (reason: Error): void => {
    worker.terminate();
    ended ??= reason;
    for (const reject of waiting) reject(ended);
    waiting.clear();
  };
  worker.onerror = (event) => {
    event.preventDefault();
    end(new Error(`The background work stopped: ${event.message ?? "it could not be loaded"}.`));
  };

  const running: RunningWorker<Api> = {
    run: (call) =>
      new Promise((resolve, reject) => {
        if (ended) return reject(ended);
        waiting.add(reject);
        call(root.api as Remote<Api>)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    terminate: () => end(cancellation()),
    get hasEnded() {
      return ended !== undefined;
    },
  };
  try {
    await running.run(() => root.init(compiledModule()));
  } catch (error) {
    running.terminate();
    throw error;
  }
  return running;
}
