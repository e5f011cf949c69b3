// Runs any command with the toolchain on PATH: npm run toolchain -- emcc --version
import { execa } from "execa";
import { runScript, SetupError } from "../wasm/toolchain/commands";
import { findToolchain } from "../wasm/toolchain/emscripten";

await runScript(async () => {
  const [command, ...args] = process.argv.slice(2);
  if (!command) throw new SetupError("Usage: npm run toolchain -- <command> [arguments]");
  const { env } = await findToolchain();
  await execa(command, args, { env, cwd: process.env.INIT_CWD, stdio: "inherit" });
});
