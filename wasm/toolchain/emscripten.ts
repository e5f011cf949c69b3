import { existsSync } from "node:fs";
import { mkdir, symlink } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { cached } from "./cache";
import { type Environment, findProgram, output, SetupError } from "./commands";
import { condaEnvironment, findConda, npmPackage } from "./packages";

const pinnedVersion = "4.0.9";
const pinnedName = `emscripten-${pinnedVersion}`;
const binaryenVersion = 123;

const emsdkAdvice = `CMake, and an emsdk with Emscripten ${pinnedVersion} or later on PATH:
     ./emsdk install ${pinnedVersion} && ./emsdk activate ${pinnedVersion} && source ./emsdk_env.sh
     https://emscripten.org/docs/getting_started/downloads.html`;

export interface Toolchain {
  version: string;
  /** Variables under which `emcc`, `emcmake` and `cmake` work. */
  env: Environment;
}

/** The Emscripten on PATH if it suits, else the pinned one, which is installed when missing. */
export async function findToolchain(): Promise<Toolchain> {
  const version = await versionOnPath();
  const recent = version && version.localeCompare(pinnedVersion, "en", { numeric: true }) >= 0;
  if (recent && findProgram("cmake")) return toolchainOnPath(version);

  const cause = recent
    ? `Emscripten ${version} is on PATH, but CMake is not.`
    : version
      ? `The Emscripten on PATH is ${version}, which is too old.`
      : "No C++ to WebAssembly compiler was found.";
  const conda = findConda();
  if (!conda) {
    throw new SetupError(`${cause} Install one of these, then run the command again:

  1. micromamba, mamba or conda, except on Arm Linux. The build installs the rest into your cache folder.
     https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html

  2. ${emsdkAdvice}`);
  }
  const specs = [`emscripten=${pinnedVersion}`, "cmake", "ninja"];
  const folder = await condaEnvironment(conda, join(pinnedName, "env"), specs);
  if (folder) return pinnedToolchain(folder);
  throw new SetupError(`${cause} Installing Emscripten ${pinnedVersion} from conda-forge failed, as shown above.
It has none for Arm Linux. If that is the cause, or trying again does not help, install:

     ${emsdkAdvice}`);
}

async function versionOnPath(): Promise<string | undefined> {
  if (!findProgram("emcc")) return undefined;
  return (await output("emcc", ["-dumpversion"])).match(/\d+\.\d+\.\d+/)?.[0];
}

async function pinnedToolchain(folder: string): Promise<Toolchain> {
  const env = {
    PATH: pathWith(join(folder, "bin")),
    // These win over whatever an older emsdk has left in the shell.
    EM_CONFIG: join(folder, "lib", pinnedName, ".emscripten"),
    EM_BINARYEN_ROOT: await mendedBinaryen(folder, pinnedName),
    CMAKE_GENERATOR: "Ninja",
  };
  return { version: pinnedVersion, env };
}

async function toolchainOnPath(version: string): Promise<Toolchain> {
  const env: Environment = {};
  const binaryen = await output("em-config", ["BINARYEN_ROOT"]);
  const banner = await output(join(binaryen, "bin", "wasm-opt"), ["--version"]);
  if (Number(banner.match(/\d+/)?.[0]) < binaryenVersion) {
    env.EM_BINARYEN_ROOT = await mendedBinaryen(
      binaryen,
      join("on-path", encodeURIComponent(binaryen)),
    );
  }
  // To write types, emcc calls `tsc --outFile`. An emsdk has no tsc, and ours has no such option.
  const emscripten = await output("em-config", ["EMSCRIPTEN_ROOT"]);
  if (!existsSync(join(emscripten, "node_modules", "typescript"))) {
    env.PATH = pathWith(join(await npmPackage("typescript", "5.8.3"), "node_modules", ".bin"));
  }
  return { version, env };
}

/**
 * conda-forge's Emscripten comes with a Binaryen too old to link at -O3. npm has the right one,
 * except for a single program, which the old one still does well.
 */
async function mendedBinaryen(oldRoot: string, toolchainName: string): Promise<string> {
  const installed = await npmPackage("binaryen", `${binaryenVersion}.0.0`);
  return cached(join(toolchainName, "binaryen"), async (root) => {
    const link = (from: string, program: string): Promise<void> =>
      symlink(join(from, "bin", program), join(root, "bin", program));
    await mkdir(join(root, "bin"), { recursive: true });
    const programs = ["wasm-opt", "wasm-metadce", "wasm2js", "wasm-as", "wasm-dis", "wasm-merge"];
    for (const program of programs)
      await link(join(installed, "node_modules", "binaryen"), program);
    await link(oldRoot, "wasm-emscripten-finalize");
  });
}

function pathWith(folder: string): string {
  return `${folder}${delimiter}${process.env.PATH}`;
}
