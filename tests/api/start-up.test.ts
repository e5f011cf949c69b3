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
