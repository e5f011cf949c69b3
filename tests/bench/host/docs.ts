import { readFile, writeFile } from "node:fs/promises";
import { availableParallelism, cpus, machine, totalmem, type } from "node:os";
import { join } from "node:path";
import { projectFolder, run, SetupError } from "../../../wasm/toolchain/commands";
import { findToolchain } from "../../../wasm/toolchain/emscripten";
import type { Result } from "../row";
import { peerVersions } from "./peers";
import { details, headlines, shortfalls, summary } from "./report";

async function hardware(chromium: string) {
  const gigabytes = Math.round(totalmem() / 2 ** 30);
  const peers = Object.entries(await peerVersions()).map((entry) => entry.join(" "));
  return [
    `- Machine: ${cpus()[0].model}, ${availableParallelism()} cores, ${gigabytes} GB, ${type()} ${machine()}.`,
    `- Node ${process.versions.node}, Chromium ${chromium}, Emscripten ${(await findToolchain()).version}.`,
    `- Peers: ${peers.join(", ")}.`,
  ].join("\n");
}

/** Replaces what stands between each pair of markers, such as `<!-- summary -->` and its end. */
export async function writeDocs(results: Result[], chromium: string) {
  const pages = {
    "README.md": { headlines: headlines(results) },
    "docs/speed.md": { summary: summary(results), shortfalls: shortfalls(results) },
    "docs/speed-results.md": { hardware: await hardware(chromium), details: details(results) },
  };
  for (const [file, parts] of Object.entries(pages)) {
    const path = join(projectFolder, file);
    let page = await readFile(path, "utf8");
    for (const [name, text] of Object.entries(parts)) {
      const [opening, closing] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
      const marked = new RegExp(`${opening}.*${closing}`, "s");
      if (!marked.test(page)) throw new SetupError(`${file} has no ${opening} … ${closing}`);
      page = page.replace(marked, () => [opening, text, closing].join("\n\n"));
    }
    await writeFile(path, page);
  }
  await run("npx", ["biome", "format", "--write", ...Object.keys(pages)]);
}
