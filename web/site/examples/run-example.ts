import inspect from "object-inspect";

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;
const LIBRARY_IMPORT = /^import\s*(\{[^}]*\})\s*from\s*["']puffin-trees["'];?/gm;

/** Runs an example from the manual, and returns the lines that it logs and any error. */
export async function runExample(code: string, library: object): Promise<string[]> {
  const lines: string[] = [];
  const log = (...values: unknown[]): void => {
    lines.push(
      values.map((value) => (typeof value === "string" ? value : inspect(value))).join(" "),
    );
  };
  try {
    const body = code.replace(LIBRARY_IMPORT, "const $1 = library;");
    await new AsyncFunction("library", "console", body)(library, { ...console, log });
  } catch (error) {
    lines.push(String(error));
  }
  return lines;
}
