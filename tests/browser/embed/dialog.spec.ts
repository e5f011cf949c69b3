import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { globSync } from "tinyglobby";
import { dist } from "../../../scripts/build/output";
import { expect, expectAccessible, htmlPage, test } from "../support";
import { answerOf, expectPenguins, PENGUINS } from "./figures";

const HOSTED = "https://figures.example/trees/";

/** Answers for a public address from dist/, without any request leaving the browser. */
function host(context) {
  return context.route(`${HOSTED}**`, (route) =>
    route.fulfill({
      path: join(dist, new URL(route.request().url()).pathname.replace("/trees/", "")),
    }),
  );
}

async function openDialog(place) {
  await answerOf(place.locator("puffin-explorer").first());
  await place.getByRole("button", { name: "Share" }).click();
  await place.getByRole("button", { name: "Embed it in your own page" }).click();
  const dialog = place.getByRole("dialog", { name: "Embed this view" });
  await answerOf(dialog.locator("puffin-explorer"));
  return dialog;
}

async function save(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

async function openOffline(page, dialog) {
  const file = await save(page, dialog.getByRole("button", { name: "Download the HTML file" }));
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(file).href);
  return page.locator("puffin-explorer");
}

test("from a public address, each snippet shows what the preview shows", async ({
  page,
  context,
  server,
}) => {
  await host(context);
  await page.goto(`${HOSTED}puffin-trees.html?data=penguins`);
  const dialog = await openDialog(page);
  const box = dialog.locator("textarea").first();
  const first = await box.inputValue();
  await dialog.getByLabel("Figure only").check();
  await dialog
    .locator("puffin-explorer")
    .evaluate((preview) => preview.change({ query: [39, 19], k: 2 }));
  await expectPenguins(dialog.locator("puffin-explorer"), [39, 19], 2);
  await expect(box).not.toHaveValue(new RegExp(first.match(/scene="(.*?)"/)[1]));
  await expectAccessible(page);

  const script = await box.inputValue();
  await dialog.getByLabel("Iframe").check();
  const iframe = await box.inputValue();
  await dialog.getByLabel("Picture", { exact: true }).check();
  const link = await box.inputValue();
  const picture = await save(page, dialog.getByRole("button", { name: "Download the picture" }));
  expect(readFileSync(picture).toString("latin1", 1, 4)).toBe("PNG");

  await page.keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);
  await expectPenguins(page.locator("puffin-explorer"));

  await page.goto(server.add("post.html", htmlPage(script + iframe)));
  await expectPenguins(page.locator("puffin-explorer"), [39, 19], 2);
  await expect(page.getByRole("button", { name: "Play" })).toHaveCount(0);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expectPenguins(page.frameLocator("iframe").locator("puffin-explorer"), [39, 19], 2);
  await page.setViewportSize({ width: 375, height: 667 });
  const framed = page.frameLocator("iframe").locator("html");
  await expect.poll(() => framed.evaluate(() => innerWidth)).toBeLessThan(375);
  expect(await framed.evaluate((root) => root.scrollHeight - innerHeight)).toBe(0);
  await page.goto(link);
  await expectPenguins(page.locator("puffin-explorer"), [39, 19], 2);
});

test("from loopback, it leads with the file, offers the parts and asks where they will be", async ({
  page,
  mount,
}) => {
  await mount(PENGUINS, { strict: true });
  const dialog = await openDialog(page);
  await expect(dialog.getByLabel("One file")).toBeChecked();

  for (const format of ["Script", "Iframe", "Picture"]) {
    await dialog.getByLabel(format, { exact: true }).check();
    const question = dialog.getByLabel("Where will they be hosted?");
    await question.fill("http://localhost:8000/");
    await expect(dialog.getByText("cannot reach that address")).toBeVisible();
    await expect(dialog.locator("textarea")).toHaveCount(0);
    await question.fill("my.example/js");
    await expect(dialog.locator("textarea").first()).toHaveValue(
      /https:\/\/my\.example\/js\/puffin-trees\./,
    );
  }

  const archive = await save(page, dialog.getByRole("button", { name: "script and its parts" }));
  const files = unzipSync(readFileSync(archive));
  expect(Object.keys(files).sort()).toEqual(globSync("puffin-trees.*", { cwd: dist }).sort());
  const differing = Object.keys(files).filter(
    (name) => !readFileSync(join(dist, name)).equals(files[name]),
  );
  expect(differing).toEqual([]);
  await expectPenguins(page.locator("puffin-explorer").first());
});

test("from file://, the one file works offline with every control", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(dist, "puffin-trees.html"))}?data=houses`);
  const answer = await answerOf(page.locator("puffin-explorer"));
  const dialog = await openDialog(page);
  await dialog.getByLabel("Everything").check();
  const explorer = await openOffline(page, dialog);
  expect(await answerOf(explorer)).toEqual(answer);

  for (const data of ["digits", "kelleher", { shape: "even", count: 400_000 }]) {
    await explorer.evaluate(
      (element, data) => Object.assign(element, { scene: { data, k: 2 } }),
      data,
    );
    expect(await answerOf(explorer)).toHaveLength(2);
  }
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.locator(".message.error")).toHaveCount(0);
});

test("a table from an address goes inside the file, and its text stays text", async ({
  page,
  server,
  mount,
}) => {
  const name = "</script><img src=x onerror=alert(1)>'&amp;<!--";
  server.add("table.csv", `a,b,kind\n1,1,${name}\n2,5,plain\n8,3,plain\n4,4,${name}\n`);
  await mount('<puffin-explorer src="table.csv" k="2" query="3,4"></puffin-explorer>');
  const explorer = await openOffline(page, await openDialog(page));
  expect(await answerOf(explorer)).toEqual([3, 1]);
  expect(await explorer.evaluate(({ scene }) => scene.data.columns[2].values[0])).toBe(name);
  await expect(page.locator("img")).toHaveCount(0);
});

test("where the host blocks downloads, it says so and links to the full page", async ({
  page,
  server,
}) => {
  const frame =
    '<iframe sandbox="allow-scripts" width="1100" height="850" src="puffin-trees.html"></iframe>';
  await page.goto(server.add("host.html", htmlPage(frame)));
  const dialog = await openDialog(page.frameLocator("iframe"));
  await dialog.getByRole("button", { name: "Download the HTML file" }).click();
  await expect(dialog.getByText("blocks downloads")).toBeVisible();
  await expect(dialog.getByRole("link", { name: "Open the full page" })).toHaveAttribute(
    "href",
    /puffin-trees\.html\?scene=/,
  );
});
