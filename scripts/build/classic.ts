import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Configuration, rspack, type Stats } from "@rspack/core";
import { version } from "../../package.json";
import { projectFolder, SetupError } from "../../wasm/toolchain/commands";
import { FULL_PAGE_FILE, SCRIPT_FILE } from "../../web/platform/runtime/addresses";
import {
  CONTENTS_FILE,
  type Contents,
  LICENCES_FILE,
  readable,
} from "../../web/share/embed/readable";
import { inAscii } from "./ascii";
import { bundleScript } from "./bundle";
import { elementsFolder } from "./elements";
import { licenceNotices } from "./licences";

const staging = join(projectFolder, "build", "classic");

/** Bundles the ES modules again into `puffin-trees.js` and the files that lie beside it. */
export async function classicFiles(
  workerScripts: Map<string, string>,
  minify: boolean,
): Promise<Map<string, string>> {
  const stats = await promisify<Configuration, Stats>(rspack)(configuration(minify));
  if (stats.hasErrors()) throw new SetupError(stats.toString("errors-only"));
  const { assets = [], namedChunkGroups = {} } = stats.toJson({ assets: true, chunkGroups: true });

  const scripts = new Map(workerScripts);
  for (const { name } of assets) scripts.set(name, await readFile(join(staging, name), "utf8"));
  scripts.set("puffin-trees.page.js", await bundleScript("web/share/embed/page.ts", { minify }));

  const contents: Contents = {
    scripts: [...scripts.keys(), CONTENTS_FILE],
    parts: Object.fromEntries(
      Object.entries(namedChunkGroups).map(([part, group]) => [
        part,
        (group.assets ?? []).map(({ name }) => name),
      ]),
    ),
    others: {
      [FULL_PAGE_FILE]: await readFile(join(projectFolder, "web/share/embed/page.html"), "utf8"),
      [LICENCES_FILE]: await licenceNotices(),
    },
  };
  scripts.set(CONTENTS_FILE, `return ${JSON.stringify(contents)}`);

  const banner = `/*! Puffin Trees ${version}, MIT licence. Notices and credits: ${LICENCES_FILE} */`;
  const files = new Map(Object.entries(contents.others));
  for (const [name, code] of scripts)
    files.set(name, inAscii(readable(name, `${banner}\n${code}`)));
  return files;
}

function configuration(minimize: boolean): Configuration {
  return {
    mode: "production",
    context: projectFolder,
    devtool: false,
    target: ["web", "es2022"],
    entry: ["./scripts/build/public-path.js", join(elementsFolder, "index.js")],
    output: {
      path: staging,
      clean: true,
      publicPath: "",
      filename: SCRIPT_FILE,
      chunkFilename: "puffin-trees.[name].[contenthash:8].js",
      chunkLoadingGlobal: "puffinTreesParts",
    },
    optimization: { minimize, splitChunks: { minSize: 4000 } },
    performance: false,
  };
}
