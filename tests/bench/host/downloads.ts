import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { output, projectFolder } from "../../../wasm/toolchain/commands";
import type { HostRow } from "./host";

const gzipped = (file: string) => async (dist: string) =>
  gzipSync(await readFile(join(dist, file)), { level: 9 }).length;

async function installed(): Promise<number> {
  const flags = ["--dry-run", "--json", "--ignore-scripts"];
  const [{ unpackedSize }] = JSON.parse(await output("npm", ["pack", projectFolder, ...flags]));
  return unpackedSize;
}

const sizes = [
  { name: "the library (gzipped)", measure: gzipped("esm/index.js"), limit: 130_000 },
  { name: "`puffin-trees.js` (gzipped)", measure: gzipped("puffin-trees.js"), limit: 240_000 },
  { name: "the installed package", measure: installed, limit: 15_000_000 },
];

export const rows = sizes.map(
  ({ name, measure, limit }): HostRow => ({
    group: "download",
    name,
    run: async (host) => ({ value: await measure(await host.dist()), unit: "bytes", limit }),
  }),
);
