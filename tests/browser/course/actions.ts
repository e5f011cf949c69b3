export const SEED = 7;
export const tag = (name) => `<puffin-exercise name="${name}" seed="${SEED}"></puffin-exercise>`;
export const button = (place, name) => place.getByRole("button", { name, exact: true });

export const keepScores = ({ context }) =>
  context.addInitScript(() => {
    window.scores = [];
    addEventListener("score", ({ detail }) => window.scores.push(detail));
  });
export const lastScore = (page) => page.evaluate(() => window.scores.at(-1));

export async function reply(place, { choices }, key, press = (target) => target.click()) {
  if (choices) {
    const { label } = choices.find((choice) => choice.key === key);
    await press(button(place.getByRole("group", { name: "Your answer" }), label));
  } else {
    await place.getByLabel("Your answer").fill(String(key));
    await press(button(place, "Answer"));
  }
}

export async function answerAll(
  place,
  questions,
  press = (target) => target.click(),
  last = questions.at(-1),
) {
  for (const question of questions) {
    await reply(place, question, question.answer, press);
    if (question.reveal?.length && question !== last) await press(button(place, "Next"));
  }
}

export async function writeCode(page, code) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(code);
  await button(page, "Run").click();
}
