import { expect, test } from "../support";

const scene = {
  data: { shape: "even", count: 200_000 },
  edits: [{ kind: "add", at: { x: 0.5, y: 0.5 } }],
  query: [0.5, 0.5],
  view: { x: [0.48, 0.52], y: [0.48, 0.52] },
};

test("a point dragged among many asks the worker once, and drops as a reload shows it", async ({
  page,
  mount,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.calls = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      window.calls.push(message.path.at(-1));
      postMessage.call(this, message, ...rest);
    };
  });
  await mount(`<puffin-explorer scene='${JSON.stringify(scene)}'></puffin-explorer>`);
  const explorer = page.locator("puffin-explorer").first();
  const neighbors = (figure = explorer) =>
    figure.evaluate((element) => element.ready.then(() => element.neighbors));
  const placeOfQuery = async () => {
    await neighbors();
    const { x, y, width, height } = await page.locator(".handle .knob").boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const point = await placeOfQuery();
  await explorer.evaluate((element) => element.change({ query: [0.49, 0.49] }));
  const query = await placeOfQuery();
  const before = await neighbors();

  await page.mouse.click(...point);
  await page.evaluate(() => window.calls.splice(0));
  await page.mouse.down();
  await page.mouse.move(...query, { steps: 10 });
  const during = await neighbors();
  expect(during[0].id).toBe(scene.data.count);
  expect(during.slice(1)).toEqual(before.slice(0, -1));
  expect(await page.evaluate("calls")).toEqual(["search"]);

  await page.mouse.up();
  expect(await neighbors()).toEqual(during);
  expect(await page.evaluate("calls")).toContain("build");
  await explorer.evaluate((element) => {
    element.after(
      Object.assign(document.createElement("puffin-explorer"), { scene: element.scene }),
    );
    element.nextElementSibling.scrollIntoView();
  });
  expect(await neighbors(page.locator("puffin-explorer").last())).toEqual(during);
});
