// Plain JavaScript with no imports from npm: this is what runs first on a fresh clone.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync(new URL("../node_modules/.package-lock.json", import.meta.url))) {
  console.error("Installing the npm dependencies…");
  // An outer `npm pack --dry-run` or `npm install --global` hands its flags down to this command.
  const command = "npm ci --ignore-scripts --include=dev --no-dry-run --no-global --no-json";
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  process.exit(status ?? 1);
}
