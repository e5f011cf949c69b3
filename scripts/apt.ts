import { existsSync, readFileSync } from "node:fs";
import { run } from "../wasm/toolchain/commands";

/** Installs Debian packages if this is Debian and we are root, as in a container. Never asks. */
export async function installWithApt(packages: string[]): Promise<boolean> {
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  if (!/^ID=debian$/m.test(release) || process.getuid?.() !== 0) return false;
  console.error(`Installing Debian's ${packages.join(", ")}…`);
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  try {
    await run("apt-get", ["update", "-qq"], env);
    await run("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", ...packages], env);
    return true;
  } catch {
    // apt has said why, and the caller has another way or a message.
    return false;
  }
}
