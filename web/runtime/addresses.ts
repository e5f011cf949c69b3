// Known only while a classic script first runs; a module or an inline script has no address.
const ownAddress = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;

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
