import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { check, lock } from "proper-lockfile";

export const cacheFolder = envPaths("puffin-trees", { suffix: "" }).cache;

const lockOptions = { realpath: false, stale: 60_000 };

/**
 * A folder in the user's cache, filled by `fill` the first time that anyone asks for it.
 * Checkouts that ask at once take turns, and an interrupted attempt starts again from nothing.
 */
export async function cached(
  name: string,
  fill: (folder: string) => Promise<void>,
): Promise<string> {
  const folder = join(cacheFolder, name);
  const finished = join(folder, ".finished");
  if (existsSync(finished)) return folder;

  await mkdir(dirname(folder), { recursive: true });
  if (await check(folder, lockOptions)) console.error(`Waiting for another build of ${folder}…`);
  const retries = { retries: 7200, factor: 1, minTimeout: 1000 };
  const release = await lock(folder, { ...lockOptions, retries });
  try {
    if (!existsSync(finished)) {
      await rm(folder, { recursive: true, force: true });
      await fill(folder);
      await writeFile(finished, "");
    }
    return folder;
  } finally {
    await release();
  }
}
