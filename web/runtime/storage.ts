// Merely naming `localStorage` throws in a sandboxed frame, and writing throws when it is full.
const PREFIX = "puffin-trees:";

/** The text stored under this key, or null if there is none or no storage. */
export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Stores text, or removes it when given null. Returns whether that worked. */
export function writeStored(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}
