/**
 * A classic script is decoded as its page is, so only ASCII means the same everywhere. An escape does
 * for a character in a string, a template, a pattern and a name alike; only `String.raw` can tell.
 * The bundlers' own options pass over tagged templates, which is where Lit keeps its text.
 */
export function inAscii(script: string): string {
  return script.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
