import { readFileSync } from "node:fs";
import { decodeScene } from "../../../web/share/keep/link";
import { expect, expectAccessible, test } from "../support";
import { addPoint, button, importTable, longTable, saved, shareLink, shown } from "./actions";

const BIRDS = "name,speed,strength\nAda,1,2\nBo,4,1\nCai,3,6\nDee,8,5\n";
const menu = (page) => page.getByLabel("Data", { exact: true });
const listed = (page) =>
  menu(page).locator("optgroup[label=Yours] option").filter({ hasNotText: "…" });
const work = async (page) => {
  const { data, edits } = (await shown(page)).scene;
  return { data, edits };
};

async function choose(page, label) {
  await menu(page).selectOption({ label });
  await shown(page);
}

async function openTab(context, url) {
  const tab = await context.newPage();
  await tab.goto(url);
  await shown(tab);
  return tab;
}

test.describe("with a table imported and edited", () => {
  let link: string;
  let mine: object;
  test.beforeEach(async ({ page, server }) => {
    await page.goto(server.site());
    await choose(page, "Palmer penguins");
    link = await shareLink(page);
    await importTable(page, BIRDS);
    await addPoint(page);
    mine = await work(page);
  });

  test("stepping through a link replaces nothing, and Back leaves it", async ({
    page,
    context,
    server,
  }) => {
    await page.goto(link);
    await expect(menu(page)).toHaveValue("penguins");
    await button(page, "Step forward").click();
    expect(page.url()).toBe(link);
    expect(await work(await openTab(context, server.site()))).toEqual(mine);
    await page.goBack();
    await expect.poll(() => work(page)).toEqual(mine);
    await expect(listed(page)).toHaveText(["birds.csv"]);
  });

  test("an edited link is a scene of its own, and Back still leaves it", async ({ page }) => {
    await page.goto(link);
    await expect(menu(page)).toHaveValue("penguins");
    await addPoint(page, 60);
    const theirs = await work(page);
    await page.reload();
    expect(await work(page)).toEqual(theirs);
    await page.goBack();
    await expect.poll(() => work(page)).toEqual(mine);
    await expect(listed(page)).toHaveText(["Palmer penguins, edited", "birds.csv"]);
    await page.goForward();
    await expect.poll(() => work(page)).toEqual(theirs);
  });

  test("it outlasts other data in the first tab and a reload of both", async ({
    page,
    context,
    server,
  }) => {
    const second = await openTab(context, server.site());
    await choose(page, "Puffins");
    await second.reload();
    expect(await work(second)).toEqual(mine);
    await second.close();
    await page.reload();
    expect((await work(page)).data).toBe("puffins");
    await choose(page, "birds.csv");
    expect(await work(page)).toEqual(mine);
  });

  test("an edit in another tab leaves this tab's version in the list", async ({
    page,
    context,
    server,
  }) => {
    const second = await openTab(context, server.site());
    await button(second, "Edit points").click();
    await button(second, "Clear").click();
    await expect(listed(second)).toHaveCount(2);
    await page.close();
    await choose(second, "birds.csv (2)");
    expect(await work(second)).toEqual(mine);
  });

  test("Reset leaves the edited scene in the list", async ({ page }) => {
    await button(page, "Reset").click();
    await page.reload();
    expect((await work(page)).edits).toEqual([]);
    await choose(page, "birds.csv");
    expect(await work(page)).toEqual(mine);
  });

  test("it can be renamed, and deleting it leaves no trace", async ({ page }) => {
    await choose(page, "All your scenes…");
    await page.getByLabel("Name of birds.csv").fill("<b>Survey</b>");
    await page.keyboard.press("Enter");
    await expect(listed(page)).toHaveText(["<b>Survey</b>"]);
    await expectAccessible(page);
    // The second click lands on the button that has just appeared.
    await button(page, "Delete <b>Survey</b>").dblclick();
    await button(page, "Keep it").click();
    await button(page, "Delete <b>Survey</b>").click();
    await button(page, "Delete for good").click();
    await expect(page.getByRole("dialog")).toContainText("There are none");
    await page.reload();
    expect((await work(page)).data).toBe("puffins");
    await expect(listed(page)).toHaveCount(0);
    const left = await page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await done(indexedDB.open("puffin-trees"));
      const tables = await done(database.transaction("tables").objectStore("tables").getAll());
      return JSON.stringify([localStorage, sessionStorage, tables]);
    });
    expect(left).not.toMatch(/Ada|birds|Survey|"add/);
  });
});

test("seven large tables in another tab push out none", async ({ page, context, server }) => {
  await page.goto(server.site());
  await importTable(page, longTable(3400));
  const mine = JSON.stringify(await work(page));
  const second = await openTab(context, server.site());
  for (let count = 1; count <= 7; count++) await importTable(second, longTable(3400 + count));
  await expect(listed(page)).toHaveCount(8);
  await page.reload();
  expect(JSON.stringify(await work(page))).toBe(mine);
});

for (const [store, method] of [
  ["Storage", "setItem"],
  ["IDBObjectStore", "put"],
]) {
  test(`a failure of ${store} is said, and the scene is saved once there is room`, async ({
    page,
    server,
  }) => {
    await page.goto(server.site());
    await page.evaluate(
      ([store, method]) => {
        const { prototype } = window[store];
        const real = prototype[method];
        window.makeRoom = () => Object.assign(prototype, { [method]: real });
        prototype[method] = () => {
          throw new DOMException("Full", "QuotaExceededError");
        };
      },
      [store, method],
    );
    await importTable(page, BIRDS);
    const mine = await work(page);
    await choose(page, "Puffins");
    await expect(page.getByRole("alert")).toContainText("“birds.csv” could not be saved");
    await expect(page.getByRole("alert")).toBeInViewport();
    await page.evaluate("makeRoom(), 0");
    await button(page, "Try again").click();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.reload();
    await choose(page, "birds.csv");
    expect(await work(page)).toEqual(mine);
  });
}

async function plant(stored) {
  Object.assign(localStorage, stored.localStorage);
  Object.assign(sessionStorage, stored.sessionStorage);
  for (const { name, version, store, entries } of stored.indexedDB) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      const made = request.result.createObjectStore(store);
      for (const [key, value] of entries) made.put(value, key);
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
  }
}

const autosave = (name) =>
  JSON.parse(
    readFileSync(
      new URL(`../../fixtures/scenes/autosave-${name}-v1.json`, import.meta.url),
      "utf8",
    ),
  );

for (const [name, title] of [
  ["built-in", "Puffins, edited"],
  ["table", "table.csv"],
  ["large-table", "large-table.csv"],
]) {
  test(`the ${name} autosave of version 1 opens whole, and is listed`, async ({ page, server }) => {
    const stored = autosave(name);
    const { scene } = JSON.parse(stored.localStorage["puffin-trees:scene"]);
    const data = scene.data ?? stored.indexedDB[0].entries[0][1];
    const whole = { scene: { ...scene, data }, neighbors: stored.neighbors };
    await page.goto(server.add("blank.html", "<!doctype html><title>Blank</title>"));
    await page.evaluate(plant, stored);
    await page.goto(server.site());
    expect(await shown(page)).toMatchObject(whole);
    await choose(page, "Palmer penguins");
    await page.reload();
    await expect(listed(page)).toHaveText([title]);
    await choose(page, title);
    expect(await shown(page)).toMatchObject(whole);
  });
}

test("a table that version 1 held for a closed tab is listed too", async ({ page, server }) => {
  const { indexedDB } = autosave("large-table");
  await page.goto(server.add("blank.html", "<!doctype html><title>Blank</title>"));
  await page.evaluate(plant, { ...autosave("table"), indexedDB });
  await page.goto(server.site());
  await expect(listed(page)).toHaveText(["large-table.csv", "table.csv"]);
  await choose(page, "large-table.csv");
  expect((await work(page)).data).toEqual(indexedDB[0].entries[0][1]);
});

test("no link, file or embed holds a title line or a removed row", async ({ page, server }) => {
  await page.goto(server.site());
  await importTable(page, `Confidential survey\n\n${BIRDS}`);
  await page.locator(".cursor").press("Delete");
  const texts = [JSON.stringify(await decodeScene(await shareLink(page)))];
  await button(page, "Share").click();
  texts.push(String(await saved(page, "Scene file")));
  for (const text of texts) {
    expect(text).toContain('["Bo","Cai","Dee"]');
    expect(text).not.toMatch(/Confidential|Ada/);
  }

  await button(page, "Embed it in your own page").click();
  const dialog = page.locator("puffin-embed-dialog");
  await dialog.getByRole("radio", { name: "Everything" }).check();
  await dialog.locator(".cursor").press("Delete");
  await dialog.getByRole("radio", { name: "Figure only" }).check();
  const [tag] = String(await saved(page, "Download the HTML file")).match(/<main>.*?<\/main>/);
  expect(tag).toContain("Cai");
  expect(tag).not.toMatch(/Confidential|Ada|Bo&|birds\.csv/);
});

test("a scene file of a table at an address holds the used columns alone", async ({
  page,
  mount,
  server,
}) => {
  const src = server.add(
    "staff.csv",
    "speed,strength,name,mail\n1,2,Ada,a@x.org\n4,1,Bo,b@x.org\n3,6,Cai,c@x.org\n",
  );
  await mount(`<puffin-explorer src="${src}"></puffin-explorer>`);
  await button(page, "Share").click();
  const { data } = JSON.parse(String(await saved(page, "Scene file")));
  expect(data.columns.map(({ name }) => name)).toEqual(["speed", "strength", "name"]);
});

test("a link's table is told from one's own, and files bear the table's name", async ({
  page,
  server,
}) => {
  await page.goto(server.site());
  await importTable(page, BIRDS);
  await page.goto(await shareLink(page));
  await expect(listed(page)).toHaveText(["birds.csv", "birds.csv (from a link)"]);
  await button(page, "Share").click();
  const download = page.waitForEvent("download");
  await button(page, "Points as CSV").click();
  expect((await download).suggestedFilename()).toBe("birds-points.csv");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 700 } });

  test("a double tap on Open adds no point to the picture beneath", async ({ page, server }) => {
    await page.goto(server.site());
    await importTable(page, BIRDS);
    await choose(page, "All your scenes…");
    await page.evaluate(() => scrollTo(0, 0));
    const box = await button(page, "Open birds.csv").boundingBox();
    const place = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    // The taps carry their own times, so that a busy machine cannot draw them apart.
    const client = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    const tap = async (delay) => {
      const timestamp = start + delay;
      await client.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [place],
        timestamp,
      });
      await client.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp,
      });
    };
    await tap(0);
    await expect(page.locator("puffin-scenes-dialog")).toHaveCount(0);
    await tap(0.15);
    expect((await work(page)).edits).toEqual([]);
    await tap(1);
    await expect(page.locator(".edited")).toContainText("1 added");
  });
});
