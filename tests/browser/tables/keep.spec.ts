import { expect, expectAccessible, test } from "../support";
import {
  addPoint,
  button,
  explorerOf,
  importTable,
  longTable,
  openImport,
  pickFile,
  saved,
  shareLink,
  shown,
} from "./actions";

const HOSTILE = `name,speed,<i>strength</i>,flies,email
<img src=x onerror=alert(1)>,1,2,yes,a@example.org
=1+1,4,1,no,b@example.org
"Tom & ""Jo""\x07",3,6,no,c@example.org
`;

test("a link restores the scene down to the step, in another browser", async ({
  page,
  server,
  browser,
}) => {
  await page.goto(server.site());
  await addPoint(page);
  for (let step = 0; step < 3; step++) await button(page, "Step forward").click();
  const before = await shown(page);
  const sentence = await page.locator(".sentence").innerText();
  expect(before.scene.step).toBeGreaterThan(0);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await expectAccessible(page);

  const other = await browser.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  expect(await shown(other)).toEqual(before);
  await expect(other.locator(".sentence")).toHaveText(sentence);
  await other.close();
});

test("an embed's link opens the full page", async ({ page, mount }) => {
  await mount('<puffin-explorer data="penguins" k="7" query="44,16"></puffin-explorer>');
  const before = await shown(page);
  await page.goto(await shareLink(page));
  expect(await shown(page)).toEqual(before);
});

test("a reload loses nothing, in either of two tabs", async ({ page, server, context }) => {
  await page.goto(server.site());
  await addPoint(page);
  const second = await context.newPage();
  await second.goto(server.site());
  await addPoint(second, 300);
  for (const tab of [page, second]) {
    const before = await shown(tab);
    await tab.reload();
    expect(await shown(tab)).toEqual(before);
  }
});

test("looking at a link keeps the reader's work, and an edit to it outlasts a reload", async ({
  page,
  server,
}) => {
  await page.goto(server.site());
  const link = await shareLink(page);
  await addPoint(page);
  const own = await shown(page);

  await page.goto(link);
  await expect.poll(async () => (await shown(page)).scene.edits).toEqual([]);
  await page.goto(server.site());
  expect(await shown(page)).toEqual(own);

  await page.goto(link);
  await page.reload();
  await addPoint(page, 300);
  const edited = await shown(page);
  await page.reload();
  expect(await shown(page)).toEqual(edited);
});

test("a broken link says so, above a working explorer", async ({ page, server }) => {
  await page.goto(`${server.site()}#scene=1.eJxLy`);
  await expect(page.getByRole("alert")).toContainText("damaged or was cut short");
  expect((await shown(page)).neighbors).toHaveLength(3);
});

test("a large table outlasts a reload, and travels as a scene file", async ({
  page,
  server,
  mount,
}) => {
  const summary = () =>
    explorerOf(page).evaluate(async (explorer) => {
      await explorer.ready;
      return JSON.stringify([explorer.scene, explorer.neighbors]);
    });
  await page.goto(server.site());
  await importTable(page, longTable(8000));
  const before = await summary();
  await expect
    .poll(() => page.evaluate(() => JSON.stringify(sessionStorage)))
    .toContain("tableKey");
  await page.reload();
  expect(await summary()).toBe(before);

  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("too large for a link");
  const file = await saved(page, "Scene file");
  await mount("<puffin-explorer></puffin-explorer>");
  await openImport(page);
  await pickFile(page, "scene.json", file);
  await expect.poll(summary).toBe(before);
});

test("without storage, the page asks before edits are lost", async ({ page, server }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.goto(server.site());
  await addPoint(page);
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).accept();
});

test("users' text stays text, and unused columns stay private", async ({ page, mount }) => {
  await mount("<puffin-explorer></puffin-explorer>");
  await importTable(page, HOSTILE);
  await expect(page.getByRole("list", { name: "Nearest" })).toContainText("<img src=x");
  await expect(page.locator("img")).toHaveCount(0);
  await button(page, "Share").click();

  expect(String(await saved(page, "Points as CSV"))).toContain(`\r\n"'=1+1",4,1,"no"\r\n`);
  expect(String(await saved(page, "Scene file"))).not.toContain("example.org");
  await page.getByLabel("Include the columns").check();
  expect(String(await saved(page, "Points as CSV"))).toContain("b@example.org");
  expect(String(await saved(page, "Scene file"))).toContain("example.org");

  const svg = await page.evaluate(
    (text) => {
      const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
      const texts = [...parsed.querySelectorAll("text")].map((each) => each.textContent);
      return { texts, foreign: parsed.querySelectorAll("parsererror, img, i").length };
    },
    String(await saved(page, "Picture as SVG")),
  );
  expect(svg.foreign).toBe(0);
  expect(svg.texts).toEqual(
    expect.arrayContaining(["↑ <i>strength</i>", "=1+1", 'Tom & "Jo"\ufffd']),
  );
});

for (const theme of ["light", "dark"]) {
  test(`the ${theme} PNG looks like the screen`, async ({ page, mount }) => {
    await mount(
      `<puffin-explorer data="penguins" theme="${theme}" controls="share"></puffin-explorer>`,
    );
    await shown(page);
    const screen = await page.locator(".pane.space").screenshot();
    await button(page, "Share").click();
    const png = await saved(page, "Picture as PNG");

    const unlike = await page.evaluate(
      async (files) => {
        const [seen, exported] = await Promise.all(
          files.map((bytes) =>
            createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))])),
          ),
        );
        // Compared in blocks of eight pixels, as text is not smoothed alike.
        const blocks = (image, margin, scale) => {
          const [across, down, side] = [seen.width >> 3, seen.height >> 3, 8 * scale];
          const context = new OffscreenCanvas(across * side, down * side).getContext("2d");
          context.drawImage(image, -margin, -margin);
          const { data, width } = context.getImageData(0, 0, across * side, down * side);
          const means = new Float64Array(across * down * 4);
          data.forEach((value, at) => {
            const [x, y] = [(at >> 2) % width, (at >> 2) / width];
            const block = Math.floor(y / side) * across + Math.floor(x / side);
            means[block * 4 + (at & 3)] += value / side ** 2;
          });
          return means;
        };
        const [a, b] = [blocks(seen, 0, 1), blocks(exported, 24, 2)];
        return a.filter((value, at) => Math.abs(value - b[at]) > 24).length / a.length;
      },
      [screen, png].map((file) => file.toString("base64")),
    );
    expect(unlike).toBeLessThan(0.003);
  });
}

test("a host that blocks an export is told on", async ({ page, mount, server, pageErrors }) => {
  await mount("<puffin-explorer></puffin-explorer>", { strict: true });
  await button(page, "Share").click();
  expect(String(await saved(page, "Picture as SVG"))).toContain("Skerry");
  await button(page, "Picture as PNG").click();
  await expect(page.getByRole("dialog")).toContainText("blocks making a PNG");
  expect(pageErrors.splice(0)).toEqual([expect.stringContaining("Content Security Policy")]);

  await mount(
    `<iframe title="Figure" sandbox="allow-scripts" width="900" height="800" src="${server.url("puffin-trees.html")}"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await button(frame, "Share").click();
  await button(frame, "Points as CSV").click();
  await expect(frame.getByLabel("Address of the full page")).toHaveValue(/scene=1\./);
  pageErrors.splice(0);
});
