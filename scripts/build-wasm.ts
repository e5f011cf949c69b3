import { buildWasm } from "../wasm/toolchain/build";
import { runScript } from "../wasm/toolchain/commands";

await runScript(buildWasm);
