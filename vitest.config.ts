import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^puffin-trees$/, replacement: source("wasm/src/index.ts") },
      { find: /^puffin-trees\/table$/, replacement: source("web/data/table/index.ts") },
    ],
  },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
