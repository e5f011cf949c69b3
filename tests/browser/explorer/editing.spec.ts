import { expect, test } from "../support";
import { Explorer, ids } from "./explorer-page";

const editsOf = async (explorer) => (await explorer.read("scene")).edits;

test("a drag that starts on a city pans, and moves it only once it is selected", async ({
  page,
  mount,
}) => {
  const scene = { data: "cities", query: [-23.5, 64], view: { x: [-24, -20], y: [63, 65] } };
  const explorer = await Explorer.open(page, mount, `scene='${JSON.stringify(scene)}'`);
  const [nearest] = ids(await explorer.read("neighbors"));
  const city = await explorer.root.evaluate(
    async (element, row) =>
      (await element.points()).columns.slice(1).map(({ values }) => values[row]),
    nearest,
  );
  const beside = [city[0] + 0.5, city[1]];
  await explorer.drag(city, beside);
  expect((await explorer.read("scene")).view.x[0]).toBeCloseTo(-24.5, 1);
  expect(await editsOf(explorer)).toEqual([]);

  await explorer.click(...city);
  await explorer.drag(city, beside);
  await expect(explorer.find(".edited")).toContainText("Edited data: 1 moved.");
  await expect(explorer.find(".footnotes")).toContainText("with edits");
  await explorer.press("Reset");
  expect(await editsOf(explorer)).toEqual([]);
  await expect(explorer.find(".edited")).toHaveCount(0);
  await page.keyboard.press("Control+z");
  expect(await editsOf(explorer)).toHaveLength(1);
});

test("Reset goes back to the points that a page has made its own", async ({ page, mount }) => {
  const edits = [{ kind: "clear" }, { kind: "add", at: { speed: 5, strength: 5 } }];
  const explorer = await Explorer.open(page, mount, `scene='${JSON.stringify({ edits })}'`);
  await expect(explorer.find(".edited")).toHaveCount(0);
  await explorer.click(1, 9);
  await explorer.press("Reset");
  expect(await editsOf(explorer)).toEqual(edits);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 640 } });

  test("a swipe on a puffin scrolls, a hold picks it up, and a double tap is one", async ({
    page,
    mount,
  }) => {
    const { explorer, client } = await Explorer.openForTouch(page, mount);
    const touch = (type, at?) =>
      client.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: at ? [{ x: at[0], y: at[1] }] : [],
      });
    const slideUp = async ([x, y]) => {
      for (let part = 1; part <= 5; part++) await touch("touchMove", [x, y - 12 * part]);
      await touch("touchEnd");
    };
    // The page's clock is ours, so that a busy machine cannot turn a swipe into a hold.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);

    const pip = await explorer.spot(5.2, 5.9);
    await touch("touchStart", pip);
    await page.clock.runFor(600);
    await slideUp(pip);
    expect(await editsOf(explorer)).toMatchObject([{ kind: "move", row: 0 }]);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    const empty = await explorer.spot(1, 9);
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(...empty);
    expect(await editsOf(explorer)).toMatchObject([{ kind: "move" }, { kind: "add" }]);

    await touch("touchStart", empty);
    await slideUp(empty);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await page.clock.runFor(600);
    expect(await editsOf(explorer)).toHaveLength(2);
  });
});

test.describe("among the puffins", () => {
  let explorer: Explorer;
  test.beforeEach(async ({ page, mount }) => {
    explorer = await Explorer.open(page, mount);
  });

  test("a double click adds one, and does not flip it", async ({ page }) => {
    await page.mouse.dblclick(...(await explorer.spot(1, 9)));
    expect(await editsOf(explorer)).toMatchObject([{ kind: "add", label: "yes" }]);
  });

  test("a click uses the typed name, and any puffin can be renamed", async () => {
    await explorer.press("Edit puffins");
    await explorer.field("Name").fill("Zed");
    await explorer.click(1, 9);
    await expect(explorer.field("Name")).toHaveValue("");
    await explorer.root.getByRole("radio", { name: "Selects" }).check();
    await explorer.click(5.2, 5.9);
    await explorer.field("Its name").fill("Pippa");
    await explorer.field("Its name").press("Enter");
    expect(await editsOf(explorer)).toMatchObject([
      { kind: "add", name: "Zed" },
      { kind: "name", row: 0, name: "Pippa" },
    ]);
    await expect(explorer.find('.node[data-key="0"]')).toContainText("Pippa");
  });

  test("Watch it passes the focus on, and a new k or query shows the search", async () => {
    await explorer.press("More");
    for (const [name, value, x] of [
      ["Neighbours k", "4", 1],
      ["Query: Speed", "2", 4],
    ]) {
      await explorer.click(x, 9.5);
      await explorer.press("Watch it");
      await expect(explorer.root.getByRole("button", { name: "Pause" })).toBeFocused();
      await explorer.field(name).fill(value);
      await explorer.field(name).blur();
      await expect(explorer.find(".mark.neighbor")).toHaveCount(5);
    }
  });

  test("an emptied query field goes back to its value", async () => {
    await explorer.press("More");
    await explorer.field("Query: Strength").fill("");
    await explorer.field("Query: Strength").blur();
    await expect(explorer.field("Query: Strength")).toHaveValue("3.4");
    expect(await explorer.read("error")).toBeNull();
  });
});

test("an added point stays when a feature is ticked, and the page says how", async ({
  page,
  mount,
}) => {
  const explorer = await Explorer.open(page, mount, 'data="penguins"');
  await explorer.click(57, 14);
  await explorer.press("More");
  const before = await explorer.find(".work").getAttribute("title");
  await explorer.root.getByRole("checkbox", { name: /Flipper/ }).check();
  await expect(explorer.find(".footnotes")).toContainText(/added with no value for Flipper.*mean/);
  await expect(explorer.find(".work")).toHaveAttribute("title", before);
});

test("the cities' axes, swapped and swapped back, give the same answer", async ({
  page,
  mount,
}) => {
  const explorer = await Explorer.open(page, mount, 'data="cities"');
  const before = await explorer.read("neighbors");
  await explorer.press("More");
  await explorer.field("Across").selectOption("latitude");
  await expect(explorer.find(".sentence")).toContainText("now Euclidean");
  await explorer.field("Across").selectOption("longitude");
  expect(await explorer.read("neighbors")).toEqual(before);
});

test("progress and Cancel open in sight of the control that asked for the work", async ({
  page,
  mount,
}) => {
  await page.setViewportSize({ width: 375, height: 640 });
  const explorer = await Explorer.open(page, mount, 'data="even"');
  await explorer.press("More");
  await explorer.field("Points").scrollIntoViewIfNeeded();
  await expect(explorer.find(".pane.space")).not.toBeInViewport();
  // A worker that never arrives keeps the work in hand.
  await page.route(/engine-worker/, () => {});
  await explorer.field("Points").press("End");
  await expect(explorer.root.getByRole("button", { name: "Cancel" })).toBeInViewport({ ratio: 1 });
});

test("undoing a point that was typed far away brings the picture back", async ({ page, mount }) => {
  const explorer = await Explorer.open(page, mount);
  const ticks = explorer.find(".space .across .tick");
  const before = await ticks.allTextContents();
  await explorer.press("Edit puffins");
  await explorer.field("Speed").fill("5000");
  await explorer.field("Strength").fill("5");
  await explorer.press("Add puffin");
  await expect(ticks.last()).toHaveText(/^5/);
  await explorer.press("Undo");
  await expect(ticks).toHaveText(before);
});

test("a typed point takes every searched feature, and numbers show whole", async ({
  page,
  mount,
}) => {
  const columns = ["a", "b", "c", "d"].map((name) => ({ name, kind: "number", values: [1, 9] }));
  const scene = { data: { columns }, features: ["a", "b", "c", "d"], query: [1294245.25, 2, 3, 4] };
  const explorer = await Explorer.open(page, mount, `scene='${JSON.stringify(scene)}'`);
  await explorer.press("Edit points");
  for (const name of ["a", "b", "d"]) await explorer.field(name).fill("7");
  await explorer.press("Add point");
  expect(await editsOf(explorer)).toMatchObject([{ at: { a: 7, b: 7, c: 3, d: 7 } }]);
  await explorer.press("More");
  const hidden = (input) => input.scrollWidth - input.clientWidth;
  expect(await explorer.field("Query: a").evaluate(hidden)).toBe(0);
});

test("a latitude past the pole is refused in its field", async ({ page, mount }) => {
  const columns = ["lon", "lat"].map((name) => ({ name, kind: "number", values: [1, 9] }));
  const scene = { data: { columns }, x: "lon", y: "lat", metric: "haversine", query: [2, 3] };
  const explorer = await Explorer.open(page, mount, `scene='${JSON.stringify(scene)}'`);
  await explorer.press("More");
  await explorer.press("Edit points");
  await explorer.field("lon").fill("5");
  for (const name of ["lat", "Query: lat"]) {
    await explorer.field(name).fill("500");
    await page.keyboard.press("Enter");
    expect(await explorer.field(name).evaluate((input) => input.validationMessage)).toContain("90");
  }
  expect(await explorer.read("scene")).toMatchObject({ edits: [], query: [2, 3] });
  expect(await explorer.read("error")).toBeNull();
});
