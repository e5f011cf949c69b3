import { join } from "node:path";
import { runScript } from "../wasm/toolchain/commands";
import { build } from "./build/index";
import { dist } from "./build/output";
import { serveOptions, serveSite } from "./serve/command";

await runScript(async () => {
  const options = serveOptions();
  await build();
  await serveSite(join(dist, "site"), options);
});
