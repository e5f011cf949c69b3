import { expect, test } from "../support";
import { make } from "./answers";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a tied pick is the one that is taken", async ({ page, mount }) => {
  // biome-ignore format: a point is easiest to read on one line.
  const own = { title: "Tie", task: "find-the-nearest", points: [[1, 2], [3, 2]], query: [2, 2], k: 2 };
  await mount(
    `<puffin-exercise><script type="application/json">${JSON.stringify(own)}</script></puffin-exercise>`,
  );
  await button(page, "(3, 2)").press("Enter");
  await expect(page.getByRole("status")).toContainText(/\(3, 2\) is 1 away.*There is a tie/);
  await expect(page.getByText("Step 2 of 2")).toBeVisible();
  await expect(button(page, "(3, 2)")).toHaveCount(0);
  await button(page, "(1, 2)").press("Enter");
  await expect(page.getByText("Full marks")).toBeVisible();
});

test("a box of one puffin is drawn", async ({ page, mount }) => {
  await mount(
    '<puffin-exercise name="prune-or-visit" seed="677867" preset="moore"></puffin-exercise>',
  );
  await expect(page.getByText("shrunk to the dot")).toBeVisible();
  await expect(page.locator(".pinpoint")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 800 }, hasTouch: true });

  test("a tap beside the marker moves it, and one near a tiny goal wins", async ({
    page,
    mount,
  }) => {
    const { start, solution } = make("look-at-everything", 7);
    await mount('<puffin-exercise name="look-at-everything" seed="7"></puffin-exercise>');
    const marker = async () => {
      const { x, y, width, height } = await page.locator(".handle .knob").boundingBox();
      return [x + width / 2, y + height / 2];
    };
    const [x, y] = await marker();
    const { width, height } = await page.locator(".axes rect").boundingBox();
    await page.touchscreen.tap(x + 14, y);
    await expect.poll(async () => (await marker())[0] - x).toBeGreaterThan(12);

    const unit = Math.min(width, height) / 10;
    const [across, up] = solution.spot.map((value, axis) => unit * (value - start.spot[axis]));
    await page.touchscreen.tap(x + across + 13, y - up - 13);
    await button(page, "Check").tap();
    await expect(page.getByText("✓ Passed")).toBeVisible();
  });
});
