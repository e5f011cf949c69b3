import { expect, test } from "../support";
import { Explorer } from "./explorer-page";

/** Notes the class of all that is animated in the tree and the list. The result takes what is noted. */
async function watchMotion(explorer: Explorer) {
  await explorer.page.evaluate(() => {
    const { animate } = Element.prototype;
    window.moved = [];
    Element.prototype.animate = function (frames, timing) {
      if (timing.duration > 0 && this.closest(".tree, .best"))
        window.moved.push(this.getAttribute("class"));
      return animate.call(this, frames, timing);
    };
  });
  return async () => {
    await explorer.read("ready");
    return (await explorer.page.evaluate(() => window.moved.splice(0))).join(" ");
  };
}

async function stepUntil(explorer: Explorer, selector: string) {
  for (let step = 0; step < 40 && (await explorer.find(selector).count()) === 0; step++) {
    await explorer.press("Step forward");
    await explorer.read("ready");
  }
  await expect(explorer.find(selector).first()).toBeAttached();
}

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`a neighbour slides in and a subtree is swept, by the motion setting ${reducedMotion}`, async ({
    page,
    mount,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const explorer = await Explorer.open(page, mount, 'index="kd" step="3"');
    const moved = await watchMotion(explorer);
    await stepUntil(explorer, ".node.judged");
    await expect(explorer.find(".node.waiting").first()).toBeAttached();
    await expect(explorer.find(".node.pruned")).toHaveCount(0);
    await stepUntil(explorer, ".node.swept");
    expect(await moved()).toMatch(reducedMotion === "reduce" ? /^$/ : /arriving.*swept/);

    await explorer.field("Step").fill("2");
    await explorer.field("Step").press("End");
    await expect(explorer.find(".node.swept").first()).toBeAttached();
    expect(await moved()).toBe("");
  });
}

test("a new point travels down the tree", async ({ page, mount }) => {
  const explorer = await Explorer.open(page, mount, `scene='{"operation":"build","step":26}'`);
  const moved = await watchMotion(explorer);
  const place = () => explorer.find(".traveller").getAttribute("transform");
  const before = await place();
  await explorer.press("Step forward");
  expect(await moved()).toContain("traveller");
  expect(await place()).not.toBe(before);
});
