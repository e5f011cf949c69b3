import { sitePages } from "../../web/site/pages";
import { bundleScript } from "./bundle";
import type { Files } from "./output";

/** The site's own files, which expect `puffin-trees.js` and its parts beside them. */
export async function siteFiles(minify: boolean): Promise<Files> {
  return new Map([
    ...(await sitePages()),
    ["site.js", await bundleScript("web/site/client.ts", { minify })],
  ]);
}
