import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { type Environment, findProgram, projectFolder, run, SetupError } from "./commands";
import { findToolchain, type Toolchain } from "./emscripten";
import { condaEnvironment, findConda } from "./packages";

export interface CMakeBuild {
  folder: string;
  options: string[];
  /** `emcmake`, to build for WebAssembly. */
  wrapper?: string;
  env?: Environment;
}

export const jobs = String(availableParallelism());

/** The module and its tests share this build, so the tests run the very code that ships. */
export function wasmBuild({ version, env }: Toolchain): CMakeBuild {
  const folder = join(projectFolder, "build", `wasm-${version}`);
  return { folder, options: ["-DCMAKE_BUILD_TYPE=Release"], wrapper: "emcmake", env };
}

export async function nativeBuild(name: string, options: string[]): Promise<CMakeBuild> {
  if (!process.env.CXX && !findProgram("c++", "g++", "clang++")) {
    throw new SetupError(
      "The tests need a native compiler. Install g++ 12 or clang++ 14, or later.",
    );
  }
  const folder = join(projectFolder, "build", name);
  if (findProgram("cmake")) return { folder, options };
  // The toolchain's CMake will do. It goes last on PATH, so that its linker is not picked too.
  const { env } = await findToolchain();
  const PATH = `${process.env.PATH}${delimiter}${env.PATH}`;
  return { folder, options, env: { ...env, PATH } };
}

export async function configure({ folder, options, wrapper, env }: CMakeBuild): Promise<void> {
  const args = ["-S", ".", "-B", folder, ...options];
  await (wrapper ? run(wrapper, ["cmake", ...args], env) : run("cmake", args, env));
}

export async function buildWithCMake(build: CMakeBuild, target: string): Promise<void> {
  await configure(build);
  await run("cmake", ["--build", build.folder, "--target", target, "--parallel", jobs], build.env);
}

/** Supplies doctest from conda-forge where it can; otherwise CMake finds or fetches it. */
export async function doctestOptions(): Promise<string[]> {
  const conda = findConda();
  const folder = conda && (await condaEnvironment(conda, "doctest-2.5.2", ["doctest=2.5.2"]));
  return folder ? [`-DDOCTEST_INCLUDE_DIR=${join(folder, "include")}`] : [];
}
