import type { Remote } from "comlink";
import { type RunningWorker, startWorker } from "../platform/runtime/worker";
import { Engine } from "./engine";
import script from "./engine.worker";

/** An engine, on the page or in a worker. */
export interface Runner {
  isWorker: boolean;
  run<Result>(call: (engine: Engine | Remote<Engine>) => Result | Promise<Result>): Promise<Result>;
  end(): void;
}

function onPage(): Runner {
  const engine = new Engine();
  let hasEnded = false;
  return {
    isWorker: false,
    run: async (call) => {
      if (hasEnded) throw new DOMException("The work was cancelled.", "AbortError");
      return call(engine);
    },
    end: () => {
      hasEnded = true;
      engine.dispose();
    },
  };
}

function inWorker(worker: RunningWorker<Engine>): Runner {
  return {
    isWorker: true,
    run: (call) => worker.run(async (engine) => call(engine)),
    end: () => worker.terminate(),
  };
}

/** Falls back to the page where the host allows no worker. */
export async function startRunner(wantsWorker: boolean): Promise<Runner> {
  const worker = wantsWorker ? await startWorker(script) : null;
  return worker ? inWorker(worker) : onPage();
}
