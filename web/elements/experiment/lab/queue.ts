import { startWorker } from "../../../platform/runtime";
import {
  type Measured,
  type Measurement,
  type Row,
  runTrial,
  type Step,
} from "../measuring/measurement";
import script from "./trials.worker";

/** WebAssembly memory never shrinks, so an idle worker is ended to give it back. */
const IDLE_MILLISECONDS = 8000;
/** With no worker, the page gets a turn once trials have run for this long. */
const SLICE_MILLISECONDS = 10;

const start = () => startWorker(script);
let worker: ReturnType<typeof start> | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;
let last: Promise<unknown> = Promise.resolve();
let sliceStart = 0;

function retire(): void {
  void worker?.then((running) => running?.terminate());
  worker = undefined;
}

async function withWorker<Result>(
  use: (running: Awaited<ReturnType<typeof start>>) => Promise<Result> | Result,
): Promise<Result> {
  clearTimeout(idleTimer);
  worker ??= start();
  try {
    return await use(await worker);
  } catch (error) {
    retire();
    throw error;
  } finally {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(retire, IDLE_MILLISECONDS);
  }
}

function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = last.then(task);
  last = result.catch(() => {});
  return result;
}

export function hasWorker(): Promise<boolean> {
  return inTurn(() => withWorker((running) => running !== null));
}

/**
 * Runs a trial in its turn, unless it is no longer wanted by then. All the experiments on a page
 * share one worker, so only one trial's data is ever in memory.
 */
export function queueTrial(
  measurement: Measurement,
  step: Step,
  data: unknown,
  wanted: () => boolean,
): Promise<Measured<Row>[]> {
  return inTurn(() =>
    withWorker(async (running) => {
      if (!running && performance.now() - sliceStart > SLICE_MILLISECONDS) {
        await new Promise((resume) => setTimeout(resume));
        sliceStart = performance.now();
      }
      if (!wanted()) return [];
      return running
        ? running.run((api) => api.run(measurement.name, step, data))
        : runTrial(measurement, step, data);
    }),
  );
}
