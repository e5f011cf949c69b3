import { expect, expectAccessible, test } from "../support";

const LESSONS = Array.from({ length: 10 }, (_, at) => `lesson-${at + 1}`);
const OTHERS = [
  "index",
  "learn",
  "experiments",
  "embed",
  "library",
  "teacher",
  "sample-post",
  "manuals",
];

test.use({ viewport: { width: 320, height: 640 } });

for (const [at, name] of [...LESSONS, ...OTHERS].entries()) {
  test(`every figure of ${name} draws on a phone, accessibly`, async ({ page, server }) => {
    await page.emulateMedia({ colorScheme: at % 2 === 0 ? "light" : "dark" });
    await page.goto(server.site(`${name}.html`));
    for (const figure of await page
      .locator("puffin-explorer, puffin-experiment, puffin-exercise")
      .all()) {
      await figure.evaluate((element) => {
        element.scrollIntoView();
        return element.ready;
      });
    }
    await expect(page.locator(".message.error")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
  });
}
