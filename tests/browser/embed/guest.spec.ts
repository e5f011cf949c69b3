import { expect, htmlPage, test } from "../support";
import { answerOf, expectPenguins, PENGUINS, watchModules } from "./figures";

const looks = (locator) =>
  locator.evaluate((element) => {
    const { color, font, letterSpacing, textTransform, backgroundColor } =
      getComputedStyle(element);
    const { width, height } = element.getBoundingClientRect();
    return { color, font, letterSpacing, textTransform, backgroundColor, width, height };
  });

const canvasWidth = (explorer) =>
  explorer
    .locator("canvas:not([hidden])")
    .first()
    .evaluate((canvas) => canvas.clientWidth);

test("the host's styles do not get in, and ours do not get out", async ({
  page,
  server,
  mount,
}) => {
  const prose = '<button id="theirs" class="primary">Theirs</button>';
  await page.goto(server.add("plain.html", htmlPage(prose)));
  const theirs = await looks(page.locator("#theirs"));

  await mount(`${prose}<div>${PENGUINS}</div>`);
  const explorer = page.locator("puffin-explorer");
  await expectPenguins(explorer);
  expect(await looks(page.locator("#theirs"))).toEqual(theirs);

  const ours = () => Promise.all([explorer, explorer.getByRole("button").first()].map(looks));
  const before = await ours();
  await page.addStyleTag({
    content: `html { font-size: 62.5% } canvas, svg { display: none }
      * { color: red; font: italic 40px/3 serif; letter-spacing: 5px; text-transform: uppercase }
      button { padding: 40px; background: black }`,
  });
  expect(await ours()).toEqual(before);
});

test("it leaves the host's address, storage, scrolling and keys alone", async ({ page, mount }) => {
  await mount(`${PENGUINS}<div style="height: 4000px"></div>`);
  const explorer = page.locator("puffin-explorer");
  await expectPenguins(explorer);
  const state = () =>
    page.evaluate(() => [
      location.href,
      history.length,
      localStorage.length,
      sessionStorage.length,
    ]);
  const before = await state();
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");

  await explorer.evaluate((element) => element.setAttribute("k", "9"));
  await expectPenguins(explorer, [45, 17], 9);
  const scene = await explorer.evaluate((element) => element.scene);

  const scrolled = () => page.evaluate(() => scrollY);
  await explorer.locator("canvas:not([hidden])").first().hover({ force: true });
  await page.mouse.wheel(0, 100);
  await expect.poll(scrolled).toBe(100);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Space");
  await expect.poll(scrolled).toBeGreaterThan(500);
  expect(await explorer.evaluate((element) => element.scene)).toEqual(scene);
  expect(await state()).toEqual(before);
});

test("it follows its container's width, also from hidden and when scaled", async ({
  page,
  mount,
}) => {
  await mount(`<section hidden>${PENGUINS.replace(">", ' controls="none">')}</section>`);
  const explorer = page.locator("puffin-explorer");
  const restyle = (css) =>
    page.locator("section").evaluate((slide, css) => {
      slide.hidden = false;
      slide.style.cssText = css;
    }, css);

  for (const width of [300, 700]) {
    await restyle(`width: ${width}px`);
    await expectPenguins(explorer);
    await expect.poll(() => canvasWidth(explorer)).toBeGreaterThan(width * 0.7);
    expect(await explorer.evaluate((element) => element.scrollWidth)).toBe(width);
  }

  // The same drag across the figure must move the query as far at half the size.
  const queryAfterDrag = async (scale) => {
    await restyle(`width: 700px; transform: scale(${scale})`);
    await explorer.evaluate((element) => element.change({ query: [45, 17] }));
    await expectPenguins(explorer);
    const handle = explorer.getByLabel(/^The query/).locator(".knob");
    // The cross that is drawn over the knob is part of the same handle.
    await handle.hover({ force: true });
    const { x, y, width, height } = await handle.boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 120 * scale, y + height / 2, { steps: 3 });
    await page.mouse.up();
    await answerOf(explorer);
    return explorer.evaluate((element) => element.scene.query[0]);
  };
  const whole = await queryAfterDrag(1);
  expect(whole).toBeGreaterThan(47);
  expect(Math.abs((await queryAfterDrag(0.5)) - whole)).toBeLessThan(0.25);
});

test("CSS properties theme it", async ({ page, mount }) => {
  await mount(
    `<div style="--puffin-paper: rgb(1, 2, 3); --puffin-ink: rgb(250, 251, 252)">${PENGUINS}</div>`,
  );
  expect(await looks(page.locator("puffin-explorer"))).toMatchObject({
    backgroundColor: "rgb(1, 2, 3)",
    color: "rgb(250, 251, 252)",
  });
});

test("twenty share one module and start when near, with the script included twice", async ({
  page,
  mount,
}) => {
  await page.addInitScript(watchModules);
  await mount(`${PENGUINS.repeat(20)}<script src="puffin-trees.js"></script>`);
  const explorers = await page.locator("puffin-explorer").all();
  await expectPenguins(explorers[0]);
  const started = () =>
    page
      .locator("puffin-explorer")
      .evaluateAll((all) => all.filter((one) => one.neighbors.length).length);
  expect(await started()).toBeLessThan(6);

  for (const explorer of explorers) await expectPenguins(explorer);
  expect(await page.evaluate(() => window.memories.length)).toBe(1);
});

test("it keeps its scene when it is moved, or removed and put back", async ({ page, mount }) => {
  await mount(`${PENGUINS}<aside></aside>`);
  const explorer = page.locator("puffin-explorer");
  await explorer.evaluate(async (element) => {
    await element.ready;
    element.change({ query: [39, 19] });
    document.querySelector("aside").append(element);
  });
  await expectPenguins(explorer, [39, 19]);
  await explorer.evaluate(async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
  });
  await expectPenguins(explorer, [39, 19]);
});

for (const [attributes, cause] of [
  ['k="many"', /\bk\b/],
  ['index="octree"', /index.*point-kd/s],
  ['data="pelicans"', /pelicans/],
  ['controls="tree knobs"', /knobs/],
  ['data="penguins" x="wingspan"', /wingspan/],
  ['src="missing.csv"', /missing\.csv.*404/s],
]) {
  test(`${attributes} shows its cause in the element`, async ({ page, mount }) => {
    await mount(`<puffin-explorer ${attributes}></puffin-explorer>`);
    await expect(page.locator("puffin-explorer").getByRole("alert")).toContainText(cause);
  });
}
