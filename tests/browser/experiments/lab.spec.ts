import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "../support";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const finished = (page) => expect(page.locator(".lab")).toHaveAttribute("data-state", "finished");
const captions = (page) => page.locator("figcaption").allTextContents();

test("a run follows its settings, downloads as CSV, and opens again from its link", async ({
  page,
  mount,
}) => {
  await mount('<puffin-experiment name="alpha" settings="points=1024"></puffin-experiment>');
  await finished(page);
  await expectAccessible(page);
  const before = await captions(page);
  await page.getByLabel("Dimensions").selectOption({ label: "4" });
  await button(page, "New seed").click();
  await finished(page);
  const after = await captions(page);
  expect(after).not.toEqual(before);

  const saving = page.waitForEvent("download");
  await button(page, "Download CSV").click();
  const lines = readFileSync(await (await saving).path(), "utf8")
    .trim()
    .split("\n");
  expect(lines[0]).toContain("worstRatio");
  expect(lines).toHaveLength(1 + 5 * 10);

  await button(page, "Share").click();
  await page.goto(await page.locator("input[readonly]").first().inputValue());
  await finished(page);
  expect(await captions(page)).toEqual(after);
});

test("a long run can be stopped, and what would not fit cannot be chosen", async ({
  page,
  mount,
}) => {
  await mount(
    '<puffin-experiment name="size" settings="points=1048576 dimensions=8"></puffin-experiment>',
  );
  await button(page, "Stop").click();
  await expect(page.getByText(/Stopped at \d+%/)).toBeVisible();
  await expect(page.getByLabel("Dimensions").locator("option").last()).toBeDisabled();
  await button(page, "Continue").click();
  await expect(page.getByText("Measuring in your browser")).toBeVisible();
});

test("a click on a chart opens that case in the explorer", async ({ page, mount }) => {
  await mount('<puffin-experiment name="size" settings="points=8192 k=2"></puffin-experiment>');
  await finished(page);
  await page
    .locator('[data-name="growth"] [data-label="k-d nodes"] circle')
    .last()
    .click({ force: true });
  const scene = await page.locator("puffin-explorer").evaluate((explorer) => explorer.scene);
  expect(scene).toMatchObject({ data: { count: 8192 }, k: 2, index: { kind: "kd", leafSize: 4 } });
  await expect(page.locator("puffin-explorer").getByText("of 8,192").first()).toBeVisible();
});

test("a typed sentence finds articles, or says that it has no known word", async ({
  page,
  mount,
}) => {
  await mount('<puffin-experiment name="articles" figures="similar"></puffin-experiment>');
  const sentence = page.getByLabel("Or type a sentence");
  await sentence.fill("the pharaohs ruled the Nile");
  await expect(page.locator("figcaption")).toContainText("Egypt");
  await sentence.fill("<img src=x> zzyzx");
  await expect(page.locator("figcaption")).toContainText(/none of/i);
});

test("a drawn stroke is read as a one", async ({ page, mount }) => {
  await mount('<puffin-experiment name="digits" figures="draw"></puffin-experiment>');
  await button(page, "Clear").click();
  const { x, y, width, height } = await page.locator(".pad").first().boundingBox();
  await page.mouse.move(x + width / 2, y + height * 0.15);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height * 0.75, { steps: 8 });
  await page.mouse.up();
  await expect(page.locator("figcaption")).toContainText("say 1");
});
