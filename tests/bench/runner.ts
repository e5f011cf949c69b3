/** The entry of the bundle that does the timing, in a Node process or a page of its own. */
import { init } from "puffin-trees";
import { Bench, type LibraryRow } from "./bench";
import { attempt, everywhere, fullName, type Label, type Result, type Runtime } from "./row";
import { rows as calls } from "./suites/calls";
import { rows as edits } from "./suites/edits";
import { rows as forest } from "./suites/forest";
import { rows as nanoflann } from "./suites/nanoflann";
import { rows as operations } from "./suites/operations";
import { rows as prediction } from "./suites/prediction";
import { rows as ranges } from "./suites/ranges";
import { rows as scaling } from "./suites/scaling";
import { rows as scan } from "./suites/scan";
import { rows as variety } from "./suites/variety";

let startTime = 0;

const startUp: LibraryRow = {
  group: "start",
  name: "init",
  quick: true,
  runtimes: everywhere,
  run: async () => ({ value: startTime, unit: "time" }),
};

export const suites: Record<string, LibraryRow[]> = {
  nanoflann,
  calls,
  ranges,
  edits,
  forest,
  scan,
  scaling,
  operations,
  variety,
  prediction: [startUp, ...prediction],
};

export interface Job {
  suite: string;
  runtime: Runtime;
  /** The full names of the rows to run. */
  names: string[];
  origin: string;
  quick: boolean;
}

export async function runJob(job: Job, report: (result: Result) => Promise<void>) {
  const start = performance.now();
  await init();
  startTime = (performance.now() - start) * 1e6;

  const bench = new Bench(job.origin, job.quick);
  for (const { group, name, column, run } of suites[job.suite]) {
    const label: Label = { group, name, column, runtime: job.runtime };
    if (!job.names.includes(fullName(label))) continue;
    await report(await attempt(label, () => run(bench)));
    bench.endRow();
  }
}
