// npm test runs every stage, and `npm test -- node browser` only those.
import {
  buildWithCMake,
  type CMakeBuild,
  doctestOptions,
  jobs,
  nativeBuild,
  wasmBuild,
} from "../wasm/toolchain/cmake";
import { run } from "../wasm/toolchain/commands";
import { findToolchain } from "../wasm/toolchain/emscripten";
import { build, generateSources } from "./build/index";
import { ensureChromium } from "./chromium";
import { runStages, type Stages } from "./stages";

async function runDoctest(build: CMakeBuild): Promise<void> {
  const options = [...build.options, "-DPUFFIN_TESTS=ON", ...(await doctestOptions())];
  await buildWithCMake({ ...build, options }, "puffin_tests");
  const flags = ["--output-on-failure", "--no-tests=error", "--parallel", jobs];
  await run("ctest", ["--test-dir", build.folder, ...flags], build.env);
}

const stages: Stages = {
  async native(): Promise<void> {
    await runDoctest(await nativeBuild("sanitized", ["-DPUFFIN_SANITIZE=ON"]));
  },
  async wasm(): Promise<void> {
    await runDoctest(wasmBuild(await findToolchain()));
  },
  async node(): Promise<void> {
    await generateSources();
    await run("npx", ["vitest", "run", "--maxWorkers", jobs]);
  },
  async browser(): Promise<void> {
    await ensureChromium();
    await build();
    await run("npx", ["playwright", "test", "--workers", jobs]);
  },
};

await runStages(stages);
