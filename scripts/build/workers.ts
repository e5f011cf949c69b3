import { createHash } from "node:crypto";
import { relative } from "node:path";
import type { Plugin } from "esbuild";
import { projectFolder } from "../../wasm/toolchain/commands";
import { bundleScript } from "./bundle";

/** "web/share/embed/dialog.ts" is the part "share-embed-dialog". */
export function partName(source: string): string {
  return source
    .replace(/^.*?(web|node_modules)[\\/]|([\\/]index)?\.\w+(\?.*)?$/g, "")
    .replace(/\W+/g, "-");
}

/**
 * Swaps each `*.worker.ts` for a `WorkerScript`: the name of its bundle, which goes into
 * `scripts`, and a lazy import of the same bundle as text, from which to make a blob.
 */
export function workers(scripts: Map<string, string>, minify: boolean): Plugin {
  return {
    name: "workers",
    setup(builder) {
      const sources = new Map<string, string>();
      builder.onResolve({ filter: /^worker-text:/ }, ({ importer }) => ({
        path: importer,
        suffix: "?text",
      }));
      builder.onLoad({ filter: /\.worker\.ts$/ }, async ({ path, suffix }) => {
        if (suffix) return { contents: sources.get(path), loader: "text" };
        const source = await bundleScript(path, { minify, plugins: [withoutBinary] });
        const hash = createHash("sha256").update(source).digest("hex").slice(0, 8);
        const file = `puffin-trees.${partName(relative(projectFolder, path))}-file.${hash}.js`;
        sources.set(path, source);
        scripts.set(file, source);
        return {
          contents: `export default { file: "${file}", source: () => import("worker-text:") };`,
        };
      });
    },
  };
}

/** A worker is handed the page's compiled module, so it needs no copy of its own. */
const withoutBinary: Plugin = {
  name: "without-binary",
  setup(builder) {
    builder.onLoad({ filter: /generated[\\/]binary\.ts$/ }, () => ({
      contents: "",
      loader: "text",
    }));
  },
};
