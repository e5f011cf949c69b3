import { parse, type Token, tokTypes } from "acorn";

/** What an example may import, by name. */
export type Packages = Record<string, object>;

const moduleUrl = (source: string): string => `data:text/javascript,${encodeURIComponent(source)}`;
let runs = 0;

/** The strings that name a module, last first. Throws a syntax error with its line and column. */
function specifiersIn(code: string): Token[] {
  const tokens: Token[] = [];
  parse(code, { ecmaVersion: "latest", sourceType: "module", onToken: tokens });
  const text = (at: number): string =>
    tokens[at] ? code.slice(tokens[at].start, tokens[at].end) : "";
  const isImported = (at: number): boolean =>
    ["from", "import"].includes(text(at - 1)) ||
    (text(at - 1) === "(" && text(at - 2) === "import");
  return tokens.filter(({ type }, at) => type === tokTypes.string && isImported(at)).reverse();
}

/** Runs an example as the ES module that it is, with this console. Rejects with what it throws. */
export async function runExample(
  code: string,
  packages: Packages,
  console: Pick<Console, "log">,
): Promise<void> {
  // A module made from text can be handed values only through a global.
  const given = `puffinExample${++runs}`;
  Object.assign(globalThis, { [given]: { packages, console } });
  const names = new Map<string, string>();
  let source = code;
  for (const { start, end } of specifiersIn(code)) {
    const name = code.slice(start + 1, end - 1);
    if (!Object.hasOwn(packages, name)) {
      throw new Error(
        `Only ${Object.keys(packages).join(" and ")} can be imported here, not ${name}.`,
      );
    }
    const exported = Object.keys(packages[name]).join();
    const url = moduleUrl(`export const {${exported}} = ${given}.packages["${name}"]`);
    names.set(url, name);
    source = `${source.slice(0, start)}"${url}"${source.slice(end)}`;
  }
  try {
    await import(/* @vite-ignore */ moduleUrl(`const { console } = ${given}; ${source}`));
  } catch (error) {
    // An import of a name that is not exported is reported with the module's address.
    if (error instanceof SyntaxError) {
      for (const [url, name] of names) error.message = error.message.replaceAll(url, name);
    }
    throw error;
  }
}
