import { parseArgs } from "node:util";
import { runScript } from "../wasm/toolchain/commands";
import { build } from "./build/index";

const flag = { type: "boolean" } as const;
const { values } = parseArgs({ options: { quick: flag, "skip-site": flag } });
await runScript(() => build({ quick: values.quick, skipSite: values["skip-site"] }));
