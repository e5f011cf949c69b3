import { bundleScript } from "./bundle";
import { dist, writeFiles } from "./output";

export const LIBRARIES = { index: "wasm/src/index.ts", table: "web/table/index.ts" };

/** Each is one unminified file that imports nothing, for `import` and again for `require`. */
export async function buildLibraries(): Promise<void> {
  const files = new Map<string, string>();
  for (const [name, entry] of Object.entries(LIBRARIES)) {
    files.set(`esm/${name}.js`, await bundleScript(entry, { format: "esm" }));
    files.set(`cjs/${name}.cjs`, await bundleScript(entry, { format: "cjs" }));
  }
  await writeFiles(dist, files);
}
