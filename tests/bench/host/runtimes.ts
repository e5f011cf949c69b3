import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "@playwright/test";
import { build } from "esbuild";
import { execa } from "execa";
import { projectFolder } from "../../../wasm/toolchain/commands";
import type { Result } from "../row";
import type { Job } from "../runner";
import { peerFolders } from "./peers";

/** The library, the peers and the rows as one module that runs anywhere. */
export async function bundleRunner() {
  const outfile = join(projectFolder, "build/bench/runner.mjs");
  await build({
    entryPoints: [join(projectFolder, "tests/bench/runner.ts")],
    outfile,
    bundle: true,
    format: "esm",
    target: "es2022",
    alias: { "puffin-trees": join(projectFolder, "wasm/src/index.ts") },
    nodePaths: await peerFolders(),
    define: { global: "globalThis" },
    logLevel: "error",
  });
  return outfile;
}

type Report = (result: Result) => void;

/** A suite has a process to itself, so that none inherits another's heap or compiled code. */
export async function runInNode(bundle: string, job: Job, report: Report) {
  const script = `
    import { runJob } from ${JSON.stringify(pathToFileURL(bundle))};
    process.once("message", async (job) => {
      await runJob(job, (result) => new Promise((sent) => process.send(result, sent)));
      process.disconnect();
    });`;
  const flags = ["--max-old-space-size=4096", "--input-type=module", "--eval", script];
  const child = execa(process.execPath, flags, { ipcInput: job, stdio: "inherit" });
  for await (const result of child.getEachMessage()) report(result as Result);
  await child;
}

export async function runInChromium(browser: Browser, job: Job, report: Report) {
  const page = await browser.newPage();
  try {
    await page.exposeFunction("report", report);
    await page.goto(job.origin);
    await page.evaluate(
      `import("/runner.js").then(({ runJob }) => runJob(${JSON.stringify(job)}, report))`,
    );
  } finally {
    await page.close();
  }
}
