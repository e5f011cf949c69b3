import { ExecaError } from "execa";
import { cached } from "./cache";
import { findProgram, run } from "./commands";

export function findConda(): string | undefined {
  // The shell hooks of these tools define a function and a variable, and may leave PATH alone.
  const { MAMBA_EXE, CONDA_EXE } = process.env;
  return findProgram("micromamba", "mamba", "conda") ?? MAMBA_EXE ?? CONDA_EXE;
}

/** An environment in the cache that holds these packages from conda-forge, or null if conda fails. */
export function condaEnvironment(
  conda: string,
  name: string,
  specs: string[],
): Promise<string | null> {
  return cached(name, async (folder) => {
    console.error(`Installing ${specs.join(", ")} from conda-forge into ${folder}…`);
    const channel = ["--override-channels", "--channel", "conda-forge"];
    await run(conda, ["create", "--yes", "--prefix", folder, ...channel, ...specs]);
  }).catch((error) => {
    if (error instanceof ExecaError) return null;
    throw error;
  });
}

/** A folder in the cache whose `node_modules` holds this package. */
export function npmPackage(name: string, version: string): Promise<string> {
  return cached(`${name}-${version}`, async (folder) => {
    console.error(`Installing ${name} ${version} from npm into ${folder}…`);
    // An outer `npm pack --dry-run` or `npm install --global` hands its flags down to this command.
    const flags = ["--ignore-scripts", "--no-dry-run", "--no-global", "--no-json"];
    await run("npm", ["install", "--prefix", folder, ...flags, `${name}@${version}`]);
  });
}
