import { expect, test } from "../support";

test.beforeEach(({ page, server }) => page.goto(server.site("library.html")));

async function run(page, code) {
  await page.getByRole("textbox").first().fill(code);
  await page.getByRole("button", { name: "Run" }).first().click();
  return page.locator("output").first();
}

test("every example prints with no error, and asks for no missing file", async ({
  page,
  context,
}) => {
  const missing = [];
  context.on("response", (response) => response.ok() || missing.push(response.url()));
  for (const runner of await page.locator(".runner").all()) {
    await runner.getByRole("button").click();
    await expect(runner.locator("[data-level=log]").first()).toBeVisible();
  }
  await expect(page.locator("output").first()).toContainText("{ id: 2, distance: 4 }");
  await expect(page.locator("output [data-level=error]")).toHaveCount(0);
  expect(missing).toEqual([]);
});

test("what is printed or thrown after the last line is shown too", async ({ page }) => {
  const output = await run(
    page,
    `import { init } from "puffin-trees";
    init().then(() => { console.warn("ready"); throw new Error("rejected"); });
    setTimeout(() => { throw new Error("late"); }, 50);`,
  );
  await expect(output.locator("[data-level=warn]")).toHaveText("ready");
  await expect(output.locator("[data-level=error]")).toHaveCount(2);
  await expect(output).toContainText("Error: rejected");
  await expect(output).toContainText("Error: late");
});

test("an endless loop shows what it printed, and gives way to the next run", async ({ page }) => {
  await expect(await run(page, "for (;;) console.log(1);")).toContainText("is left out");
  await expect(await run(page, "console.log(2);")).toHaveText("2");
});

test("a name that the library lacks is reported with the package's name", async ({ page }) => {
  const output = await run(page, 'import { KDTree } from "puffin-trees";');
  await expect(output).toHaveText(/^SyntaxError: .*'puffin-trees'.*'KDTree'\s*$/);
});
