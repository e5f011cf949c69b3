import { sitePages, siteScripts } from "../../web/site/pages";
import { bundleScript } from "./bundle";
import type { Files } from "./output";
import { workers } from "./workers";

/** The site's own files, which expect `puffin-trees.js` and its parts beside them. */
export async function siteFiles(minify: boolean): Promise<Files> {
  const files = await sitePages();
  // These scripts carry their workers inside them, so the workers' own files are not kept.
  const plugins = [workers(new Map(), minify)];
  for (const [name, entry] of Object.entries(siteScripts)) {
    files.set(name, await bundleScript(entry, { minify, plugins }));
  }
  return files;
}
