// Merely naming `localStorage` throws in a sandboxed frame, and writing throws when it is full.
const PREFIX = "puffin-trees:";

/** Text is kept for the whole browser, or for one tab and its reloads. */
type Scope = "browser" | "tab";

function storage(scope: Scope): Storage {
  return scope === "tab" ? sessionStorage : localStorage;
}

/** The text stored under this key, or null if there is none or no storage. */
export function readStored(key: string, scope: Scope = "browser"): string | null {
  try {
    return storage(scope).getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Stores text, or removes it when given null. Returns whether that worked. */
export function writeStored(key: string, text: string | null, scope: Scope = "browser"): boolean {
  try {
    if (text === null) storage(scope).removeItem(PREFIX + key);
    else storage(scope).setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** The keys under which the browser holds text, of those that start like this. */
export function storedKeys(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
