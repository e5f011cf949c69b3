import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test, vi } from "vitest";

function freshLibrary() {
  vi.resetModules();
  return import("puffin-trees");
}

test("three calls of init at once all succeed, and a later one loses nothing", async () => {
  const { init, KdTree } = await freshLibrary();
  await Promise.all([init(), init(), init()]);
  const tree = KdTree.build([[1], [2]]);
  await init();
  expect(tree.query([2])).toEqual([{ id: 1, distance: 0 }]);
});

test("use before init says what to do", async () => {
  const { KdTree, KnnRegressor, distance, generate, load } = await freshLibrary();
  for (const use of [
    () => KdTree.build([[1]]),
    () => KnnRegressor.fit([[1]], [1]),
    () => distance([1], [2]),
    () => generate({ shape: "even", count: 1 }),
    () => load(new Uint8Array(8)),
  ]) {
    expect(use).toThrow("await init()");
  }
});

test("a compiled module starts a second copy without compiling", async () => {
  const first = await freshLibrary();
  await first.init();
  const second = await freshLibrary();
  await second.init(first.compiledModule());
  expect(second.compiledModule()).toBe(first.compiledModule());
  expect(second.load(first.KdTree.build([[1], [2]]).save()).size).toBe(2);
});

test("a failed start can be tried again", async () => {
  const { init, distance } = await freshLibrary();
  vi.spyOn(WebAssembly, "compile").mockRejectedValueOnce(new Error("blocked"));
  await expect(init()).rejects.toThrow("blocked");
  await init();
  expect(distance([0, 0], [3, 4])).toBe(5);
});

test("the bare module starts it where nothing may be compiled", async () => {
  const bytes = readFileSync(new URL("../../wasm/generated/puffin.wasm", import.meta.url));
  const module = new WebAssembly.Module(bytes);
  const barred = await freshLibrary();
  const compile = vi.spyOn(WebAssembly, "compile").mockRejectedValue(new Error("barred"));
  await barred.init(module).finally(() => compile.mockRestore());
  expect(barred.distance([0, 0], [3, 4])).toBe(5);

  const fromBytes = await freshLibrary();
  await expect(fromBytes.init("puffin.wasm")).rejects.toThrow("WebAssembly.Module");
  await fromBytes.init(bytes);
  expect(fromBytes.distance([0, 0], [3, 4])).toBe(5);
});

test("it needs no streams, as under jsdom, and no Symbol.dispose, as in Safari", async () => {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("../../wasm/src/index.ts", import.meta.url))],
    bundle: true,
    globalName: "library",
    write: false,
  });
  const program = `
    globalThis.Symbol = Object.assign((name) => Real(name), {
      for: Real.for, iterator: Real.iterator, toStringTag: Real.toStringTag,
    });
    ${outputFiles[0].text}
    library.init().then(() => {
      const tree = library.load(library.KdTree.build([[1], [5]]).save());
      const [{ id }] = tree.query([4]);
      tree[Symbol.for("Symbol.dispose")]();
      try { tree.size } catch ({ message }) { return [id, message, "undefined" in tree].join() }
    })`;
  expect(await runInNewContext(program, { atob, console, Real: Symbol })).toBe(
    "1,This index has been disposed.,false",
  );
});
