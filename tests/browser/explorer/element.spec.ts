import { readFileSync } from "node:fs";
import { expect, test } from "../support";
import { Explorer, ids } from "./explorer-page";

const [header, ...penguins] = readFileSync("web/data/files/penguins.csv", "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(","));

function scan(x, y, query, k) {
  const [across, up] = [header.indexOf(x), header.indexOf(y)];
  return penguins
    .map((row, id) => ({
      id,
      square: row[across] ? (row[across] - query[0]) ** 2 + (row[up] - query[1]) ** 2 : Infinity,
    }))
    .sort((a, b) => a.square - b.square)
    .slice(0, k)
    .map(({ id }) => id);
}

test("attributes are live, and neighbours are the table's rows", async ({ page, mount }) => {
  const explorer = await Explorer.open(
    page,
    mount,
    'data="penguins" index="kd" k="4" query="45,17"',
  );
  const found = async () => ids(await explorer.read("neighbors"));
  expect(await found()).toEqual(scan("bill_length_mm", "bill_depth_mm", [45, 17], 4));
  for (const index of ["point-kd", "ball", "brute"]) {
    await explorer.set({
      index,
      x: "flipper_length_mm",
      y: "body_mass_g",
      query: "200.3, 4010",
      k: "7",
    });
    expect(await found()).toEqual(scan("flipper_length_mm", "body_mass_g", [200.3, 4010], 7));
  }
  await explorer.set({ k: null, target: "island", scale: "standard", alpha: "2" });
  expect(await explorer.read("scene")).toMatchObject({
    k: 5,
    scale: "standard",
    index: { alpha: 2 },
  });
  await expect(explorer.find(".legend")).toContainText("Torgersen");
});

test("the scene reads back, can be written, and is announced once it is drawn", async ({
  page,
  mount,
}) => {
  const explorer = await Explorer.open(page, mount);
  const seen = await explorer.root.evaluate(async (element) => {
    const heard = [];
    document.addEventListener("scenechange", ({ detail }) =>
      heard.push([detail.k, element.neighbors.length]),
    );
    const scene = element.scene;
    scene.k = 6;
    const untouched = element.scene.k;
    element.scene = JSON.parse(JSON.stringify(scene));
    await element.ready;
    element.change({ k: 2 });
    await element.ready;
    return { untouched, heard };
  });
  expect(seen).toEqual({
    untouched: 3,
    heard: [
      [6, 6],
      [2, 2],
    ],
  });
});

test("a table is read from src", async ({ page, mount, server }) => {
  server.add("t.csv", "id;a;b;c\n1;0,5;1;9\n2;;2;9\n3;4;4;0\n4;9;9;9\n");
  const explorer = await Explorer.open(page, mount, 'src="t.csv" x="a" y="b" k="1" query="4,3"');
  expect(await explorer.read("neighbors")).toEqual([{ id: 2, distance: 1 }]);
  await expect(explorer.find(".footnotes")).toContainText("1 row lacks a value");
});

test("what is wrong is named in place, until it is mended", async ({ page, mount }) => {
  const explorer = await Explorer.open(page, mount, 'data="penguins"');
  for (const [name, text, cause] of [
    ["k", "many", /k="many".*from 1 to 1000/],
    ["index", "oak", /index="oak".*point-kd, kd/],
    ["query", "1,two", /query="1,two"/],
    ["controls", "knob", /"knob" is not a control/],
    ["scene", "{oops", /scene="{oops"/],
    ["scene", "1.abc", /damaged/],
    ["x", "beak", /no column "beak".*bill_length_mm/],
    ["src", "gone.csv", /gone\.csv.*404/],
    ["data", "walruses", /"walruses"/],
  ]) {
    await explorer.set({ [name]: text });
    await expect(explorer.root.getByRole("alert")).toContainText(cause);
    await explorer.set({ [name]: null });
    await expect(explorer.root.getByRole("alert")).toHaveCount(0);
    await expect(explorer.find(".handle")).toBeVisible();
  }
});

test("a choice that cannot work leaves the scene as it was", async ({ page, mount }) => {
  const explorer = await Explorer.open(page, mount, 'controls="metric" query="0,0"');
  await explorer.field("Distance").selectOption("cosine");
  await expect(explorer.root.getByRole("alert")).toContainText(/zero/i);
  await expect(explorer.field("Distance")).toHaveValue("euclidean");
  await explorer.drag([0, 0], [3, 3]);
  await explorer.expectQueryNear([3, 3]);
});

test("controls go down to one draggable query", async ({ page, mount }) => {
  const explorer = await Explorer.open(page, mount, 'controls="none"');
  await expect(explorer.find("button, input, select, .tree")).toHaveCount(0);
  await explorer.drag([7.7, 3.4], [2, 8]);
  await explorer.expectQueryNear([2, 8]);
  await explorer.click(5.2, 5.9);
  expect((await explorer.read("scene")).edits).toEqual([]);
  await explorer.set({ controls: "k alpha tree" });
  await expect(explorer.find("input")).toHaveCount(2);
  await expect(explorer.find(".node")).toHaveCount(15);
});

test("it follows its container from hidden, and drags truly when scaled", async ({
  page,
  mount,
}) => {
  await mount(
    '<div style="display:none;width:900px;transform:scale(0.6);transform-origin:0 0"><puffin-explorer loading="eager"></puffin-explorer></div>',
  );
  const explorer = new Explorer(page);
  await explorer.read("ready");
  const box = page.locator("main > div");
  await box.evaluate(({ style }) => style.removeProperty("display"));
  await expect(explorer.find(".space .puffin")).toHaveCount(15);
  await explorer.drag([7.7, 3.4], [2, 8]);
  await explorer.expectQueryNear([2, 8]);
  await box.evaluate(({ style }) => style.setProperty("width", "400px"));
  await expect(explorer.find(".space > svg")).toHaveAttribute("viewBox", /^0 0 400 /);
});

test("it works again after being removed and put back", async ({ page, mount }) => {
  const explorer = await Explorer.open(page, mount);
  await explorer.click(9.5, 9);
  await explorer.root.evaluate(async (element) => {
    const parent = element.parentNode;
    element.remove();
    await new Promise(requestAnimationFrame);
    parent.append(element);
  });
  await expect(explorer.find(".space .puffin")).toHaveCount(16);
});

test("the theme repaints the canvases", async ({ page, mount }) => {
  const explorer = await Explorer.open(page, mount, 'data="penguins" theme="light"');
  const points = () => explorer.find("canvas.points").evaluate((canvas) => canvas.toDataURL());
  const light = await points();
  await explorer.set({ theme: "dark" });
  await expect.poll(points).not.toBe(light);
});

test("the wheel and the keys stay the host's, and Ctrl with the wheel zooms", async ({
  page,
  mount,
}) => {
  await mount('<puffin-explorer></puffin-explorer><div style="height:3000px"></div>');
  const explorer = new Explorer(page);
  await explorer.read("ready");
  await page.evaluate(() => {
    window.keys = [];
    addEventListener("keydown", ({ key }) => window.keys.push(key));
  });
  for (const key of ["ArrowRight", "Tab", "ArrowLeft", "n"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.keys)).toEqual(["ArrowRight", "Tab", "n"]);

  await page.mouse.move(...(await explorer.spot(5, 8)));
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await explorer.read("scene")).view).not.toBeNull();
  const { view } = await explorer.read("scene");
  await explorer.drag([5, 8], [6, 8]);
  const panned = await explorer.read("scene");
  expect(panned.view.x[0]).toBeCloseTo(view.x[0] - 1, 1);
  expect(panned.edits).toEqual([]);

  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect((await explorer.read("scene")).view).toEqual(panned.view);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a finger drags and taps, scrolls on the background, and two pinch", async ({
    page,
    mount,
  }) => {
    const { explorer, client } = await Explorer.openForTouch(page, mount);
    const swipe = async (...fingers) => {
      const ways = await Promise.all(
        fingers.map((ends) => Promise.all(ends.map((end) => explorer.spot(...end)))),
      );
      for (let part = 0; part <= 6; part++) {
        const touchPoints = ways.map(([[ax, ay], [bx, by]], id) => ({
          id,
          x: ax + ((bx - ax) * part) / 6,
          y: ay + ((by - ay) * part) / 6,
        }));
        await client.send("Input.dispatchTouchEvent", {
          type: part ? "touchMove" : "touchStart",
          touchPoints,
        });
      }
      await client.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipe([
      [7.7, 3.4],
      [9.3, 6],
    ]);
    await explorer.expectQueryNear([9.3, 6], 0.1);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.touchscreen.tap(...(await explorer.spot(1, 9)));
    await expect(explorer.find(".space .puffin")).toHaveCount(16);

    await swipe(
      [
        [4.6, 9.5],
        [3, 9.5],
      ],
      [
        [7.8, 9.5],
        [9.4, 9.5],
      ],
    );
    const { view, edits } = await explorer.read("scene");
    expect(view.x[1] - view.x[0]).toBeLessThan(8);
    expect(edits).toHaveLength(1);
    await explorer.press("Fit the data");
    await page.evaluate(() => scrollTo(0, 0));
    await swipe([
      [9, 0.5],
      [9, 8],
    ]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});
