import { readFileSync } from "node:fs";
import { expect, expectAccessible, htmlPage, test } from "../support";
import { answerAll, button, keepScores, lastScore, reply, SEED, tag, writeCode } from "./actions";
import { make } from "./answers";

test.beforeEach(keepScores);

const stored = (page) =>
  page.evaluate(() => JSON.parse(localStorage["puffin-trees:exercises-v2"])[0]);
const movesMade = async (page) => (await stored(page)).attempts[0].answer.moves;
const answers = (page) => page.getByRole("group", { name: "Your answer" });
const wrongKey = ({ choices, answer, alsoRight = [] }) =>
  choices.find(({ key }) => key !== answer && !alsoRight.includes(key)).key;

async function downloaded(page, name) {
  const saving = page.waitForEvent("download");
  await button(page, name).click();
  return readFileSync(await (await saving).path());
}

const upload = (name, buffer) => ({ name, mimeType: "application/json", buffer });

test("a solution that ends the marks is asked for twice, and Retry does not undo it", async ({
  page,
  mount,
}) => {
  await mount(tag("prune-or-visit"));
  await button(page, "Solution").click();
  await button(page, "Keep trying").click();
  await expect(page.getByText("now practice")).toHaveCount(0);
  await button(page, "Solution").click();
  await button(page, "Show the solution").click();
  await button(page, "Retry").click();
  await page.reload();
  await answerAll(page, make("prune-or-visit", SEED).questions);
  await expect(page.getByText("Practice, for no marks")).toBeVisible();
  await expect(page.getByText(/full marks|Passed/i)).toHaveCount(0);
  expect(await lastScore(page)).toMatchObject({ score: 0, passed: false });
});

test("a double click gives one answer, one hint and one try", async ({ page, mount }) => {
  const [first] = make("nearest-three", SEED).questions;
  await mount(tag("nearest-three"));
  await reply(page, first, first.answer, (target) => target.dblclick());
  expect(await movesMade(page)).toEqual([first.answer]);
  await button(page, "Hint").dblclick();
  await expect(page.locator(".hint")).toHaveCount(1);

  await mount(tag("deepest-tree"));
  await button(page, "Check").dblclick();
  expect(await page.evaluate(() => window.scores.length)).toBe(1);
});

test("a double click in the picture, or a held key, gives one answer", async ({ page, mount }) => {
  await mount(tag("visiting-order"));
  await page.locator(".pane.tree .node").first().dblclick();
  expect(await movesMade(page)).toHaveLength(1);

  await answers(page).getByRole("button").last().focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  expect(await movesMade(page)).toHaveLength(2);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 900 }, hasTouch: true });

  test("a double tap gives one answer", async ({ page, mount, context }) => {
    await mount(tag("nearest-three"));
    const { x, y } = await answers(page).getByRole("button").first().boundingBox();
    const input = await context.newCDPSession(page);
    // The taps carry their own times, so that a busy machine cannot part them.
    const start = Date.now() / 1000;
    for (const [at, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchStart" ? [{ x: x + 9, y: y + 9 }] : [];
      await input.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: start + at / 20,
      });
    }
    await button(page, "Hint").click();
    await expect(page.locator(".hint")).toBeVisible();
    expect(await movesMade(page)).toHaveLength(1);
  });
});

test("feedback stays with its own question through a reload", async ({ page, mount }) => {
  const [first, second] = make("reach-the-box", SEED).questions;
  const wrong = wrongKey(first);
  await mount(tag("reach-the-box"));
  await reply(page, first, wrong);
  await page.reload();
  await expect(page.getByText("Step 1 of")).toBeVisible();
  await expect(page.getByRole("status")).toContainText(first.whyNot(wrong).text);
  await button(page, "Next").click();
  await page.reload();
  await expect(page.getByText("Step 2 of")).toBeVisible();
  await expect(page.locator(".prompt")).toHaveText(second.prompt);
  await expect(page.getByRole("status")).toBeEmpty();
  await expect(page.locator(".mistaken")).toHaveCount(0);
});

test("code outlives Retry and a reload, and follows to another tab", async ({
  page,
  mount,
  context,
}) => {
  await mount('<puffin-exercise name="code-cosine"></puffin-exercise>');
  const other = await context.newPage();
  await other.goto(page.url());
  await other.locator(".cm-content").waitFor();
  await writeCode(page, "// my own work");
  await expect(page.getByText("Keep it with Save results")).toBeVisible();
  await expect(other.locator(".cm-content")).toHaveText("// my own work");
  await button(other, "Hint").click();
  await button(page, "Retry").click();
  await page.reload();
  await expect(page.locator(".cm-content")).toHaveText("// my own work");
  await expect(page.getByText("The starting code")).toBeVisible();
});

test("a frame that cannot store says so, and gives the file as text", async ({ page, server }) => {
  const frame = `<iframe sandbox="allow-scripts" width="900" height="850"
    src="puffin-trees.html?exercise=how-tall"></iframe>`;
  await page.goto(server.add("host.html", htmlPage(frame)));
  const inside = page.frameLocator("iframe");
  await button(inside, "Hint").click();
  await expect(inside.getByText("a reload would lose it")).toBeVisible();
  await button(inside, "Save results").click();
  await button(inside, "Download my answers").click();
  await expect(inside.getByText("Type your name first")).toBeVisible();
  await inside.getByLabel("Your name").fill("Ada");
  await button(inside, "Download my answers").click();
  await expect(inside.locator("textarea")).toHaveValue(/"learner":"Ada"/);
});

test("unfinished work is warned of, saved, brought back and marked as one learner's", async ({
  page,
  mount,
  server,
}) => {
  const { questions } = make("prune-or-visit", SEED);
  const partly = `1 of ${questions.length} answered`;
  await mount(tag("prune-or-visit"));
  await reply(page, questions[0], questions[0].answer);
  await expect(page.locator(".standing")).toHaveText(partly);

  await page.goto(server.site("learn.html"));
  await page.getByRole("link", { name: "Save it as a file" }).click();
  await expect(page.getByText(`Prune or visit? (${partly})`)).toBeVisible();
  await page.getByLabel("Your name").fill("Ada");
  const first = await downloaded(page, "Download my answers");
  await expect(page.locator("#unsaved")).toBeHidden();
  await expectAccessible(page);
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Clear my progress").click();
  await expect(page.getByLabel("Your name")).toHaveValue("");

  await mount('<puffin-exercise name="prune-or-visit"></puffin-exercise>');
  await button(page, "Save results").click();
  await page.locator("[type=file]").setInputFiles(upload("cut.json", first.subarray(0, 50)));
  await expect(page.getByText("cut.json was not opened")).toBeVisible();
  await page.locator("[type=file]").setInputFiles(upload("ada.json", first));
  await expect(page.getByText(`Seed ${SEED}`, { exact: true })).toBeVisible();
  await expect(page.locator(".standing")).toHaveText(partly);
  const second = await downloaded(page, "Download my answers");

  await page.goto(server.site("teacher.html"));
  const marker = page.locator("puffin-marker");
  await marker.locator("input").setInputFiles([upload("1.json", first), upload("2.json", second)]);
  await expect(marker.getByRole("status")).toHaveText("2 files marked, from 1 learner");
  await marker.locator("summary").click();
  await expect(marker.getByRole("cell", { name: partly })).toBeVisible();
  expect(String(await downloaded(page, "Download the marks as CSV"))).toContain(`,${partly},`);
  await button(page, "This is another learner's").first().click();
  await expect(marker.getByRole("status")).toHaveText("2 files marked, from 2 learners");
});
