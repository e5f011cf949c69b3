import { createHash } from "node:crypto";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { cached } from "../../../wasm/toolchain/cache";
import { projectFolder, run } from "../../../wasm/toolchain/commands";
import { findToolchain } from "../../../wasm/toolchain/emscripten";
import { condaEnvironment, findConda, npmPackage } from "../../../wasm/toolchain/packages";

const NANOFLANN = "1.6.1";

const npmPeers = {
  flatbush: "4.9.0",
  kdbush: "4.1.0",
  "d3-quadtree": "3.0.2",
  "static-kdtree": "1.0.2",
  "hnswlib-wasm": "0.8.2",
};

export const peerVersions = { nanoflann: NANOFLANN, ...npmPeers };

/** The `node_modules` folders that hold the JavaScript peers. */
export async function peerFolders() {
  const folders = [];
  // static-kdtree needs `buffer` in a browser.
  for (const [name, version] of Object.entries({ ...npmPeers, buffer: "6.0.3" })) {
    folders.push(join(await npmPackage(name, version), "node_modules"));
  }
  return folders;
}

/**
 * The core's flags, but optimised for speed alone. nanoflann has `throw` in it, so exceptions are
 * ignored instead of banned.
 */
const flags = [
  ...["-std=c++20", "-O3", "-DNDEBUG", "-msimd128", "-ffp-contract=off"],
  ...["-fignore-exceptions", "--no-entry", "-sALLOW_MEMORY_GROWTH", "-sSTACK_SIZE=256KB"],
];

export async function nanoflannModule() {
  const source = join(projectFolder, "tests/bench/peers/nanoflann.cpp");
  const { env, version } = await findToolchain();
  const hash = createHash("sha256").update(`${version} ${NANOFLANN} ${flags}`);
  const name = `nanoflann-${hash
    .update(await readFile(source))
    .digest("hex")
    .slice(0, 12)}`;
  const folder = await cached(join("bench", name), async (into) => {
    const conda = findConda();
    if (!conda) throw new Error("nanoflann is fetched with micromamba, mamba or conda");
    const specs = [`nanoflann=${NANOFLANN}`];
    const headers = join(await condaEnvironment(conda, `nanoflann-${NANOFLANN}`, specs), "include");
    await mkdir(into, { recursive: true });
    await run("em++", [...flags, "-I", headers, source, "-o", join(into, "peer.wasm")], env);
  });
  return readFile(join(folder, "peer.wasm"));
}
