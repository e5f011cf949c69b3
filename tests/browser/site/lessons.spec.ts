import { expect, test } from "../support";

async function figureOf(page, server, lesson, id) {
  await page.goto(server.site(`lesson-${lesson}.html`));
  const figure = page.locator(`#figure-${id}`);
  await figure.scrollIntoViewIfNeeded();
  await figure.evaluate((element) => element.ready);
  return figure;
}

test("every one of 400 neighbours is ringed", async ({ page, server }) => {
  const figure = await figureOf(page, server, 3, "curve");
  await page.getByRole("button", { name: "k = 400" }).click();
  await expect(figure.locator(".mark.neighbor")).toHaveCount(400);
});

test("the counts in the caption on leaves are on show in its figure", async ({ page, server }) => {
  const figure = await figureOf(page, server, 6, "leaves");
  const caption = await page.locator("figure", { has: figure }).locator("figcaption").textContent();
  const [, points, nodes] = caption.match(/looks at (\d+) points and visits (\d+) nodes/);
  await expect(figure.getByText(`Looked at ${points} of`)).toBeVisible();
  await expect(figure.getByText(`Nodes visited ${nodes}`, { exact: true })).toBeVisible();
});

test("the articles that the caption names are named in its figure", async ({ page, server }) => {
  const figure = await figureOf(page, server, 10, "angle");
  for (const name of ["Essay on puffins", "Note on fishing"]) {
    await expect(figure.locator("svg").getByText(name)).toBeVisible();
  }
});
