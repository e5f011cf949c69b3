import { expect, expectAccessible, test } from "../support";

async function open(page, server, lesson, name) {
  await page.goto(new URL(`lesson-${lesson}.html`, server.site()).href);
  const diagram = page.locator(`puffin-${name}`);
  await diagram.scrollIntoViewIfNeeded();
  const press = async (key, times) => {
    for (let n = 0; n < times; n++) await diagram.getByRole("button").press(key);
  };
  return { diagram, press, values: diagram.locator("dd") };
}

test("the gaps make the bound at a corner, on an edge and inside", async ({ page, server }) => {
  const { diagram, press, values } = await open(page, server, 5, "gaps");
  await expect(values).toHaveText(["4", "3", "√(4² + 3²) = 5"]);
  await expect(diagram.locator("p")).toContainText("corner");
  await press("ArrowUp", 8);
  await expect(values).toHaveText(["4", "0", "√(4² + 0²) = 4"]);
  await expect(diagram.locator("p")).toContainText("edge");

  const { x, y, width, height } = await diagram.locator("svg").boundingBox();
  await diagram.getByRole("button").hover();
  await page.mouse.down();
  await page.mouse.move(x + 0.6 * width, y + 0.4 * height);
  await page.mouse.up();
  await expect(values).toHaveText(["0", "0", "√(0² + 0²) = 0"]);
  await expectAccessible(page);
});

test("the cosine distance follows the angle and not the length", async ({ page, server }) => {
  const { press, values } = await open(page, server, 10, "angle");
  await expect(values).toHaveText(["45°", "0.71", "0.29", "7.07"]);
  await press("ArrowLeft", 6);
  await press("ArrowDown", 12);
  await expect(values).toHaveText(["45°", "0.71", "0.29", "8.06"]);
  await press("ArrowRight", 10);
  await expect(values).toHaveText(["0°", "1.00", "0.00", "3.16"]);
});
