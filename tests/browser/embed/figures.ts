import { readFileSync } from "node:fs";
import { expect } from "../support";

export const PENGUINS = '<puffin-explorer data="penguins" k="5" query="45,17"></puffin-explorer>';

const bills = readFileSync(new URL("../../../web/data/files/penguins.csv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(",").slice(2, 4).map(Number));

/** The rows nearest to a bill, by a scan that shares nothing with the product. */
export function nearestPenguins([length, depth], k) {
  return bills
    .map(([x, y], id) => ({ id, squared: (x - length) ** 2 + (y - depth) ** 2 }))
    .sort((a, b) => a.squared - b.squared || a.id - b.id)
    .slice(0, k)
    .map(({ id }) => id);
}

export function answerOf(explorer) {
  return explorer.evaluate(async (element) => {
    element.scrollIntoView({ block: "nearest" });
    await element.ready;
    return element.neighbors.map(({ id }) => id);
  });
}

export async function expectPenguins(explorer, query = [45, 17], k = 5) {
  expect(await answerOf(explorer)).toEqual(nearestPenguins(query, k));
  await expect(explorer.locator("canvas:not([hidden])").first()).toBeVisible();
}

/** An init script that keeps every WebAssembly instance's memory in `window.memories`. */
export function watchModules() {
  window.memories = [];
  const keep = (instance) => {
    const exported = Object.values(instance.exports);
    window.memories.push(exported.find((each) => each instanceof WebAssembly.Memory));
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const result = await instantiate(...given);
    keep(result.instance ?? result);
    return result;
  };
}
