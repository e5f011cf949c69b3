import { rendererBytes, show } from "../../bench/host/page";
import { expect, test } from "../support";
import { answerOf, watchModules } from "./figures";

/** Mounts figures ten at a time, and removes them once drawn or, every fourth time, while starting. */
function churn(page, markup, times) {
  return page.evaluate(
    async ([markup, times]) => {
      const holder = document.querySelector("main");
      for (let round = 0; round < times / 10; round++) {
        holder.innerHTML = markup.repeat(10);
        const drawn = Promise.all([...holder.children].map((element) => element.ready));
        await (round % 4 === 3 ? Promise.race([drawn, new Promise(setTimeout)]) : drawn);
        holder.replaceChildren();
      }
    },
    [markup, times],
  );
}

async function measure(page) {
  // Read before the collection: an index must be freed on removal, not left to the safety net.
  const module = await page.evaluate(() => window.memories[0].buffer.byteLength);
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await session.send("HeapProfiler.collectGarbage");
  }
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  return { module, heap: usedSize, nodes, listeners: jsEventListeners };
}

/** The page's typed arrays, after a collection. */
async function arrayBytes(page) {
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).backingStorageSize;
}

/** A point's two coordinates and its value, and where it is drawn. */
const arraysOf = (points) => points * 5 * 8;

for (const [tag, attributes, times] of [
  ["puffin-explorer", 'data="penguins"', 1000],
  ["puffin-exercise", 'name="prune-or-visit"', 200],
  ["puffin-experiment", 'name="regression"', 40],
]) {
  test(`mounting and removing ${times} of ${tag} does not grow memory`, async ({ page, mount }) => {
    test.slow();
    await page.addInitScript(watchModules);
    await mount("");
    const markup = `<${tag} ${attributes} loading="eager"></${tag}>`;
    await churn(page, markup, Math.max(10, times / 10));
    const before = await measure(page);
    await churn(page, markup, times);
    await expect.poll(() => page.workers().length).toBe(0);
    const after = await measure(page);

    expect(after.module).toBe(before.module);
    // One figure that stayed would hold more nodes and listeners than this.
    expect(after.nodes - before.nodes).toBeLessThan(50);
    expect(after.listeners - before.listeners).toBeLessThan(5);
    // The engine's compiled code settles slowly, which is all that this allows for.
    expect(after.heap - before.heap).toBeLessThan(2_000_000);
  });
}

test("removing a large figure ends its worker", async ({ page, mount }) => {
  await mount(
    `<puffin-explorer scene='{"data": {"shape": "even", "count": 400000}}'></puffin-explorer>`,
  );
  const explorer = page.locator("puffin-explorer");
  await answerOf(explorer);
  expect(page.workers()).toHaveLength(1);
  await explorer.evaluate((element) => element.remove());
  await expect.poll(() => page.workers().length).toBe(0);
});

test("thirty figures of the cities share three workers, and outlive one another", async ({
  page,
  mount,
}) => {
  test.slow();
  const figure = (_, at) =>
    `<puffin-explorer data="cities" k="${at + 1}" loading="eager"></puffin-explorer>`;
  await mount(Array.from({ length: 30 }, figure).join(""));
  const explorers = page.locator("puffin-explorer");
  const counts = () =>
    explorers.evaluateAll((all) =>
      Promise.all(all.map((each) => each.ready.then(() => each.neighbors.length))),
    );
  expect(await counts()).toEqual(Array.from({ length: 30 }, (_, at) => at + 1));
  expect(page.workers()).toHaveLength(3);

  await explorers.evaluateAll((all) => {
    for (const each of all.slice(0, -2)) each.remove();
    for (const each of all.slice(-2)) each.change({ k: 4, index: "ball" });
  });
  expect(await counts()).toEqual([4, 4]);
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(2);
  await explorers.evaluateAll((all) => all.map((each) => each.remove()));
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a removed figure that a script still holds keeps none of its points", async ({
  page,
  mount,
}) => {
  await mount(
    `<puffin-explorer scene='{"data": {"shape": "even", "count": 400000}}'></puffin-explorer>`,
  );
  const explorer = page.locator("puffin-explorer");
  await answerOf(explorer);
  const before = await arrayBytes(page);
  await explorer.evaluate((element) => {
    window.removed = element;
    element.remove();
  });
  // The browser may hold the removed panes a little longer, until its next frame.
  await expect
    .poll(async () => before - (await arrayBytes(page)))
    .toBeGreaterThan(arraysOf(400_000));
});

test("the largest generated scene keeps no spare copy of its numbers", async ({ page, mount }) => {
  test.slow();
  const data = { shape: "even", count: 2e6, dimensions: 16 };
  await mount("");
  const before = await rendererBytes(page.context().browser());
  await show(page, { data });
  const grown = (await rendererBytes(page.context().browser())) - before;
  // The page, the index and the room in which it was built have one each, and the rest is about one
  // and a half. Another copy would make it more than five.
  expect(grown / (data.count * data.dimensions * 8)).toBeLessThan(5);

  // The worker is lent the points again for another index.
  const [first, second] = await page.locator("puffin-explorer").evaluate(async (element) => {
    const { neighbors } = element;
    element.change({ index: "brute" });
    await element.ready;
    return [neighbors, element.neighbors];
  });
  expect(second).toEqual(first);
});
