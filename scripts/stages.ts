import { runScript, SetupError } from "../wasm/toolchain/commands";

export type Stages = Record<string, () => Promise<void>>;

/** Runs the stages named on the command line, or all of them, and stops at the first that fails. */
export function runStages(stages: Stages): Promise<void> {
  return runScript(async () => {
    const all = Object.keys(stages);
    const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
    const unknown = chosen.find((name) => !all.includes(name));
    if (unknown)
      throw new SetupError(`There is no stage "${unknown}". Choose from ${all.join(", ")}.`);
    for (const name of chosen) {
      console.error(`\n=== ${name} ===`);
      const start = performance.now();
      await stages[name]();
      console.error(
        `=== ${name} passed in ${Math.round((performance.now() - start) / 1000)} s ===`,
      );
    }
  });
}
