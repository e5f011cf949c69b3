import { createHash } from "node:crypto";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { cached } from "../../../wasm/toolchain/cache";
import { projectFolder, run } from "../../../wasm/toolchain/commands";
import { findToolchain } from "../../../wasm/toolchain/emscripten";
import { condaEnvironment, findConda, npmPackage } from "../../../wasm/toolchain/packages";
import { debianPackage } from "./debian";

const NANOFLANN = "1.6.1";
const HNSWLIB = "libhnswlib-dev";

const npmPeers = {
  flatbush: "4.9.0",
  kdbush: "4.1.0",
  "d3-quadtree": "3.0.2",
  "static-kdtree": "1.0.2",
};

/** Each release of Debian has one version of it. */
async function hnswlibVersion() {
  const control = await readFile(join(await debianPackage(HNSWLIB), "DEBIAN/control"), "utf8");
  return String(control.match(/^Version: ([\d.]+)/m)?.[1]);
}

export async function peerVersions() {
  return { nanoflann: NANOFLANN, hnswlib: await hnswlibVersion(), ...npmPeers };
}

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
 * The core's flags, but optimised for speed alone. The peers have `throw` in them, so exceptions are
 * ignored instead of banned.
 */
const flags = [
  ...["-std=c++20", "-O3", "-DNDEBUG", "-msimd128", "-ffp-contract=off"],
  ...["-fignore-exceptions", "--no-entry", "-sALLOW_MEMORY_GROWTH", "-sSTACK_SIZE=256KB"],
  "-sEXPORTED_FUNCTIONS=_malloc,_free",
];

export const shortHash = (content: string | Uint8Array) =>
  createHash("sha256").update(content).digest("hex").slice(0, 12);

async function compiled(peer: string, peerVersion: string, headers: () => Promise<string>) {
  const source = join(projectFolder, `tests/bench/peers/${peer}.cpp`);
  const { env, version } = await findToolchain();
  const hash = shortHash(`${version} ${peerVersion} ${flags} ${await readFile(source)}`);
  const folder = await cached(join("bench", `${peer}-${hash}`), async (into) => {
    await mkdir(into, { recursive: true });
    const files = ["-isystem", await headers(), source, "-o", join(into, "peer.wasm")];
    await run("em++", [...flags, ...files], env);
  });
  return readFile(join(folder, "peer.wasm"));
}

export const nanoflannModule = () =>
  compiled("nanoflann", NANOFLANN, async () => {
    const conda = findConda();
    if (!conda) throw new Error("nanoflann is fetched with micromamba, mamba or conda");
    const specs = [`nanoflann=${NANOFLANN}`];
    return join(await condaEnvironment(conda, `nanoflann-${NANOFLANN}`, specs), "include");
  });

export const hnswlibModule = async () =>
  compiled("hnswlib", await hnswlibVersion(), async () =>
    join(await debianPackage(HNSWLIB), "usr/include"),
  );
