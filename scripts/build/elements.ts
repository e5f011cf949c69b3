import { basename, join } from "node:path";
import type { Plugin } from "esbuild";
import { bundle } from "./bundle";
import { dist, writeFiles } from "./output";
import { partName, workers } from "./workers";

export const elementsFolder = join(dist, "esm", "elements");

/** Writes `puffin-trees/elements` as ES modules, and returns the workers' scripts by file name. */
export async function buildElements(minify: boolean): Promise<Map<string, string>> {
  const workerScripts = new Map<string, string>();
  const { outputFiles, metafile } = await bundle({
    entryPoints: { index: "web/elements/index.ts" },
    outdir: elementsFolder,
    format: "esm",
    splitting: true,
    // Names stay, for those who debug their own bundle.
    minifyWhitespace: minify,
    plugins: [sharedLibrary, workers(workerScripts, minify)],
  });

  const entries = new Map(
    Object.entries(metafile.outputs).map(([path, { entryPoint }]) => [basename(path), entryPoint]),
  );
  // Without a name, a bundler calls each part by a number.
  const named = (code: string): string =>
    code.replace(/\bimport\("\.\/([^"]+)"\)/g, (call, file: string) => {
      const entry = entries.get(file);
      return entry ? `import(/* webpackChunkName: "${partName(entry)}" */ "./${file}")` : call;
    });
  const files = new Map(outputFiles.map(({ path, text }) => [basename(path), named(text)]));
  files.set("server.js", "// A server has no elements to define.\nexport {};\n");
  files.set(
    "../../cjs/elements.cjs",
    'if (globalThis.customElements) import("../esm/elements/index.js");\n',
  );
  await writeFiles(elementsFolder, files);
  return workerScripts;
}

/** A program that imports both the elements and the library gets one WebAssembly module. */
const sharedLibrary: Plugin = {
  name: "shared-library",
  setup(builder) {
    builder.onResolve({ filter: /^puffin-trees$/ }, () => ({
      path: "../index.js",
      external: true,
    }));
  },
};
