import { expect, test } from "../support";
import { Explorer } from "./explorer-page";

const SCENE = { data: { shape: "even", count: 5000 }, query: [0.4, 0.6] };

/** An explorer at the step before the search's first question. */
async function beforeQuestion(page, mount) {
  const explorer = await Explorer.open(page, mount, `scene='${JSON.stringify(SCENE)}'`);
  await explorer.root.evaluate(async (element) => {
    const { questions } = (await element.result()).runs[0].search;
    element.change({ step: questions[0] - 1 });
    await element.ready;
    element.picture();
  });
  return explorer;
}

const circleWidth = (explorer) =>
  explorer.find(".figure.radius").evaluate((path) => path.getBBox().width);

async function centerOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a step is framed with a map, and the result is whole with a close-up", async ({
  page,
  mount,
}) => {
  const explorer = await beforeQuestion(page, mount);
  await expect(explorer.find(".inset")).toHaveAttribute("data-kind", "map");
  expect(await circleWidth(explorer)).toBeGreaterThan(50);
  expect((await explorer.read("scene")).view).toBeNull();

  await explorer.press("Step forward");
  await expect(explorer.find(".figure.judged")).toHaveCount(1);
  await expect(explorer.find(".names")).toContainText(/bound 0\.\d+radius 0\.\d+/);

  await explorer.root.evaluate((element) => element.change({ step: null }));
  await expect(explorer.find(".inset")).toHaveAttribute("data-kind", "close-up");
  await expect(explorer.find(".near-neighbor")).toHaveCount(3);
  await expect.poll(() => circleWidth(explorer)).toBeLessThan(20);

  await page.mouse.click(...(await centerOf(explorer.find(".inset .card"))));
  await expect.poll(() => circleWidth(explorer)).toBeGreaterThan(200);
  expect(await explorer.read("scene")).toMatchObject({ query: SCENE.query, edits: [] });
});

test("the reader's zoom wins until it is handed back", async ({ page, mount }) => {
  const explorer = await beforeQuestion(page, mount);
  const framed = await circleWidth(explorer);
  await explorer.find(".space").hover();
  await explorer.press("Zoom out");
  await expect.poll(() => circleWidth(explorer)).toBeCloseTo(framed / 2, 0);
  const ticks = await explorer.find(".axes").textContent();
  for (const name of ["Step forward", "Step back"]) {
    for (let step = 0; step < 6; step++) await explorer.press(name);
    await explorer.root.evaluate((element) => element.ready.then(() => element.picture()));
    expect(await explorer.find(".axes").textContent()).toBe(ticks);
  }
  await explorer.press("Follow the steps");
  await expect.poll(() => circleWidth(explorer)).toBeCloseTo(framed, 0);
});

test("the view keeps still under a drag, and the query lands where it is dropped", async ({
  page,
  mount,
}) => {
  const explorer = await beforeQuestion(page, mount);
  const ticks = await explorer.find(".axes").textContent();
  const target = await explorer.spot(0.41, 0.59);
  await page.mouse.move(...(await centerOf(explorer.find(".knob"))));
  await page.mouse.down();
  await page.mouse.move(...target, { steps: 4 });
  expect((await explorer.read("scene")).step).toBeNull();
  expect(await explorer.find(".axes").textContent()).toBe(ticks);
  await page.mouse.up();
  await explorer.expectQueryNear([0.41, 0.59], 0.001);
  await expect(explorer.find(".inset")).toHaveAttribute("data-kind", "close-up");
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`the circle shrinks to its true size, when reduced motion is set to ${reducedMotion}`, async ({
    page,
    mount,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const explorer = await Explorer.open(page, mount);
    const { first, settled, radii } = await explorer.root.evaluate(async (element) => {
      element.change({ step: 0 });
      const { steps } = (await element.result()).runs[0].search;
      const at = steps.findLastIndex(({ kind, rank }) => kind === "examine" && rank >= 0);
      const width = () => element.shadowRoot.querySelector(".figure.radius").getBBox().width;
      element.change({ step: at });
      await element.ready;
      element.picture();
      const before = width();
      element.change({ step: at + 1 });
      await element.ready;
      const first = width() / before;
      element.picture();
      const earlier = steps.slice(0, at).findLast((step) => "radius" in step);
      return { first, settled: width() / before, radii: steps[at].radius / earlier.radius };
    });
    expect(radii).toBeLessThan(0.9);
    expect(settled).toBeCloseTo(radii, 2);
    expect(first).toBeCloseTo(reducedMotion === "reduce" ? radii : 1, 2);
  });
}

test("the frame fits the data in a pane of any shape", async ({ page, mount }) => {
  const explorer = await Explorer.open(page, mount, 'data="algs4" controls="none"');
  const { x, y, width, height } = await explorer.find(".axes rect").boundingBox();
  const [low, high] = [await explorer.spot(0, 0), await explorer.spot(1, 1)];
  const gaps = [low[0] - x, low[1] - y - height, high[0] - x - width, high[1] - y];
  expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(2.5);
});

test("a search among a few points closes in on a phone, and keeps still on a wide page", async ({
  page,
  mount,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const explorer = await Explorer.open(page, mount, 'index="kd" k="1" query="4.8,6.2"');
  await explorer.root.evaluate(async (element) => {
    element.change({ step: 0 });
    element.change({ step: (await element.result()).runs[0].search.questions.at(-1) });
  });
  await expect(explorer.find(".figure.bound")).toHaveCount(1);
  await expect(explorer.find(".inset .card")).toHaveCount(0);
  await page.setViewportSize({ width: 375, height: 667 });
  await expect(explorer.find(".inset")).toHaveAttribute("data-kind", "map");
});

test("brute force draws no cell, and keeps the whole in view", async ({ page, mount }) => {
  const explorer = await Explorer.open(page, mount, 'data="penguins" index="brute" step="188"');
  await expect(explorer.find(".figure.measure")).toHaveCount(1);
  await expect(explorer.find(".figure.box")).toHaveCount(0);
  await expect(explorer.find(".inset[data-kind=map]")).toHaveCount(0);
});

test("the query's side of a cut is tinted even where it has no child", async ({ page, mount }) => {
  const explorer = await Explorer.open(page, mount, 'data="algs4" index="point-kd" step="0"');
  await explorer.root.evaluate(async (element) => {
    const { steps } = (await element.result()).runs[0].search;
    const atD = steps.findIndex(({ kind, id }) => kind === "examine" && id === 3);
    element.change({ step: atD + 2 });
  });
  await expect(explorer.find(".sentence")).toContainText("is empty");
  await expect(explorer.find(".figure.chosen")).toHaveCount(1);
});

test("a name keeps its case at the start of a sentence", async ({ page, mount }) => {
  const explorer = await Explorer.open(page, mount, 'data="kelleher" index="brute" step="2"');
  await expect(explorer.find(".sentence")).toContainText("d1 is");
});
