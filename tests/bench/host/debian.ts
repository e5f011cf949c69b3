import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { glob } from "tinyglobby";
import { cached } from "../../../wasm/toolchain/cache";
import { findProgram } from "../../../wasm/toolchain/commands";

/** A Debian package, unpacked in the cache and not installed, so that it needs no root. */
export function debianPackage(name: string) {
  return cached(join("bench", name), async (folder) => {
    if (!findProgram("apt-get")) throw new Error(`Debian's ${name} is fetched with apt-get`);
    await mkdir(folder, { recursive: true });
    await execa("apt-get", ["download", name], { cwd: folder });
    const [archive] = await glob("*.deb", { cwd: folder, absolute: true });
    await execa("dpkg-deb", ["--extract", archive, folder]);
    await execa("dpkg-deb", ["--control", archive, join(folder, "DEBIAN")]);
    await rm(archive);
  });
}
