import { copyFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { projectFolder } from "../../wasm/toolchain/commands";
import { bundle } from "./bundle";
import { dist, writeFiles } from "./output";

export const LIBRARIES = { index: "wasm/src/index.ts", table: "web/data/table/index.ts" };

/** Each is one file that imports nothing, with a source map, for `import` and again for `require`. */
export async function buildLibraries(): Promise<void> {
  const files = new Map<string, string>();
  for (const [name, entry] of Object.entries(LIBRARIES)) {
    for (const [format, path] of [
      ["esm", `esm/${name}.js`],
      ["cjs", `cjs/${name}.cjs`],
    ] as const) {
      const { outputFiles } = await bundle({
        entryPoints: [entry],
        outfile: join(dist, path),
        format,
        minify: true,
        keepNames: true,
        // Node prints the line that an uncaught error came from.
        lineLimit: 400,
        sourcemap: true,
        // The package has room for the sources once. The other map still names files and lines.
        sourcesContent: format === "esm",
      });
      for (const file of outputFiles) files.set(relative(dist, file.path), file.text);
    }
  }
  await writeFiles(dist, files);
  await copyFile(join(projectFolder, "wasm/generated/puffin.wasm"), join(dist, "puffin.wasm"));
}
