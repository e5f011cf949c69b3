import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buildWasm } from "../../wasm/toolchain/build";
import { run } from "../../wasm/toolchain/commands";
import { bundleScript } from "./bundle";
import { classicFiles } from "./classic";
import { buildElements } from "./elements";
import { buildLibraries } from "./libraries";
import { dist, writeFiles } from "./output";
import { buildTypes } from "./types";

export interface BuildOptions {
  /** Leaves the scripts unminified and writes no types. */
  quick?: boolean;
  /** Stops before the site's pages. */
  skipSite?: boolean;
}

/** The sources that are generated, not committed. */
export async function generateSources(): Promise<void> {
  await buildWasm();
  await run(process.execPath, ["scripts/pack-cities.js"]);
}

export async function build({ quick, skipSite }: BuildOptions = {}): Promise<void> {
  const minify = !quick;
  await generateSources();
  console.error("Bundling…");
  await rm(dist, { recursive: true, force: true });
  await buildLibraries();
  if (!quick) await buildTypes();
  const server = await bundleScript("scripts/serve/bin.ts", { format: "esm", platform: "node" });
  await writeFile(join(dist, "esm", "serve.js"), server, { mode: 0o755 });
  const workerScripts = await buildElements(minify);
  // The pages are computed with the library, which did not exist when this file was loaded.
  const site = skipSite ? [] : await (await import("./site")).siteFiles(minify);
  const classic = await classicFiles(workerScripts, minify);
  await writeFiles(dist, classic);
  if (!skipSite) await writeFiles(join(dist, "site"), new Map([...classic, ...site]));
}
