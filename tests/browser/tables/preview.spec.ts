import { expect, test } from "../support";
import { accept, button, importTable, longTable, openImport, pickFile, shown } from "./actions";

const menu = (page, name) => page.getByRole("dialog").getByRole("combobox", { name });
const line = (page, number) =>
  page.getByRole("checkbox", { name: `Keep line ${number}`, exact: true });
const settings = (page) => page.getByText("Wrong names, numbers or letters?").click();

async function preview(page, mount, content) {
  await mount("<puffin-explorer></puffin-explorer>");
  await openImport(page);
  await pickFile(page, "table.csv", content);
}

async function imported(page) {
  await accept(page);
  const { columns } = (await shown(page)).scene.data;
  return Object.fromEntries(columns.map(({ name, values }) => [name, values]));
}

test("any line can be put back or left out, and the focus stays on it", async ({ page, mount }) => {
  await preview(page, mount, "Plants\nname,x,y\nA,10,5\nB,20,9\nC,60,1\nTotal,90,15\nMean,30,5\n");
  await line(page, 3).uncheck();
  await expect(button(page, "Show 2 points")).toBeEnabled();
  await expect(line(page, 3)).toBeFocused();
  await expect(line(page, 6)).not.toBeChecked();
  await line(page, 7).check();
  expect((await imported(page)).name).toEqual(["B", "C", "Mean"]);
  expect(JSON.stringify((await shown(page)).scene)).not.toMatch(/Plants|Total/);
});

test("a second table can be left out at once", async ({ page, mount }) => {
  await preview(page, mount, "name,x,y\nA,1,5\nB,2,9\n\nsite,wind,rain\nNorth,3,4\nSouth,5,6\n");
  await button(page, "Leave out from here down").click();
  expect((await imported(page)).x).toEqual([1, 2]);
});

test("the last rows show, and the rows between on demand", async ({ page, mount }) => {
  await preview(page, mount, longTable(100));
  await expect(line(page, 101)).toBeChecked();
  await button(page, "93 more rows").click();
  await line(page, 30).uncheck();
  await expect(button(page, "68 more rows")).toBeVisible();
  expect((await imported(page)).name).not.toContain("bird 28");
});

test("a column can be read as numbers or as text", async ({ page, mount }) => {
  await preview(
    page,
    mount,
    "well,dose,lead,z\n1E2,045,<0.5,1\n1E3,120,<0.5,5\n2E1,080,2,2\n2E2,100,3,9\n2E3,110,4,4\n",
  );
  await page.getByRole("listitem").filter({ hasText: "“dose”" }).getByRole("button").click();
  await menu(page, "Read lead as").selectOption("limit");
  await menu(page, "Read z as").selectOption("text");
  expect(await imported(page)).toEqual({
    well: ["1E2", "1E3", "2E1", "2E2", "2E3"],
    dose: [45, 120, 80, 100, 110],
    lead: [0.5, 0.5, 2, 3, 4],
    z: ["1", "5", "2", "9", "4"],
  });
});

test("the chosen columns outlast a change of encoding or decimal mark", async ({ page, mount }) => {
  await preview(page, mount, "a;b;größe\n1;7;1,200\n5;2;3,500\n2;4;2,250\n");
  await menu(page, "Across").selectOption("größe");
  await settings(page);
  await menu(page, "Encoding").selectOption("Cyrillic");
  await expect(menu(page, "Across")).toHaveValue("grГ¶Гџe");
  await menu(page, "Encoding").selectOption("UTF-16");
  await expect(page.getByRole("alert")).toBeVisible();
  await menu(page, "Encoding").selectOption("UTF-8");
  await menu(page, "Decimal mark").selectOption(".");
  expect((await imported(page)).größe).toEqual([1200, 3500, 2250]);
  expect((await shown(page)).scene).toMatchObject({ x: "größe", y: "b" });
});

test("85% beside 90 is asked about", async ({ page, mount }) => {
  await preview(page, mount, "age,mark\n30,85%\n41,90\n");
  await button(page, "All are percentages").click();
  expect((await imported(page)).mark).toEqual([0.85, 0.9]);
});

test("20,000 columns make a small page, and any can be found", async ({ page, mount }) => {
  const row = (cell) => Array.from({ length: 20_000 }, (_, at) => cell(at)).join();
  const rows = [3, 7, 11].map((step) => row((at) => ((at + 1) * step) % 17));
  await preview(page, mount, [row((at) => `gene${at}`), ...rows].join("\n"));
  await expect(page.getByRole("dialog")).toContainText("20,000 columns");
  expect(await page.locator("puffin-import-dialog *").count()).toBeLessThan(2000);
  await page.getByLabel("Find a column").fill("gene19998");
  await menu(page, "Up").selectOption("gene19998");
  await accept(page);
  expect((await shown(page)).scene.features).toEqual(["gene0", "gene19998"]);

  await button(page, /^More/).click();
  await page.getByRole("textbox", { name: "Across" }).fill("gene777");
  await page.keyboard.press("Enter");
  expect((await shown(page)).scene.x).toBe("gene777");
  expect(await page.locator("puffin-explorer *").count()).toBeLessThan(2000);
});

test("a figure with src says when lines were left out", async ({ page, mount }) => {
  await page.route("**/t.csv", (route) =>
    route.fulfill({ body: "n,a,b\nA,1,5\nB,2,9\nTotal,3,14\n" }),
  );
  await mount('<puffin-explorer src="t.csv"></puffin-explorer>');
  await expect(page.getByText("1 line of the file is left out (a total")).toBeVisible();
});

test("NA can be a name, and a note offers to read <0.5 as 0.5", async ({ page, mount }) => {
  await preview(page, mount, "land,lead,z\nZA,<0.5,1\nNA,<0.5,5\nBW,2,2\nMZ,3,9\nZW,4,4\n");
  await menu(page, "Read land as").selectOption("text, even NA");
  await button(page, "Read <0.5 as 0.5").click();
  expect(await imported(page)).toMatchObject({
    land: ["ZA", "NA", "BW", "MZ", "ZW"],
    lead: [0.5, 0.5, 2, 3, 4],
  });
});

test("a double click answers one question, and a question can be left", async ({ page, mount }) => {
  await preview(page, mount, "maths,music\n85%,70%\n90,60\n");
  await button(page, "All are percentages").dblclick({ delay: 150 });
  await expect(page.getByRole("alert")).toContainText("“music”");
  await button(page, "Another file").click();
  await expect(button(page, "Choose a file")).toBeVisible();
});

test("on a phone, an imported table comes into view", async ({ page, mount }) => {
  await page.setViewportSize({ width: 375, height: 500 });
  await mount("<puffin-explorer></puffin-explorer>");
  await button(page, "Share").scrollIntoViewIfNeeded();
  await importTable(page, longTable(9));
  await expect(page.locator(".pane.space")).toBeInViewport({ ratio: 1 });
});
