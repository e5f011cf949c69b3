import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { HostRow } from "./host";

const downloads = [
  { name: "the library", file: "esm/index.js", limit: 100_000 },
  { name: "`puffin-trees.js`", file: "puffin-trees.js", limit: 200_000 },
];

export const rows = downloads.map(
  ({ name, file, limit }): HostRow => ({
    group: "download",
    name,
    async run(host) {
      const bytes = await readFile(join(await host.dist(), file));
      return { value: gzipSync(bytes, { level: 9 }).length, unit: "bytes", limit };
    },
  }),
);
