// A page on file:// or on another origin cannot fetch the script's text, and the Embed dialog
// needs it. So each script is one function that files itself away, and `toString` gives it back.

export const CONTENTS_FILE = "puffin-trees.contents.js";
export const LICENCES_FILE = "puffin-trees.licences.txt";

/** What running `CONTENTS_FILE` returns. */
export interface Contents {
  scripts: string[];
  /** The scripts that each lazy import needs, by its source: "data-sets-cities", for one. */
  parts: Record<string, string[]>;
  /** The text of the files that are not scripts. */
  others: Record<string, string>;
}

/**
 * Wraps a script. It does not run when it is loaded only to be read, nor when it is already on the
 * page, which is what makes including `puffin-trees.js` twice harmless.
 */
export function readable(name: string, code: string): string {
  return called(name, `function(){${code}\n}`);
}

export function called(name: string, body: string): string {
  const file = `(self.puffinTreesFiles??={})[${JSON.stringify(name)}]`;
  const keep = `const kept=${file}??=script;`;
  const run = `if(!kept.ran&&!self.document?.currentScript?.dataset.puffinRead){kept.ran=true;kept()}`;
  return `(script=>{${keep}${run}})(${body});\n`;
}
