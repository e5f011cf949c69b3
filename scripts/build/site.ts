import { sitePages, siteScripts } from "../../web/site/pages";
import { inAscii } from "./ascii";
import { bundleScript } from "./bundle";
import type { Files } from "./output";
import { workers } from "./workers";

/** The site's own files, which expect `puffin-trees.js` and its parts beside them. */
export async function siteFiles(minify: boolean): Promise<Files> {
  const files = await sitePages();
  const scripts = new Map<string, string>();
  const plugins = [workers(scripts, minify)];
  for (const [name, entry] of Object.entries(siteScripts)) {
    scripts.set(name, await bundleScript(entry, { minify, plugins }));
  }
  for (const [name, code] of scripts) files.set(name, inAscii(code));
  return files;
}
