import { besideScript } from "../platform/runtime/addresses";

/** Whether an address works only on the computer that it was made on. */
export function isLocal(address: URL): boolean {
  const loopback = /^((.+\.)?localhost\.?|(127|0)(\.\d+){3}|\[::1?\]|\[::ffff:7f..:\w+\])$/;
  return !address.protocol.startsWith("http") || loopback.test(address.hostname);
}

/** The folder that this script is served from, if other people can reach it. */
export function publicFolder(): string | null {
  const folder = besideScript("./");
  return folder && !isLocal(folder) ? folder.href : null;
}

/**
 * The folder's address, with a final slash, from what someone typed: with or without "https://",
 * a path from their site's root, or the address of one of our files. Throws with the cause.
 */
export function readFolder(typed: string): string {
  const text = typed.trim();
  const isPath = /^\/(?!\/)/.test(text);
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(text);
  const whole = hasScheme ? text : `https://${isPath ? "site.example" : ""}${text}`;
  if (!URL.canParse(whole)) throw new TypeError(`"${text}" is not a web address.`);
  const address = new URL(whole);
  if (isLocal(address)) {
    throw new RangeError("Your readers cannot reach that address. Give one on the web.");
  }
  if (!hasScheme && !isPath && !/\w\.\w/.test(address.hostname)) {
    throw new TypeError("Give a whole address, or a path that starts with a slash.");
  }
  const path = address.pathname.replace(/\/(puffin-trees[^/]*\.(js|html)|index\.html)$|\/$/, "");
  return `${isPath ? "" : address.origin}${path}/`;
}
