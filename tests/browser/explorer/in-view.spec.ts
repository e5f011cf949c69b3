import type { Locator } from "@playwright/test";
import { expect, test } from "../support";
import { Explorer } from "./explorer-page";

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const LAPTOP = { viewport: { width: 1280, height: 720 } };
const SCENES = [
  ["puffins", "point-kd"],
  ["puffins", "kd"],
  ["penguins", "ball"],
  ["houses", "kd"],
  ["digits", "rp"],
];
const EXERCISES = [
  ...["nearest-three", "route-an-insert", "remove-a-puffin", "prune-or-visit"],
  ...["visiting-order", "place-the-cuts", "bound-the-balls", "prune-with-alpha", "keep-the-best"],
  ...["deepest-tree", "fool-the-defeatist", "choose-k", "tune-alpha", "grow-a-forest"],
];

/** From the top of the highest of these to the foot of the lowest. */
function spanOf(parts: Locator) {
  return parts.evaluateAll((all) => {
    const boxes = all.map((part) => part.getBoundingClientRect()).filter(({ height }) => height);
    return Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top));
  });
}

function smallTexts(figure: Locator) {
  return figure.locator("*:not(title, style)").evaluateAll((all) =>
    all
      .filter((part) =>
        [...part.childNodes].some((node) => node.data?.trim() && node.nodeType === 3),
      )
      .filter((part) => Number.parseFloat(getComputedStyle(part).fontSize) < 12)
      .map((part) => part.textContent),
  );
}

/** The tree's nodes that cover another, or stray from the pane. */
function crowdedNodes(figure: Locator) {
  return figure.locator(".pane.tree").evaluate((pane) => {
    const frame = pane.getBoundingClientRect();
    const parts = [...pane.querySelectorAll(".node :is(.body, text), .answers text, .tree-note")]
      .map((part) => ({ owner: part.closest(".node") ?? part, box: part.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 0);
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return parts
      .filter(
        ({ owner, box }) =>
          box.left < frame.left ||
          box.right > frame.right ||
          box.bottom > frame.bottom ||
          parts.some((other) => other.owner !== owner && meet(box, other.box)),
      )
      .map(({ owner }) => owner.textContent);
  });
}

for (const [device, options, parts] of [
  ["phone", PHONE, ".pane, .transport, .sentence"],
  ["laptop", LAPTOP, ".pane, .transport, .sentence, .code"],
] as const) {
  test.describe(`on a ${device}`, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("the explorer's pictures, buttons and sentence share a legible screen", async ({
      page,
      mount,
    }) => {
      const explorer = await Explorer.open(page, mount);
      for (const [data, index] of SCENES) {
        for (const step of ["0", "3", "12", "13", null]) {
          await explorer.set({ data, index, step });
          const where = `${data}, ${index}, step ${step}`;
          const span = await spanOf(explorer.find(parts));
          expect.soft(span, where).toBeLessThanOrEqual(options.viewport.height);
          expect.soft(await crowdedNodes(explorer.root), where).toEqual([]);
        }
        expect.soft(await smallTexts(explorer.root), data).toEqual([]);
      }
      await explorer.set({ data: "puffins", index: "point-kd" });
      await expect(explorer.find(".hint")).toContainText(
        device === "phone" ? "Tap an" : "Click an",
      );
      await expect(explorer.find(".node .label")).toHaveCount(15);
    });

    test("an exercise's pictures, question and buttons share a legible screen", async ({
      page,
      mount,
    }) => {
      for (const name of EXERCISES) {
        await mount(`<puffin-exercise name="${name}" seed="3"></puffin-exercise>`);
        const exercise = page.locator("puffin-exercise");
        await exercise.evaluate((element) => element.ready);
        const span = await spanOf(exercise.locator(".stage, .asking"));
        expect.soft(span, name).toBeLessThanOrEqual(options.viewport.height);
        expect.soft(await smallTexts(exercise), name).toEqual([]);
      }
    });

    test("every puffin in a tree to be mended has its name", async ({ page, mount }) => {
      for (const seed of [1, 2, 3, 4, 5, 6]) {
        await mount(`<puffin-exercise name="remove-a-puffin" seed="${seed}"></puffin-exercise>`);
        const exercise = page.locator("puffin-exercise");
        await expect(exercise.locator(".node").first()).toBeVisible();
        await expect(
          exercise.locator(".node.puffin:not(:has(.label))"),
          `seed ${seed}`,
        ).toHaveCount(0);
        expect(await crowdedNodes(exercise)).toEqual([]);
      }
    });
  });
}

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("the home page needs no scrolling, and its heading follows the data", async ({
    page,
    server,
  }) => {
    await page.goto(server.site("index.html"));
    const explorer = new Explorer(page);
    await explorer.press("Step forward");
    for (const part of [".space", ".tree", ".transport", ".sentence", ".code"])
      await expect(explorer.find(part)).toBeInViewport({ ratio: 0.99 });
    await explorer.field("Data").selectOption("houses");
    await expect(page.locator("h1")).toHaveText("Which houses are nearest?");
  });

  test("a node says its test, a leaf its members, and a neighbour what it brings", async ({
    page,
    mount,
  }) => {
    const explorer = await Explorer.open(page, mount, 'index="kd"');
    await expect(explorer.find(".node text").first()).toHaveText("speed < 5.2");
    await expect(explorer.find(".node.leaf.neighbor text")).toHaveText([
      "Dumpling",
      "Noodle",
      "Skerry",
      "Wisp",
    ]);
    await explorer.set({ data: "houses" });
    await expect(explorer.find(".best li").first()).toHaveText(/^\s*\$182,000\s+0\.0174 away$/);
  });

  test("the tree's letters follow the font size", async ({ page, mount }) => {
    const explorer = await Explorer.open(page, mount);
    await explorer.root.evaluate((element) =>
      element.style.setProperty("--puffin-font-size", "20px"),
    );
    await expect(explorer.find(".node text").first()).toHaveCSS("font-size", "16px");
    expect(await crowdedNodes(explorer.root)).toEqual([]);
  });
});
