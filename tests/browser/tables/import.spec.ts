import { expect, expectAccessible, test } from "../support";
import {
  accept,
  button,
  explorerOf,
  importTable,
  longTable,
  openImport,
  pickFile,
  shown,
} from "./actions";

const EXPLORER = "<puffin-explorer></puffin-explorer>";
const MESSY = Buffer.from(
  [
    "Flugversuche, Frühjahr;;;;",
    ";;;;",
    "Nr;Name;Länge;Stärke;fliegt",
    "1;Jürgen;8,5;2;ja",
    "2;Änne;k.A.;3,5;nein",
    "3;Söhnke;1,25;6;nein",
    "4;Käthe;7;7,75;ja",
    "5;Björn;2;1;nein",
    "Summe;;18,75;20,25;",
  ].join("\r\n"),
  "latin1",
);

test("a messy table is previewed, and its rows keep their numbers", async ({ page, mount }) => {
  await mount(EXPLORER, { strict: true });
  await openImport(page);
  await expectAccessible(page);
  const requests = [];
  await page.route("**", (route) => {
    requests.push(route.request().url());
    return route.continue();
  });
  await pickFile(page, "vögel.csv", MESSY);

  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("vögel.csv: 5 rows, 5 columns");
  for (const [label, name] of Object.entries({
    Across: "Länge",
    Up: "Stärke",
    Predict: "fliegt",
  })) {
    await expect(dialog.getByRole("combobox", { name: label })).toHaveValue(name);
  }
  await expect(dialog).toContainText("2 lines left out");
  await expectAccessible(page);
  const rows = dialog.getByRole("region", { name: "The rows" });
  await dialog.getByRole("radio", { name: "Incomplete (1)" }).check();
  await expect(rows.getByRole("checkbox")).toHaveCount(1);
  await expect(rows).toContainText("Änne");
  await dialog.getByRole("radio", { name: "To check (2)" }).check();
  await expect(rows).toContainText("Summe");
  await expectAccessible(page);
  await accept(page);

  await explorerOf(page).evaluate((explorer) => explorer.change({ query: [7, 7], k: 1 }));
  expect((await shown(page)).neighbors).toEqual([{ id: 3, distance: 0.75 }]);
  await expect(page.getByRole("list", { name: "Nearest" })).toContainText("Käthe");
  expect(requests.filter((url) => !url.endsWith(".js"))).toEqual([]);
});

test("the chosen columns are the ones searched", async ({ page, mount }) => {
  await mount(EXPLORER);
  await openImport(page);
  await page.getByLabel("Or paste cells").fill("a,b,c,d\n1,7,3000,1\n4,5,9000,\n2,9,1000,5\n");
  await button(page, "Read the text").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("combobox", { name: "Across" }).selectOption("b");
  await dialog.getByRole("checkbox", { name: "c", exact: true }).check();
  await expect(dialog.getByLabel("Standardise")).toBeChecked();
  await dialog.getByRole("checkbox", { name: "d", exact: true }).check();
  await expect(button(page, "Show 2 points")).toBeVisible();
  await accept(page);
  const { scene, neighbors } = await shown(page);
  expect(scene).toMatchObject({
    x: "b",
    y: "a",
    features: ["b", "a", "c", "d"],
    scale: "standard",
  });
  expect(neighbors.map(({ id }) => id).sort()).toEqual([0, 2]);
});

for (const gesture of ["drop", "paste"]) {
  test(`a table arrives by ${gesture}`, async ({ page, mount }) => {
    await mount(EXPLORER);
    await shown(page);
    await page.locator(".pane.space").evaluate((pane, type) => {
      const data = new DataTransfer();
      const text = "x\ty\n1\t2\n3\t5\n";
      const init = { bubbles: true, composed: true, cancelable: true };
      if (type === "drop") data.items.add(new File([text], "points.tsv"));
      else data.setData("text/plain", text);
      pane.dispatchEvent(
        type === "drop"
          ? new DragEvent(type, { ...init, dataTransfer: data })
          : new ClipboardEvent(type, { ...init, clipboardData: data }),
      );
    }, gesture);
    await accept(page);
    expect((await shown(page)).scene.data.columns.map(({ values }) => values)).toEqual([
      [1, 3],
      [2, 5],
    ]);
  });
}

test("classes that differ only in spelling are joined, unless the reader says not", async ({
  page,
  mount,
}) => {
  await mount(EXPLORER);
  const table = "a,b,class\n1,7,Yes\n4,5,yes.\n2,9,No\n8,8,Yes\n3,1,NO\n6,2,No\n";
  await importTable(page, table);
  expect((await shown(page)).scene.data.columns[2].values.join()).toBe("Yes,Yes,No,Yes,No,No");
  await openImport(page);
  await pickFile(page, "birds.csv", table);
  await page.getByLabel("Count “yes.” as “Yes”, “NO” as “No”").uncheck();
  await accept(page);
  expect((await shown(page)).scene.data.columns[2].values.join()).toBe("Yes,yes.,No,Yes,NO,No");
});

test("an ambiguous number is asked about", async ({ page, mount }) => {
  await mount(EXPLORER);
  await openImport(page);
  await pickFile(page, "pay.csv", "age;pay\n30;1.200\n41;980\n");
  await expect(page.getByRole("alert")).toContainText("“1.200” on line 2");
  await button(page, "Decimal comma").click();
  await accept(page);
  expect((await shown(page)).scene.data.columns[1].values).toEqual([1200, 980]);
});

test("a failed or abandoned import leaves the scene as it was", async ({ page, mount }) => {
  await mount(EXPLORER);
  const before = await shown(page);
  await openImport(page);
  for (const [content, cause] of [
    ["PK\x03\x04", "workbook"],
    ['{"version":1,"k":-1}', '"k" must be'],
    [`${longTable(30_000)}\n"open`, "quotation mark on line 30002"],
  ]) {
    await pickFile(page, "file", content);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await pickFile(page, "words.csv", "a,b\nx,y\n");
  await expect(page.getByRole("alert")).toContainText("No column holds numbers");
  await expect(button(page, "Show 0 points")).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect(page.locator("puffin-import-dialog")).toHaveCount(0);
  expect(await shown(page)).toEqual(before);
});

test("a large table is read in a worker, which Cancel ends", async ({ page, mount }) => {
  await mount(EXPLORER, { strict: true });
  await openImport(page);
  await page.route(
    "**/*opener*",
    async (route) => {
      await expect(page.getByRole("progressbar")).toBeVisible();
      await button(page, "Cancel").click();
      await route.continue();
    },
    { times: 1 },
  );
  const started = page.waitForEvent("worker");
  await pickFile(page, "long.csv", longTable(60_000));
  await started;
  await expect.poll(() => page.workers().length).toBe(0);

  await pickFile(page, "long.csv", longTable(60_000));
  await accept(page);
  const last = await explorerOf(page).evaluate((explorer) =>
    explorer.scene.data.columns.map(({ values }) => values.at(-1)),
  );
  expect(last.join()).toBe(
    longTable(60_000)
      .split("\n")
      .at(-1)
      .replace(/0+(?=,|$)/g, ""),
  );
});

test("with no worker, a large file is refused with the limit", async ({ page, mount }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
  await mount(EXPLORER);
  await openImport(page);
  await pickFile(page, "long.csv", "1,2\n".repeat(1_500_000));
  await expect(page.getByRole("alert")).toContainText("at most 5 MB");
  await page.keyboard.press("Escape");
  await importTable(page, longTable(20_000));
  expect((await shown(page)).neighbors).toHaveLength(3);
});
