import { besideScript } from "../../platform/runtime/addresses";
import { CONTENTS_FILE, type Contents, called } from "./readable";

type Kept = Record<string, (() => unknown) | undefined>;

const kept = (): Kept => (globalThis as { puffinTreesFiles?: Kept }).puffinTreesFiles ?? {};

/** False in someone's bundle and in a self-contained page, which have no folder of our files. */
export function hasOwnFiles(): boolean {
  return besideScript(CONTENTS_FILE) !== null;
}

/** Loads a script without running it, unless the page has it already. */
async function keptFunction(name: string): Promise<() => unknown> {
  if (!kept()[name]) {
    const script = document.createElement("script");
    script.src = String(besideScript(name));
    script.dataset.puffinRead = "only";
    await new Promise((settle) => {
      script.onload = script.onerror = settle;
      document.head.append(script);
    });
    script.remove();
  }
  const found = kept()[name];
  if (!found) throw new Error(`The part ${name} could not be loaded from beside puffin-trees.js.`);
  return found;
}

export async function readContents(): Promise<Contents> {
  return (await keptFunction(CONTENTS_FILE))() as Contents;
}

/** The text of one of our scripts, exactly as it was built. */
export async function readScript(name: string): Promise<string> {
  return called(name, String(await keptFunction(name)));
}
