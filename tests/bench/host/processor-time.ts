/** Where a page's processor time goes, from Chromium's trace. */
import type { Page } from "@playwright/test";
import { sort, sum } from "d3-array";

/** Times are in microseconds: `ts` and `dur` by the clock, `tdur` on the processor. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
  args: { name?: string };
}

const CATEGORIES = ["toplevel", "devtools.timeline", "v8.execute"];
const TASK = ["ThreadControllerImpl::RunTask"];
/** Chromium's `ScriptDuration` will not do: it leaves out microtasks, which is where Lit renders. */
const SCRIPT = ["EvaluateScript", "FunctionCall", "RunMicrotasks"];

async function trace(page: Page, act: () => Promise<void>): Promise<TraceEvent[]> {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  let json: Buffer;
  try {
    await act();
  } finally {
    json = await browser.stopTracing();
  }
  return JSON.parse(String(json)).traceEvents;
}

/** The milliseconds in a thread's events of these names. One inside another is not counted again. */
function timeIn(events: TraceEvent[], { pid, tid }: TraceEvent, names: string[]) {
  const named = events.filter((e) => e.pid === pid && e.tid === tid && names.includes(e.name));
  let [total, end] = [0, 0];
  for (const { ts, dur = 0, tdur = 0 } of sort(named, (a, b) => a.ts - b.ts || b.dur - a.dur)) {
    if (ts < end) continue;
    total += tdur;
    end = ts + dur;
  }
  return total / 1000;
}

/** Milliseconds during `act`: the page's script, all that its workers do, and the rest of the page's thread. */
export async function processorTime(page: Page, act: () => Promise<void>) {
  const events = await trace(page, act);
  const threads = events.filter(({ name }) => name === "thread_name");
  const workers = threads.filter(({ args }) => args.name.startsWith("DedicatedWorker"));
  const main = threads.find(
    ({ pid, args }) => args.name === "CrRendererMain" && pid === workers[0]?.pid,
  );
  for (const name of ["FunctionCall", "RunMicrotasks"]) {
    if (!main || timeIn(events, main, [name]) === 0)
      throw new Error(`Chromium's trace has no ${name} on a page with a worker.`);
  }
  const script = timeIn(events, main, SCRIPT);
  return {
    script,
    worker: sum(workers, (worker) => timeIn(events, worker, TASK)),
    rest: timeIn(events, main, TASK) - script,
  };
}
