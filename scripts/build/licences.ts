import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { glob } from "tinyglobby";
import { projectFolder, SetupError } from "../../wasm/toolchain/commands";
import { bundledSources } from "./bundle";

const read = (path: string): Promise<string> => readFile(join(projectFolder, path), "utf8");

/** Our licence, the data's credits, and the licence of each package that has been bundled. */
export async function licenceNotices(): Promise<string> {
  const sections = [
    ["Puffin Trees", await read("LICENSE")],
    ["Data", await read("web/data/README.md")],
    ["Compiled into the WebAssembly module", await read("wasm/toolchain/runtime-licences.txt")],
  ];
  const folders = [...bundledSources].flatMap(
    (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  for (const folder of [...new Set(folders)].sort()) {
    const { name, version, license, author } = JSON.parse(await read(join(folder, "package.json")));
    const [file] = await glob("licen[cs]e*", {
      cwd: join(projectFolder, folder),
      caseSensitiveMatch: false,
    });
    if (!file && !license) throw new SetupError(`${name} is bundled, but states no licence.`);
    // A package that ships no licence file has only its manifest to speak for it.
    const text = file
      ? await read(join(folder, file))
      : `${license} licence. Copyright ${author?.name ?? author ?? `the authors of ${name}`}.`;
    sections.push([`${name} ${version}`, text]);
  }
  return sections.map(([title, text]) => `===== ${title} =====\n\n${text.trim()}\n`).join("\n\n");
}
