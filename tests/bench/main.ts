import { readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { buildWasm } from "../../wasm/toolchain/build";
import { runScript, SetupError } from "../../wasm/toolchain/commands";
import { writeDocs } from "./host/docs";
import { rows as downloads } from "./host/downloads";
import { rows as explorer } from "./host/explorer";
import { Host } from "./host/host";
import { progressLine, summary } from "./host/report";
import { bundleRunner, runInChromium, runInNode } from "./host/runtimes";
import { serve } from "./host/server";
import { attempt, everywhere, fullName, type Label, type Result, type Row } from "./row";

const usage = `Usage: npm run bench -- [options] [filter...]

A filter is a regular expression, and a row runs if its full name matches every one:
  npm run bench -- ^batch cities single Node

  --quick  a sample of the rows, in about a minute
  --list   print the names of the rows, and run nothing
  --write  put the results into the docs and the README; with a filter, among those of the last --write`;

const flag = { type: "boolean", default: false } as const;
const { values: options, positionals } = parseArgs({
  options: { quick: flag, list: flag, write: flag, help: flag },
  allowPositionals: true,
});
const filters = positionals.map((pattern) => new RegExp(pattern, "i"));

/** The rows that were asked for, once for each runtime that they run in. */
function select<Context>(rows: Row<Context>[]) {
  return rows
    .filter((row) => row.quick || !options.quick)
    .flatMap(({ group, name, column, runtimes = ["Node"], run }) =>
      runtimes.map((runtime) => ({ label: { group, name, column, runtime } as Label, run })),
    )
    .filter(({ label }) => filters.every((filter) => filter.test(fullName(label))));
}

/** Lets a filtered run refresh some rows of the docs and leave the rest. */
async function amongEarlier(results: Result[], path: string) {
  const earlier: Result[] = filters.length > 0 ? JSON.parse(await readFile(path, "utf8")) : [];
  const all = [...new Map([...earlier, ...results].map((r) => [fullName(r), r])).values()];
  await writeFile(path, JSON.stringify(all));
  return all;
}

async function main() {
  if (options.help) return console.log(usage);
  if (options.quick && options.write) throw new SetupError("--write takes no --quick run.");
  await buildWasm();
  const bundle = await bundleRunner();
  const { suites }: typeof import("./runner") = await import(pathToFileURL(bundle).href);
  const chosen = Object.entries(suites).map(([suite, rows]) => ({ suite, rows: select(rows) }));
  const hostRows = select([...downloads, ...explorer]);
  const all = [...chosen.flatMap(({ rows }) => rows), ...hostRows];
  if (all.length === 0) throw new SetupError("No row matches. --list prints their names.");
  if (options.list) return console.log(all.map(({ label }) => fullName(label)).join("\n"));

  const results: Result[] = [];
  const report = (result: Result) => {
    results.push(result);
    console.log(progressLine(result));
  };
  const host = new Host(options.quick);
  const { server, origin } = await serve(bundle);
  try {
    for (const runtime of everywhere) {
      for (const { suite, rows } of chosen) {
        const labels = rows.map(({ label }) => label).filter((label) => label.runtime === runtime);
        if (labels.length === 0) continue;
        const names = labels.map(fullName);
        const job = { suite, runtime, names, origin, quick: options.quick };
        const start = performance.now();
        if (runtime === "Node") await runInNode(bundle, job, report);
        else await runInChromium(await host.browser(), job, report);
        console.log(
          `(${suite} in ${runtime}: ${((performance.now() - start) / 1000).toFixed(0)} s)\n`,
        );
      }
    }
    for (const { label, run } of hostRows) report(await attempt(label, () => run(host)));

    console.log(`\n${summary(results)}`);
    if (options.write) {
      const merged = await amongEarlier(results, join(dirname(bundle), "results.json"));
      await writeDocs(merged, (await host.browser()).version());
    }
  } finally {
    server.close();
    await host.close();
  }
  const failed = results.filter((result) => "error" in result);
  if (failed.length > 0) throw new SetupError(failed.map(progressLine).join("\n"));
}

await runScript(main);
