import assert from "node:assert/strict";
import { inPage } from "./page";

const TABLE = "bird;speed;strength\nÁda;1,5;2\nBo;4,25;6\nCy;9;1,5\nDee;7;7,5\n";

const SHOWN = `const explorer = await figure();
  return { columns: explorer.scene.data.columns?.map(({ values }) => [...values]),
    nearest: explorer.neighbors.map(({ id }) => id) };`;

export async function importAndReload(browser, server) {
  await browser.visit(server.site());
  await inPage(
    browser,
    `const explorer = await figure();
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([${JSON.stringify(TABLE)}], "birds.csv"));
    (await find(".pane")).dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    (await find("button", /^Show 4 points/)).click();
    await find("li[data-row]", /Bo/);
    explorer.change({ query: [8, 2], k: 2 });
    await explorer.ready;`,
  );
  const expected = {
    columns: [
      ["Áda", "Bo", "Cy", "Dee"],
      [1.5, 4.25, 9, 7],
      [2, 6, 1.5, 7.5],
    ],
    nearest: [2, 1],
  };
  assert.deepEqual(await inPage(browser, SHOWN), expected);
  await browser.reload();
  assert.deepEqual(await inPage(browser, SHOWN), expected);
}
