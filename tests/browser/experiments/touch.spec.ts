import { expect, test } from "../support";
import { button, finished } from "./page";

test.use({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });

const gapOf = (page) =>
  page
    .locator(".gap-fields input")
    .evaluateAll((fields) => fields.map((field) => field.valueAsNumber));

async function centreOf(locator) {
  await expect(locator).toBeVisible();
  const { x, y, width, height } = await locator.evaluate((mark) =>
    mark.getBoundingClientRect().toJSON(),
  );
  return { x: x + width / 2, y: y + height / 2 };
}

async function swipe(page, from, { x = from.x, y = from.y }) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [from]);
  for (let step = 1; step <= 6; step++) {
    const [across, down] = [x - from.x, y - from.y].map((length) => (length * step) / 6);
    await send("touchMove", [{ x: from.x + across, y: from.y + down }]);
  }
  await send("touchEnd", []);
}

test("a tap reads a point, and its button opens the case", async ({ page, mount }) => {
  await mount('<puffin-experiment name="dimension" settings="points=256"></puffin-experiment>');
  await finished(page);
  const { x, y } = await centreOf(page.locator('[data-label="k-d tree"] circle').nth(2));
  await page.touchscreen.tap(x, y);
  await expect(page.locator("puffin-explorer")).toHaveCount(0);
  await page.getByRole("button", { name: "Open in the explorer" }).tap();
  const scene = await page.locator("puffin-explorer").evaluate((explorer) => explorer.scene);
  expect(scene).toMatchObject({ data: { dimensions: 3 }, index: { kind: "kd" } });
});

test("a finger moves the gap, pulls its edge, cuts a new one, and still scrolls", async ({
  page,
  mount,
}) => {
  await mount('<puffin-experiment name="regression"></puffin-experiment>');
  await finished(page);
  const tick = (label) =>
    centreOf(page.locator('[data-name="fit"] .axis.x text').getByText(label, { exact: true }));
  const [zero, known] = [await tick("0"), await tick("2,000")];
  const place = (area) => ({ x: zero.x + ((known.x - zero.x) * area) / 2000, y: zero.y - 60 });
  for (const [from, to, gap] of [
    [2400, 2900, [2000, 3800]],
    [3800, 4500, [2000, 4500]],
    [1400, 500, [500, 1400]],
  ]) {
    await swipe(page, place(from), place(to));
    await expect.poll(() => gapOf(page)).toEqual(gap);
    await finished(page);
  }
  const inside = place(1000);
  await swipe(page, inside, { y: inside.y - 120 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await gapOf(page)).toEqual([500, 1400]);
});

test("a finger draws a digit", async ({ page, mount }) => {
  await mount('<puffin-experiment name="digits" figures="draw"></puffin-experiment>');
  await button(page, "Clear").tap();
  const { x, y } = await centreOf(page.locator(".pad"));
  await swipe(page, { x, y: y - 60 }, { y: y + 60 });
  await expect(page.locator("figcaption")).toContainText("say 1");
});
