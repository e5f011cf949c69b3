import { fileURLToPath } from "node:url";
import { ExecaError, execa } from "execa";
import which from "which";

export const projectFolder = fileURLToPath(new URL("../..", import.meta.url));

export type Environment = Record<string, string>;

/** A failure whose message tells the user what to do, so a stack trace would only hide it. */
export class SetupError extends Error {}

/** Progress goes to stderr, because stdout belongs to whatever called us, such as `npm pack`. */
export async function run(command: string, args: string[], env: Environment = {}): Promise<void> {
  await execa(command, args, { cwd: projectFolder, env, stdin: "inherit", stdout: 2, stderr: 2 });
}

export async function output(command: string, args: string[], env?: Environment): Promise<string> {
  return (await execa(command, args, { env })).stdout.trim();
}

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

/** Runs a script's main job, and reports an expected failure in a line or two. */
export async function runScript(job: () => Promise<unknown>): Promise<void> {
  try {
    await job();
  } catch (error) {
    if (error instanceof ExecaError) console.error(`\n${error.shortMessage}`);
    else if (error instanceof SetupError) console.error(`\n${error.message}`);
    else throw error;
    process.exit(1);
  }
}
