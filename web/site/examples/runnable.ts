/** Whether a block of the manual is a whole program that needs nothing but the library. */
export function isRunnable(code: string): boolean {
  const imported = [...code.matchAll(/^(?:import|\}) .*"(.+)";$/gm)].map(([, name]) => name);
  return imported.length > 0 && imported.every((name) => /^puffin-trees(\/table)?$/.test(name));
}
