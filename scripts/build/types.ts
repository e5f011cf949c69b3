import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join, posix } from "node:path";
import { projectFolder, run, SetupError } from "../../wasm/toolchain/commands";
import { LIBRARIES } from "./libraries";
import { dist, writeFiles } from "./output";

const staging = join(projectFolder, "build", "types");
const ENTRIES = [...Object.values(LIBRARIES), "wasm/src/bare-module.ts", "web/elements/types.ts"];
const RELATIVE_IMPORT = /(\bfrom |\bimport ?\(?)"([^"]+)"/g;

/**
 * Writes the declarations that the entries reach, once for `import` and once for `require`.
 * Node's own resolution wants each import to name its file in full, which our sources do not.
 */
export async function buildTypes(): Promise<void> {
  await rm(staging, { recursive: true, force: true });
  await run("npx", ["tsc", "--project", "scripts/build/tsconfig.types.json"]);

  const files = new Map<string, string>();
  const reached = new Set(ENTRIES.map((entry) => entry.replace(/\.ts$/, "")));
  for (const module of reached) {
    const text = await readFile(join(staging, `${module}.d.ts`), "utf8");
    const withExtension = (extension: string): string =>
      text.replace(RELATIVE_IMPORT, (_, keyword: string, name: string) => {
        const folder = posix.dirname(module);
        const full = [name, `${name}/index`].find((each) =>
          existsSync(join(staging, folder, `${each}.d.ts`)),
        );
        if (!full)
          throw new SetupError(`The types of ${module} need ${name}, which is not shipped.`);
        reached.add(posix.join(folder, full));
        return `${keyword}"${full}.${extension}"`;
      });
    // `using` works with an index whatever `lib` the user has set.
    const lib = text.includes("Symbol.dispose")
      ? '/// <reference lib="esnext.disposable" />\n'
      : "";
    files.set(`${module}.d.ts`, lib + withExtension("js"));
    files.set(`${module}.d.cts`, lib + withExtension("cjs"));
  }
  await writeFiles(join(dist, "types"), files);
}
