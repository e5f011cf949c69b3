import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { subset } from "semver";
import { afterAll, expect, test, vi } from "vitest";

const read = (path) => JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8"));

test("every Node that the package accepts is accepted by its dependencies", () => {
  const { node } = read("package.json").engines;
  const refusing = Object.entries(read("package-lock.json").packages)
    .filter(([, { engines }]) => engines?.node && !subset(node, engines.node))
    .map(([path, { engines }]) => `${path} ${engines.node}`);
  expect(refusing).toEqual([]);
});

const folder = mkdtempSync(join(tmpdir(), "puffin-toolchain-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("a conda without the packages leads to the emsdk, and leaves doctest to CMake", async () => {
  writeFileSync(join(folder, "micromamba"), "#!/bin/sh\nexit 1\n");
  chmodSync(join(folder, "micromamba"), 0o755);
  for (const name of ["PATH", "HOME", "XDG_CACHE_HOME"]) vi.stubEnv(name, folder);
  const { findToolchain } = await import("../../wasm/toolchain/emscripten");
  const { doctestOptions } = await import("../../wasm/toolchain/cmake");
  await expect(findToolchain()).rejects.toThrow(/conda-forge failed.*emsdk install 4\.0\.9/s);
  expect(await doctestOptions()).toEqual([]);
  vi.unstubAllEnvs();
});
