import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "../support";
import { button, finished } from "./page";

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

test("a click on a chart opens that case in the explorer, until a setting changes", async ({
  page,
  mount,
}) => {
  await mount('<puffin-experiment name="size" settings="points=8192 k=2"></puffin-experiment>');
  await finished(page);
  await page
    .locator('[data-name="growth"] [data-label="k-d nodes"] circle')
    .last()
    .click({ force: true });
  const scene = await page.locator("puffin-explorer").evaluate((explorer) => explorer.scene);
  expect(scene).toMatchObject({ data: { count: 8192 }, k: 2, index: { kind: "kd", leafSize: 4 } });
  await expect(page.locator("puffin-explorer").getByText("of 8,192").first()).toBeVisible();
  await page.getByLabel("Dimensions").selectOption({ label: "3" });
  await expect(page.locator("puffin-explorer")).toHaveCount(0);
});

test("the gap's fields show the gap, whatever is typed in them", async ({ page, mount }) => {
  await mount(
    '<puffin-experiment name="regression" figures="fit" settings="gap=1500-5000"></puffin-experiment>',
  );
  const fields = page.locator(".gap-fields input");
  for (const [end, typed, gap] of [
    [1, "9999", ["1500", "5000"]],
    [0, "", ["1500", "5000"]],
    [1, "700", ["0", "700"]],
    [0, "3500", ["3500", "4200"]],
    [1, "4000", ["3500", "4000"]],
    [0, "4000", ["4000", "4500"]],
    [1, "1500", ["1000", "1500"]],
    [0, "-4", ["0", "1500"]],
  ]) {
    await fields.nth(end).fill(typed);
    await fields.nth(end).press("Enter");
    for (const at of [0, 1]) await expect(fields.nth(at)).toHaveValue(gap[at]);
  }
  await button(page, "Share").click();
  await expect(page.locator("input[readonly]").first()).toHaveValue(/gap%3D0-1500/);
});

test("a mouse cuts a gap", async ({ page, mount }) => {
  await mount(
    '<puffin-experiment name="regression" figures="fit" settings="gap=none"></puffin-experiment>',
  );
  await finished(page);
  const { x, y, width } = await page.locator(".gap-surface").boundingBox();
  await page.mouse.move(x + width / 2, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + width + 40, y + 50, { steps: 4 });
  await page.mouse.up();
  await expect(page.locator(".gap-fields input").first()).toHaveValue("2500");
  await expect(page.locator(".gap-fields input").last()).toHaveValue("5000");
});

test("a bad link offers the defaults, on the full page and on a page that reads links", async ({
  page,
  mount,
}) => {
  await mount('<puffin-experiment name="circle" linked></puffin-experiment>');
  const query = "?experiment=circle&settings=leaf%3D3";
  for (const address of [query, `puffin-trees.html${query}&seed=x`]) {
    await page.goto(new URL(address, page.url()).href);
    await expect(page.getByRole("alert")).toContainText("leaf cannot be");
    await button(page, "Use the default settings").click();
    await finished(page);
  }
});

test("dots in one place can each be seen", async ({ page, mount }) => {
  await mount('<puffin-experiment name="articles" figures="work"></puffin-experiment>');
  await finished(page);
  const width = (label) =>
    page.locator(`[data-label="${label}"] circle`).evaluate((dot) => dot.getBBox().width);
  expect(await width("brute force")).toBeGreaterThan((await width("k-d tree")) + 4);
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
