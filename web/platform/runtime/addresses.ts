// The global marks our classic script. In someone's bundle, the running script is theirs.
const ownAddress =
  "puffinTreesFiles" in globalThis
    ? (globalThis.document?.currentScript as HTMLScriptElement | null)?.src
    : undefined;

export const SCRIPT_FILE = "puffin-trees.js";
export const FULL_PAGE_FILE = "puffin-trees.html";

/** The address of a file beside the script, or null in a bundle or a self-contained page. */
export function besideScript(file: string): URL | null {
  return ownAddress && /^(https?|file):/.test(ownAddress) ? new URL(file, ownAddress) : null;
}

/**
 * The page beside the script that shows one element, alone. Its parameters are the element's
 * attributes, with `exercise` or `experiment` for the name of one of those.
 */
export function fullPageUrl(parameters: Record<string, string> = {}): string | null {
  const page = besideScript(FULL_PAGE_FILE);
  return page && withParameters(page.href, parameters);
}

/** Servers refuse a long query. A hash may be any length, but some blogs overwrite it. */
export function withParameters(page: string, parameters: Record<string, string>): string {
  const text = new URLSearchParams(parameters).toString();
  return text ? `${page}${text.length <= 4000 ? "?" : "#"}${text}` : page;
}
