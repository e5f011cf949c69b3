// npm run lint runs every check, and `npm run lint -- biome types` only those.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { glob } from "tinyglobby";
import { configure, jobs, nativeBuild } from "../wasm/toolchain/cmake";
import { findProgram, projectFolder, run, SetupError } from "../wasm/toolchain/commands";
import { installWithApt } from "./apt";
import { generateSources } from "./build/index";
import { kindTestFaults } from "./kind-tests";
import { circleFaults, layerFaults } from "./layers";
import { runStages } from "./stages";

const find = (...patterns: string[]): Promise<string[]> => glob(patterns, { cwd: projectFolder });

/** Version 14 where there is a choice, as each version formats and warns a little differently. */
async function clangTool(name: string, debianPackage = name): Promise<string> {
  const locate = (): string | undefined => findProgram(`${name}-14`, name);
  const found = locate() ?? ((await installWithApt([debianPackage])) && locate());
  if (!found) throw new SetupError(`Install ${debianPackage}, version 14 if you can.`);
  return found;
}

await runStages({
  async biome(): Promise<void> {
    await run("npx", ["biome", "ci", "--error-on-warnings"]);
  },
  async layers(): Promise<void> {
    const sources = new Map<string, string>();
    for (const path of await find("core/**/*.{hpp,cpp}", "{wasm/src,web}/**/*.ts")) {
      sources.set(path, await readFile(join(projectFolder, path), "utf8"));
    }
    const faults = [
      ...[...sources].flatMap(([path, text]) => layerFaults(path, text)),
      ...[...sources].flatMap(([path, text]) => kindTestFaults(path, text)),
      ...circleFaults(new Map([...sources].filter(([path]) => path.endsWith(".ts")))),
    ];
    if (faults.length > 0) throw new SetupError(faults.join("\n"));
  },
  async "clang-format"(): Promise<void> {
    const files = await find("{core,wasm,tests}/**/*.{hpp,cpp}");
    await run(await clangTool("clang-format"), ["--dry-run", "--Werror", ...files]);
  },
  async types(): Promise<void> {
    await generateSources();
    await run("npx", ["tsc"]);
  },
  async "clang-tidy"(): Promise<void> {
    const build = await nativeBuild("tidy", ["-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]);
    await configure(build);
    const runner = await clangTool("run-clang-tidy", "clang-tidy");
    await run(runner, ["-quiet", "-p", build.folder, "-j", jobs]);
  },
});
