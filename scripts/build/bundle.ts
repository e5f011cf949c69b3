import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { type BuildOptions, type BuildResult, build, type Plugin } from "esbuild";
import { projectFolder } from "../../wasm/toolchain/commands";

export type Bundle = BuildResult<{ write: false; metafile: true }>;

/** Every file that has gone into a bundle, for the licence notices. */
export const bundledSources = new Set<string>();

export async function bundle(options: BuildOptions): Promise<Bundle> {
  const result = await build({
    absWorkingDir: projectFolder,
    bundle: true,
    target: "es2022",
    legalComments: "none",
    logLevel: "warning",
    ...options,
    plugins: [...(options.plugins ?? []), rawText],
    write: false,
    metafile: true,
  });
  for (const { inputs } of Object.values(result.metafile.outputs)) {
    for (const [path, input] of Object.entries(inputs)) {
      // A module that a package turns off for browsers is listed, though none of it is bundled.
      if (input.bytesInOutput > 0 && !path.startsWith("(disabled):")) bundledSources.add(path);
    }
  }
  return result;
}

/** One entry and all that it imports, as the text of one script, classic unless told otherwise. */
export async function bundleScript(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await bundle({ entryPoints: [entry], format: "iife", ...options });
  return outputFiles[0].text;
}

/** `import text from "./file?raw"`, as Vitest has it. */
const rawText: Plugin = {
  name: "raw-text",
  setup(builder) {
    builder.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\?raw$/, "")),
      suffix: "?raw",
    }));
    builder.onLoad({ filter: /./ }, async ({ path, suffix }) =>
      suffix === "?raw" ? { contents: await readFile(path), loader: "text" } : undefined,
    );
  },
};
