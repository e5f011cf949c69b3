import { strToU8, zipSync } from "fflate";
import { readContents, readScript } from "./own-files";

/** The script and everything that lies beside it, as a ZIP file. */
export async function scriptArchive(): Promise<Blob> {
  const { scripts, others } = await readContents();
  const texts = await Promise.all(scripts.map(async (name) => [name, await readScript(name)]));
  const files = [...texts, ...Object.entries(others)].map(([name, text]) => [name, strToU8(text)]);
  const archive = zipSync(Object.fromEntries(files), { level: 3 });
  return new Blob([archive as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}
