import { readFile, writeFile } from "node:fs/promises";
import { availableParallelism, cpus, machine, totalmem, type } from "node:os";
import { join } from "node:path";
import { projectFolder } from "../../../wasm/toolchain/commands";
import { findToolchain } from "../../../wasm/toolchain/emscripten";
import type { Result } from "../row";
import { peerVersions } from "./peers";
import { details, summary } from "./report";

async function hardware(chromium: string) {
  const gigabytes = Math.round(totalmem() / 2 ** 30);
  const peers = Object.entries(peerVersions).map((entry) => entry.join(" "));
  return [
    `- Machine: ${cpus()[0].model}, ${availableParallelism()} cores, ${gigabytes} GB, ${type()} ${machine()}.`,
    `- Node ${process.versions.node}, Chromium ${chromium}, Emscripten ${(await findToolchain()).version}.`,
    `- Peers: ${peers.join(", ")}.`,
  ].join("\n");
}

/** Replaces what stands between each pair of markers in docs/speed.md. */
export async function writeDocs(results: Result[], chromium: string) {
  const path = join(projectFolder, "docs/speed.md");
  const parts: Record<string, string> = {
    summary: summary(results),
    hardware: await hardware(chromium),
    details: details(results),
  };
  const page = (await readFile(path, "utf8")).replace(
    /<!-- (\w+) -->.*?<!-- \/\1 -->/gs,
    (_, name) => `<!-- ${name} -->\n\n${parts[name]}\n\n<!-- /${name} -->`,
  );
  await writeFile(path, page);
}
