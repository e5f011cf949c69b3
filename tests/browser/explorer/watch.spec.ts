import { expect, test } from "../support";
import { Explorer, ids } from "./explorer-page";

test("stepping examines Wikipedia's points in the index's order, and scrubs back", async ({
  page,
  mount,
}) => {
  const explorer = await Explorer.open(page, mount, 'data="wikipedia" query="3,4.5"');
  const end = Number(await explorer.field("Step").getAttribute("max"));
  const [examined, sentences] = [[], []];
  await explorer.root.getByRole("button", { name: "Step forward" }).focus();
  let questions = 0;
  for (let step = 0; step < end; step++) {
    await page.keyboard.press("Enter");
    expect((await explorer.read("scene")).step).toBe(step - questions);
    examined.push(...(await explorer.rows(".mark.current")));
    sentences.push(await explorer.find(".sentence span").textContent());
    expect(await explorer.root.getByRole("status").textContent()).toBe(sentences[step]);
    expect(await explorer.find(".code [aria-current], .node.current").count()).toBe(step ? 2 : 0);
    if (sentences[step].endsWith("?")) questions++;
  }
  expect(questions).toBeGreaterThan(0);
  const asked = sentences.findIndex((sentence) => sentence.endsWith("?"));
  await explorer.field("Step").fill(String(asked));
  await expect(explorer.find(".sentence span")).toHaveText(sentences[asked]);
  await explorer.set({ step: String(asked) });
  await expect(explorer.find(".sentence span")).toHaveText(sentences[asked + 1]);
  await explorer.press("Step back");
  await expect(explorer.find(".sentence span")).toHaveText(sentences[asked]);
  expect(examined).toEqual([5, 1, 3, 0]);
  await explorer.field("Step").fill("5");
  await expect(explorer.find(".sentence span")).toHaveText(sentences[5]);
  await explorer.press("Step back");
  await expect(explorer.find(".sentence span")).toHaveText(sentences[4]);
});

test("a question outlasts a zoom, and alpha is named only beside its control", async ({
  page,
  mount,
}) => {
  const explorer = await Explorer.open(page, mount, 'index="kd" alpha="2" k="1" step="0"');
  const sentence = explorer.find(".sentence span");
  while (!(await sentence.textContent()).endsWith("?")) await explorer.press("Step forward");
  await expect(sentence).toContainText("radius / α is");
  await explorer.root.getByRole("button", { name: "Zoom in" }).press("Enter");
  await explorer.set({ controls: "playback code readout" });
  await expect(sentence).toHaveText(/the inner radius is .* Prune or visit\?/);
  for (const part of [".account", ".pictures"]) {
    await expect(explorer.find(part)).toContainText("inner radius");
    await expect(explorer.find(part)).not.toContainText("α");
  }
  await explorer.press("Step forward");
  await expect(sentence).toHaveText(/^(Prune|Visit): /);
});

test("Play runs to the result, and Pause holds", async ({ page, mount }) => {
  await page.clock.install();
  const explorer = await Explorer.open(page, mount, 'data="wikipedia"');
  await explorer.press("Play");
  await page.clock.runFor(3000);
  await explorer.press("Pause");
  const { step } = await explorer.read("scene");
  expect(step).toBeGreaterThan(0);
  await page.clock.runFor(3000);
  expect((await explorer.read("scene")).step).toBe(step);
  await explorer.press("Play");
  await page.clock.runFor(30_000);
  expect((await explorer.read("scene")).step).toBeNull();
  await expect(explorer.root.getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

test("a build, an insert and a removal can each be chosen and stepped", async ({ page, mount }) => {
  const explorer = await Explorer.open(page, mount, 'index="kd"');
  const play = async (label, sentence) => {
    await explorer.field("What to play").selectOption({ label });
    await explorer.press("Step forward");
    await expect(explorer.find(".sentence")).toContainText(sentence);
  };
  await play("Build", "Cut these 15 puffins at their median");
  await expect(explorer.find(".node")).toHaveCount(3);
  await explorer.click(9.5, 9);
  await play("Insert Biscuit", /Biscuit’s \w+ is 9/);
  await explorer.field("What to play").selectOption("search");
  await explorer.press("Remove Biscuit");
  await play("Remove Biscuit", /Biscuit’s \w+ is 9/);
});

test("alpha draws its circle, and a miss shows the true neighbour", async ({ page, mount }) => {
  const scene = { data: "penguins", index: { alpha: 2, leafSize: 3 } };
  const explorer = await Explorer.open(page, mount, `scene='${JSON.stringify(scene)}'`);
  const width = (role) => explorer.find(`.figure.${role}`).evaluate((path) => path.getBBox().width);
  expect((await width("radius")) / (await width("reach"))).toBeCloseTo(2, 1);
  await explorer.set({ alpha: "1" });
  const exact = ids(await explorer.read("neighbors"));
  await explorer.press("More");
  await explorer.root.getByLabel("Defeatist").check();
  const found = ids(await explorer.read("neighbors"));
  expect(await explorer.rows(".mark.missed")).toEqual(exact.filter((id) => !found.includes(id)));
  await expect(explorer.find(".sentence")).toContainText("missed penguin");
});

test("only the settings that affect the index are offered, and they take effect", async ({
  page,
  mount,
}) => {
  const explorer = await Explorer.open(page, mount, 'data="penguins"');
  await explorer.press("More");
  await expect(explorer.field("Prune by distance to")).toHaveCount(0);
  await explorer.field("Distance").selectOption("manhattan");
  await expect(explorer.find(".figure.radius.polygon")).toBeVisible();
  await explorer.field("Textbook").selectOption("kelleher");
  await expect(explorer.field("Prune by distance to")).toHaveValue("plane");
  await expect(explorer.field("Leaf size")).toHaveCount(0);

  await explorer.field("Index").selectOption("rp");
  const cuts = () => explorer.find("canvas.cuts").evaluate((canvas) => canvas.toDataURL());
  await explorer.field("Trees").fill("2");
  await explorer.field("Tree shown").fill("1");
  await expect(explorer.find(".tree-note")).toHaveText("tree 2 of 3");
  const before = await cuts();
  await explorer.press("New seed");
  await expect.poll(cuts).not.toBe(before);
});

test("two indexes share the data and the query", async ({ page, mount }) => {
  const explorer = await Explorer.open(page, mount, 'data="penguins"');
  await explorer.press("More");
  await explorer.field("Compare with").selectOption("brute");
  await explorer.click(55, 14);
  await explorer.drag([45, 17], [40, 19]);
  const rows = ids(await explorer.read("neighbors"));
  expect(await explorer.rows(".mark.neighbor")).toEqual([...rows, ...rows]);
  await expect(explorer.find(".work").last()).toContainText("343 of 343");
});

test("a choice of columns redraws the penguins, and more than two are said to be", async ({
  page,
  mount,
}) => {
  const explorer = await Explorer.open(page, mount, 'data="penguins"');
  await explorer.press("More");
  await explorer.field("Up").selectOption("body_mass_g");
  await expect(explorer.find(".axis-label").last()).toContainText("Body mass (g)");
  await explorer.root.getByRole("checkbox", { name: "Flipper length" }).check();
  await expect(explorer.find(".footnotes")).toContainText("Searching in 3 features and drawing 2");
  expect((await explorer.read("answer")).query).toHaveLength(3);
});

test("regions take the colour of the prediction, and a curve passes through it", async ({
  page,
  mount,
}) => {
  const explorer = await Explorer.open(page, mount, `scene='{"k":1,"show":{"regions":true}}'`);
  const isGreenAt = async (...place) =>
    explorer.find("canvas.regions").evaluate(
      (canvas, [x, y]) => {
        const box = canvas.getBoundingClientRect();
        const [red, green] = canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data;
        return green > red;
      },
      await explorer.spot(...place),
    );
  expect([await isGreenAt(8.5, 7.6), await isGreenAt(1.6, 2)]).toEqual([true, false]);

  await explorer.set({ data: "houses", x: "sqft", y: "price", query: "3000", k: "20" });
  const isOnCurve = await explorer.find(".fit path").evaluate((path) => {
    const { e, f } = path.getRootNode().querySelector(".handle").getCTM();
    path.style.strokeWidth = 8;
    return path.isPointInStroke(new DOMPoint(e, f));
  });
  expect(isOnCurve).toBe(true);
});

test("a million points are drawn and searched in a worker", async ({ page, mount }) => {
  const scene = { data: { shape: "even", count: 1e6 } };
  const explorer = await Explorer.open(page, mount, `scene='${JSON.stringify(scene)}'`);
  expect(page.workers()).toHaveLength(1);
  expect(await explorer.painted("points")).toBeGreaterThan(100_000);
  await explorer.drag([0.62, 0.41], [0.2, 0.8]);
  await explorer.expectQueryNear([0.2, 0.8], 0.01);
  await expect(explorer.find(".work")).toContainText(/Looked at \d{2,3} of 1,000,000/);
  expect(await explorer.find(".node").count()).toBeLessThan(100);
  await explorer.press("Step forward");
  await explorer.press("Step forward");
  await expect(explorer.find(".sentence")).toContainText("holds all 1,000,000 points");
});

test("long work shows progress, and Cancel brings the last scene back", async ({ page, mount }) => {
  const explorer = await Explorer.open(page, mount);
  const before = await explorer.read("neighbors");
  // Points that are all alike make a chain, which takes minutes to build.
  const data = { shape: "clusters", groups: 1, scatter: 0, count: 500_000 };
  await explorer.root.evaluate((element, data) => {
    element.scene = { data, index: { kind: "point-kd", build: "insert" } };
  }, data);
  await expect(explorer.root.getByRole("progressbar")).toBeVisible();
  await explorer.press("Cancel");
  expect((await explorer.read("scene")).data).toBe("puffins");
  expect(await explorer.read("neighbors")).toEqual(before);
  await expect.poll(() => page.workers().length).toBe(0);
  await explorer.drag([7.7, 3.4], [2, 3]);
  await explorer.expectQueryNear([2, 3]);
});

test("the C++ follows the steps, with its line in view and the page still", async ({
  page,
  mount,
}) => {
  const explorer = await Explorer.open(page, mount, 'data="puffins" index="kd" step="1"');
  await explorer.press("C++");
  const lit = explorer.find(".cpp [aria-current]");
  await expect(lit).toContainText("observer.visitOnWayDown");
  await explorer.find(".cpp").scrollIntoViewIfNeeded();
  await explorer.root.getByRole("button", { name: "Step forward" }).focus();
  const top = await page.evaluate(() => scrollY);
  const end = Number(await explorer.field("Step").getAttribute("max"));
  for (let beat = 2; beat < end; beat++) {
    await page.keyboard.press("Enter");
    const [line, pane] = [await lit.boundingBox(), await explorer.find(".cpp").boundingBox()];
    expect(line.y).toBeGreaterThanOrEqual(pane.y);
    expect(line.y + line.height).toBeLessThanOrEqual(pane.y + pane.height);
  }
  expect(await page.evaluate(() => scrollY)).toBe(top);
  // The pane goes at the result, and comes back as it was left.
  await page.keyboard.press("Enter");
  await expect(explorer.find(".code")).toHaveCount(0);
  await explorer.press("Step back");
  await expect(lit).toHaveCount(1);
  await explorer.press("Pseudo-code");
  await expect(explorer.find(".code")).toContainText("back up");
});
