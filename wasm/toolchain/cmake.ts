import { availableParallelism } from "node:os";
import { join } from "node:path";
import { type Environment, run } from "./commands";
import { condaEnvironment, findConda } from "./packages";

export interface CMakeBuild {
  folder: string;
  target: string;
  options: string[];
  /** `emcmake`, to build for WebAssembly. */
  wrapper?: string;
  env?: Environment;
}

export async function buildWithCMake(build: CMakeBuild): Promise<void> {
  const { folder, target, options, wrapper, env } = build;
  const configure = ["-S", ".", "-B", folder, ...options];
  await (wrapper ? run(wrapper, ["cmake", ...configure], env) : run("cmake", configure, env));
  const jobs = String(availableParallelism());
  await run("cmake", ["--build", folder, "--target", target, "--parallel", jobs], env);
}

/** Supplies doctest from conda-forge where it can; otherwise CMake finds or fetches it. */
export async function doctestOptions(): Promise<string[]> {
  const conda = findConda();
  if (!conda) return [];
  const folder = await condaEnvironment(conda, "doctest-2.5.2", ["doctest=2.5.2"]);
  return [`-DDOCTEST_INCLUDE_DIR=${join(folder, "include")}`];
}
