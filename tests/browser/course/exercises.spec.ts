import { readFileSync } from "node:fs";
import { expect, expectAccessible, htmlPage, test } from "../support";
import { answerAll, button, keepScores, lastScore, reply, SEED, tag, writeCode } from "./actions";
import { make } from "./answers";

test.beforeEach(keepScores);

test("be the algorithm: by keyboard, through a reload", async ({ page, mount }) => {
  const [first, ...rest] = make("prune-or-visit", SEED).questions;
  await mount(tag("prune-or-visit"));
  await answerAll(page, [first], (target) => target.press("Enter"), rest.at(-1));
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByText(`Step 2 of ${rest.length + 1}`)).toBeVisible();
  await answerAll(page, rest, (target) => target.press("Enter"));
  await expect(page.getByText("Full marks")).toBeVisible();
  expect(await lastScore(page)).toMatchObject({ name: "prune-or-visit", score: 1, passed: true });
});

test("a wrong step is explained, costs a mark, and a seen solution scores nothing", async ({
  page,
  mount,
}) => {
  const { questions, hints } = make("prune-or-visit", SEED);
  const [first] = questions;
  const wrong = first.choices.find(({ key }) => key !== first.answer).key;
  await mount(tag("prune-or-visit"));
  await button(page, "Hint").click();
  await expect(page.getByText(hints[0])).toBeVisible();
  await reply(page, first, wrong);
  await expect(page.getByRole("status")).toContainText(first.whyNot(wrong).text);
  await answerAll(page, questions);
  expect((await lastScore(page)).score).toBeCloseTo(1 - 1 / questions.length);

  await button(page, "Retry").click();
  await button(page, "Solution").click();
  await button(page, "Show the solution").click();
  await button(page, "Next").click();
  await expect(page.getByText("Worked solution, step 2")).toBeVisible();
  await button(page, "Close solution").click();
  await answerAll(page, questions);
  expect(await lastScore(page)).toMatchObject({ score: 0, passed: false, solutionsSeen: 1 });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true });

  test("break it: by touch", async ({ page, mount }) => {
    const { controls, solution } = make("deepest-tree", SEED);
    const [{ key, items }] = controls;
    await mount(tag("deepest-tree"));
    await button(page, "Check").tap();
    await expect(page.getByText("Passed")).toHaveCount(0);
    for (const row of solution[key]) await button(page.locator(".dials"), items[row]).tap();
    await button(page, "Check").tap();
    await expect(page.getByText("✓ Passed")).toBeVisible();
  });
});

test("break it: dragging the query in the picture, and undoing that", async ({ page, mount }) => {
  await mount(tag("fool-the-defeatist"));
  const place = page.getByText("It is at");
  const before = await place.textContent();
  await page.locator(".handle").first().hover();
  await page.mouse.down();
  await page.mouse.move(250, 300, { steps: 4 });
  await page.mouse.up();
  await expect(place).not.toHaveText(before);
  await button(page, "Undo").click();
  await expect(place).toHaveText(before);
});

test("tune it", async ({ page, mount }) => {
  const { controls, solution } = make("tune-alpha", SEED);
  const [{ key, values }] = controls;
  await mount(tag("tune-alpha"));
  await button(page, "Check").click();
  expect((await lastScore(page)).passed).toBe(false);
  await page.getByRole("slider").fill(String(values.indexOf(solution[key][0])));
  await button(page, "Check").click();
  expect((await lastScore(page)).passed).toBe(true);
});

test("predict, then see: in a sandboxed frame with no storage, which posts its score", async ({
  page,
  server,
}) => {
  const frame = `<iframe sandbox="allow-scripts" width="900" height="800"
    src="puffin-trees.html?exercise=reach-the-box&seed=${SEED}"></iframe>
    <script>onmessage = ({ data }) => data.type === "puffin-exercise-score" && scores.push(data)</script>`;
  await page.goto(server.add("host.html", htmlPage(frame)));
  await answerAll(page.frameLocator("iframe"), make("reach-the-box", SEED).questions);
  await expect.poll(() => lastScore(page)).toMatchObject({ name: "reach-the-box", passed: true });
});

test("code it: an endless loop is stopped, a wrong answer is drawn, and the solution passes", async ({
  page,
  mount,
}) => {
  const { functionName, solution } = make("code-distance-to-box", SEED);
  await mount(tag("code-distance-to-box"));
  await writeCode(page, `function ${functionName}() { for (;;); }`);
  await expect(page.getByRole("status")).toContainText("stopped after 3 seconds");
  await expect(page.locator("iframe")).toHaveCount(0);

  await writeCode(
    page,
    `function ${functionName}() { console.log(origin, typeof document); return 1; }`,
  );
  await expect(page.getByText("The smallest case that fails")).toBeVisible();
  await expect(page.getByLabel("What your code logged")).toHaveText("null undefined");

  await writeCode(page, solution);
  await expect(page.getByText("✓ Passed")).toBeVisible();
  await expectAccessible(page);
});

test("where the policy forbids running code, it says so", async ({ page, mount, pageErrors }) => {
  await mount(tag("code-cosine"), { strict: true });
  await page.locator(".cm-content").waitFor();
  await button(page, "Run").click();
  await expect(page.getByRole("alert")).toContainText("security policy", { timeout: 30_000 });
  await expect(page.getByRole("link")).toHaveAttribute("href", /exercise=code-cosine/);
  expect(pageErrors.splice(0).filter((error) => !/Content Security Policy/i.test(error))).toEqual(
    [],
  );
});

test("a teacher's exercise, from the manual to the marks", async ({ page, mount, server }) => {
  const manual = readFileSync(new URL("../../../docs/exercises.md", import.meta.url), "utf8");
  const [example] = manual.match(/<puffin-exercise>\n.*?<\/puffin-exercise>/s);
  await mount(example.replace('"query"', '"qurey"'));
  await expect(page.getByRole("alert")).toContainText('"qurey"');

  await mount(example);
  const choices = page.getByRole("group", { name: "Your answer" });
  for (const point of ["(7, 2)", "(5, 4)", "(4, 7)", "(2, 3)"]) {
    await choices.getByRole("button", { name: point }).click();
  }
  await choices.getByRole("button").last().click();
  await expect(page.getByText("Full marks")).toBeVisible();
  await button(page, "Save results").click();
  await page.getByLabel("Your name").fill("=Ada <b>");
  const saving = page.waitForEvent("download");
  await button(page, "Download my answers").click();
  const buffer = readFileSync(await (await saving).path());

  await page.goto(server.site("teacher.html"));
  await page.locator("puffin-marker input").setInputFiles([
    { name: "ada.json", mimeType: "application/json", buffer },
    { name: "cut.json", mimeType: "application/json", buffer: buffer.subarray(0, 90) },
  ]);
  await expect(page.getByText("cut.json was not marked")).toBeVisible();
  await expect(page.locator("puffin-marker").getByText("=Ada <b>").first()).toBeVisible();
  const marking = page.waitForEvent("download");
  await button(page, "Download the marks as CSV").click();
  const csv = readFileSync(await (await marking).path(), "utf8");
  expect(csv).toMatch(/'=Ada <b>"?,ada\.json,.*Six lighthouses,Be the algorithm,\d+,[^,]*,1,yes/);
});
