import { clearProgress } from "../../../web/elements/exercise/progress";

/** Gives the tests a browser's storage that holds these items, and returns its contents. */
export function useStorage(items = {}) {
  const store = new Map<string, string>();
  globalThis.localStorage = {
    getItem: (key) => store.get(key) ?? null,
    setItem: (key, text) => void store.set(key, text),
    removeItem: (key) => void store.delete(key),
  } as Storage;
  clearProgress();
  for (const [key, text] of Object.entries<string>(items)) store.set(key, text);
  return store;
}
