import { readdirSync, readFileSync } from "node:fs";

const ROOT = new URL("../../../", import.meta.url);

/** The text of a file, by its path from the top of the repository. */
export function readSource(path: string): string {
  return readFileSync(new URL(path, ROOT), "utf8");
}

/** The paths of a folder's Markdown files, in order. */
export function markdownFiles(folder: string): string[] {
  return readdirSync(new URL(folder, ROOT))
    .filter((name) => name.endsWith(".md"))
    .sort()
    .map((name) => `${folder}/${name}`);
}
