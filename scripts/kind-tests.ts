import { INDEX_KINDS } from "../web/scene/schema";

const NAME = `"(?:${INDEX_KINDS.join("|")})"`;
const KIND_TEST = new RegExp(`(?:[!=]==|\\bcase) ${NAME}|${NAME} [!=]==`, "g");
/** The kinds themselves, the stored format, and exercises that are about one tree in particular. */
const MAY_TEST = /^web\/(indexes|scene|elements\/exercise)\//;

/** Each place in this file that treats one kind of index apart, and so would mistake a new one. */
export function kindTestFaults(path: string, text: string): string[] {
  if (!path.startsWith("web/") || MAY_TEST.test(path)) return [];
  return [...text.matchAll(KIND_TEST)].map(
    ([test]) => `${path} tests an index's kind (${test}): ask its object in web/indexes/`,
  );
}
