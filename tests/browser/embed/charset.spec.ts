import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { dist } from "../../../scripts/build/output";
import { expect, test } from "../support";
import { answerOf, expectPenguins, PENGUINS } from "./figures";

test("every classic script is ASCII", () => {
  const scripts = globSync(["*.js", "site/*.js"], { cwd: dist, absolute: true });
  expect(scripts.length).toBeGreaterThan(20);
  expect(scripts.filter((path) => readFileSync(path).some((byte) => byte > 127))).toEqual([]);
});

for (const charset of ["windows-1252", "Shift_JIS"]) {
  test(`the script and its parts read rightly in a ${charset} page`, async ({ page, server }) => {
    const body = `<!doctype html><script src="puffin-trees.js"></script>${PENGUINS}`;
    const headers = { "content-type": `text/html; charset=${charset}` };
    await page.goto(server.add("post.html", body, headers));
    const explorer = page.locator("puffin-explorer");
    await expectPenguins(explorer);
    await expect(explorer.getByText("Bill length (mm) →")).toBeVisible();

    const scene = { data: "cities", query: [-46.636, -23.548], k: 1 };
    await explorer.evaluate((element, scene) => Object.assign(element, { scene }), scene);
    await answerOf(explorer);
    await expect(explorer.getByText("São Paulo").first()).toBeVisible();
  });
}
