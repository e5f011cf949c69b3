import { expect, expectAccessible, test } from "../support";
import { Explorer, ids, sorted } from "./explorer-page";

let explorer: Explorer;
test.beforeEach(async ({ page, mount }) => {
  explorer = await Explorer.open(page, mount, "", { strict: true });
});

test("the first screen draws what the index answered, and follows the query", async () => {
  await expect(explorer.find(".space .puffin")).toHaveCount(15);
  await expect(explorer.find(".bar :is(select, input, button)")).toHaveCount(6);
  for (const to of [
    [1.9, 3.3],
    [5, 7.5],
  ]) {
    await explorer.drag((await explorer.read("answer")).query, to);
    await explorer.expectQueryNear(to);
    const { neighbors, examined, prediction } = await explorer.read("answer");
    expect(await explorer.rows(".mark.neighbor")).toEqual(ids(neighbors));
    expect(sorted(await explorer.rows(".node.neighbor"))).toEqual(sorted(ids(neighbors)));
    expect(sorted(await explorer.rows(".space .puffin:not(.faded)"))).toEqual(sorted(examined));
    expect(sorted(await explorer.rows(".node.visited"))).toEqual(sorted(examined));
    await expect(explorer.find(".work")).toContainText(`Looked at ${examined.length} of 15`);
    await expect(explorer.find(".verdict b")).toHaveText(
      prediction === "yes" ? "flies" : "does not fly",
    );

    const [[zero], [radius]] = [
      await explorer.spot(0, 0),
      await explorer.spot(neighbors[2].distance, 0),
    ];
    const circle = await explorer.find(".figure.radius").evaluate((path) => path.getBBox().width);
    expect(circle / 2).toBeCloseTo(radius - zero, 0);
  }
});

test("a click adds a puffin, its node and a sentence on why", async () => {
  await explorer.click(9.5, 9);
  await expect(explorer.find(".sentence")).toContainText(
    /Biscuit goes right of Pip .* At depth 3, it cuts strength/,
  );
  await expect(explorer.find('.node[data-key="15"]')).toContainText("Biscuit");
  await expect(explorer.find('.space .puffin[data-row="15"]')).toHaveAttribute(
    "data-flies",
    "true",
  );
});

test("a puffin can be typed, with a name and whether it flies", async ({ page }) => {
  await explorer.press("Edit puffins");
  await explorer.field("Name").fill("<b>Zed</b>");
  await explorer.field("Speed").fill("12");
  await explorer.root.getByRole("radio", { name: "Does not fly" }).check();
  await explorer.field("Strength").fill("0.5");
  await page.keyboard.press("Enter");
  expect((await explorer.read("scene")).edits).toMatchObject([
    { kind: "add", at: { speed: 12, strength: 0.5 }, label: "no", name: "<b>Zed</b>" },
  ]);
  await expect(explorer.find(".names")).toContainText("<b>Zed</b>");
});

test("a click flips a puffin, which misses or makes the cliff", async () => {
  await explorer.click(5.2, 5.9);
  await expect(explorer.find('.space .puffin[data-row="0"]')).toHaveAttribute(
    "data-flies",
    "false",
  );
  await expect(explorer.find(".cliff.missed")).toBeAttached();
  await explorer.click(5.2, 5.9);
  await expect(explorer.find(".cliff.made")).toBeAttached();
});

test("hovering either view lights the path in both", async ({ page }) => {
  await page.mouse.move(...(await explorer.spot(8.4, 7.5)));
  await expect.poll(() => explorer.rows(".node.lit")).toEqual([0, 2, 5]);
  await explorer.find('.node[data-key="1"]').hover();
  await expect.poll(() => explorer.rows(".node.lit")).toEqual([0, 1]);
  expect(await explorer.rows(".mark.lit")).toEqual([1]);
  await expect(explorer.find(".figure.lit.line")).toHaveCount(2);
});

test("Rebalance makes the median tree, Clear empties it, and undo and redo retrace both", async () => {
  const levels = () =>
    explorer
      .find(".node")
      .evaluateAll((nodes) => new Set(nodes.map((node) => node.getCTM().f)).size);
  const [before, start] = [await levels(), await explorer.read("scene")];
  expect(before).toBeGreaterThan(4);
  await explorer.press("Edit puffins");
  await explorer.press("Rebalance");
  await expect(explorer.find(".sentence")).toContainText("4 levels");
  await expect.poll(levels).toBe(4);
  await explorer.press("Clear");
  await expect(explorer.find(".puffin")).toHaveCount(0);
  expect(await explorer.read("neighbors")).toEqual([]);
  await explorer.press("Undo");
  await explorer.press("Undo");
  expect(await explorer.read("scene")).toEqual(start);
  await explorer.press("Redo");
  await expect.poll(levels).toBe(4);
});

test("a dragged puffin moves in the index too, and one undo takes it back", async ({ page }) => {
  await explorer.drag([1.2, 6.7], [8.1, 3.5]);
  expect(ids(await explorer.read("neighbors"))[0]).toBe(9);
  await page.keyboard.press("Control+z");
  expect((await explorer.read("scene")).edits).toEqual([]);
});

test("the keyboard alone moves the query and adds, flips, moves and removes", async ({ page }) => {
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await type("Tab", "Shift+ArrowUp", "ArrowLeft");
  const [x, y] = (await explorer.read("answer")).query;
  expect([x < 7.7, y > 3.4]).toEqual([true, true]);
  await type("Enter", "Tab", "Enter", "Shift+ArrowDown", "ArrowRight", "Delete");
  expect((await explorer.read("scene")).edits).toMatchObject([
    { kind: "add", at: { speed: x, strength: y } },
    { kind: "label", row: 0, label: "no" },
    { kind: "move", row: 0 },
    { kind: "remove", row: 13 },
  ]);
  await expect(explorer.root.getByRole("status")).toContainText("Removed Noodle");
  await type("+");
  expect((await explorer.read("scene")).view).not.toBeNull();
});

for (const [width, colorScheme] of [
  [320, "light"],
  [1440, "dark"],
] as const) {
  test(`it fits ${width} px and passes axe in the ${colorScheme} theme`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await explorer.press("More");
    await explorer.press("Step forward");
    await explorer.press("Step forward");
    await expectAccessible(page);
    await explorer.press("More");
    await explorer.click(5.2, 5.9);
    await expectAccessible(page);
    await explorer.press("More");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  });
}
