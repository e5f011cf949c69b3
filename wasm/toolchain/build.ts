import { createHash } from "node:crypto";
import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Zstd } from "@hpcc-js/wasm-zstd";
import { execa } from "execa";
import { glob } from "tinyglobby";
import { cached } from "./cache";
import { buildWithCMake, wasmBuild } from "./cmake";
import { projectFolder } from "./commands";
import { findToolchain, type Toolchain } from "./emscripten";

const sources = [
  "CMakeLists.txt",
  "cmake/**",
  "core/**",
  "wasm/CMakeLists.txt",
  "wasm/bindings/**",
  "wasm/toolchain/build.ts",
];

/** Compiles the core, unless the cache holds these very sources, and writes `wasm/generated/`. */
export async function buildWasm(): Promise<void> {
  const toolchain = await findToolchain();
  const built = await cached(join("builds", await fingerprint(toolchain)), (folder) =>
    compile(toolchain, folder),
  );
  const packed = await readFile(join(built, "puffin.wasm.zst"));
  await generate("puffin.js", withoutOwnAddress(await readFile(join(built, "puffin.mjs"), "utf8")));
  for (const name of ["puffin.d.ts", "layout.ts", "puffin.wasm"]) {
    await generate(name, await readFile(join(built, name)));
  }
  await generate("binary.ts", `export default "${packed.toString("base64")}" as string;\n`);
}

async function fingerprint({ version }: Toolchain): Promise<string> {
  const hash = createHash("sha256").update(version);
  const paths = await glob(sources, { cwd: projectFolder, ignore: ["**/*.md", "**/build/**"] });
  for (const path of paths.sort()) {
    hash.update(`\0${path}\0`).update(await readFile(join(projectFolder, path)));
  }
  return hash.digest("hex").slice(0, 20);
}

async function compile(toolchain: Toolchain, destination: string): Promise<void> {
  console.error(`Compiling the core to WebAssembly with Emscripten ${toolchain.version}…`);
  const build = wasmBuild(toolchain);
  await buildWithCMake(build, "puffin_wasm");
  for (const name of ["puffin.mjs", "puffin.d.ts", "puffin.wasm"]) {
    await cp(join(build.folder, "wasm", name), join(destination, name));
  }
  const layout = await execa(process.execPath, [join(build.folder, "wasm", "describe.cjs")]);
  await writeFile(join(destination, "layout.ts"), `${layout.stdout}\n`);
  // Most of the code comes twice, once for each precision, too far apart for gzip to notice.
  const binary = await readFile(join(build.folder, "wasm", "puffin.wasm"));
  await writeFile(join(destination, "puffin.wasm.zst"), (await Zstd.load()).compress(binary, 19));
}

/**
 * The glue looks for a .wasm file beside itself, though we always hand it the module. Left in,
 * that makes bundlers look for the file too, and `import.meta` breaks `require` and classic scripts.
 */
function withoutOwnAddress(glue: string): string {
  return glue
    .replace(/new URL\(["']puffin\.wasm["'],\s*import\.meta\.url\)\.href/, '"puffin.wasm"')
    .replaceAll("import.meta.url", "undefined");
}

async function generate(name: string, content: string | Uint8Array): Promise<void> {
  const folder = join(projectFolder, "wasm", "generated");
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, name), content);
}
