/** What a frame costs while a reader handles an explorer of a million points. */
import type { Page } from "@playwright/test";
import type { Outcome } from "../row";
import type { Host } from "./host";
import { NS_PER_MS, onPage, show } from "./page";
import { processorTime } from "./processor-time";

const FRAMES = 40;
const count = 1e6;

/** The script time of the page and its worker, for each change of the scene. */
async function scriptPerFrame(page: Page, act: () => Promise<void>): Promise<Outcome> {
  await page.locator("puffin-explorer").evaluate((element) => {
    window.changes = 0;
    element.addEventListener("scenechange", () => window.changes++);
  });
  let changes: number;
  const { script, worker, rest } = await processorTime(page, async () => {
    await act();
    changes = await page.evaluate<number>("changes");
  });
  if (changes < FRAMES / 2) throw new Error(`Only ${changes} of ${FRAMES} frames were drawn.`);
  const each = (total: number) => `${(total / changes).toFixed(1)} ms`;
  return {
    value: ((script + worker) / changes) * NS_PER_MS,
    unit: "time",
    limit: 8 * NS_PER_MS,
    note: `${each(worker)} of it in the worker; the page's layout, paint and other work take ${each(rest)} more`,
  };
}

/** Waits for so many changes. To ask for `ready` would make the explorer draw once more. */
function drawn(explorer: Element, changes: number) {
  if (window.changes >= changes) return;
  return new Promise((resolve, reject) => {
    explorer.addEventListener("scenechange", resolve, { once: true });
    setTimeout(() => reject(new Error("A move changed nothing.")), 10_000);
  }).then(() => {});
}

/** A real pointer drags what is under it in a ring, and waits for the answer to each move. */
async function dragInRing(page: Page) {
  const { x, y, width, height } = await page.locator(".pane.space").boundingBox();
  // A locator would search the page in every frame, and that is script too.
  const explorer = await page.locator("puffin-explorer").elementHandle();
  await page.mouse.down();
  return scriptPerFrame(page, async () => {
    for (let frame = 0; frame < FRAMES; frame++) {
      const angle = (2 * Math.PI * frame) / FRAMES;
      await page.mouse.move(
        x + width * (0.5 + 0.3 * Math.cos(angle)),
        y + height * (0.5 + 0.3 * Math.sin(angle)),
      );
      await explorer.evaluate(drawn, frame + 1);
    }
  });
}

export const dragQuery = (host: Host) =>
  onPage(host, "", async (page) => {
    await show(page, { data: { shape: "clusters", count } });
    await page.locator(".handle .knob").hover({ force: true });
    return dragInRing(page);
  });

/** A point can be picked only from close up. The query shows the pointer where it is, then leaves. */
export const dragPoint = (host: Host) =>
  onPage(host, "", async (page) => {
    const explorer = page.locator("puffin-explorer");
    await show(page, {
      data: { shape: "even", count },
      edits: [{ kind: "add", at: { x: 0.5, y: 0.5 } }],
      query: [0.5, 0.5],
      view: { x: [0.49, 0.51], y: [0.49, 0.51] },
      target: "",
    });
    await page.locator(".handle .knob").hover({ force: true });
    await explorer.evaluate((element) => {
      element.change({ query: [0.495, 0.495] });
      return element.ready;
    });
    // A click selects it.
    await page.mouse.down();
    await page.mouse.up();
    const outcome = await dragInRing(page);
    await page.mouse.up();
    const { edits } = await explorer.evaluate((element) => element.ready.then(() => element.scene));
    if (edits.at(-1).kind !== "move") throw new Error("The drag moved no point.");
    return outcome;
  });

/** A search this long plays at the quickest pace, with a step in each frame. */
export const play = (host: Host) =>
  onPage(host, "", async (page) => {
    await show(page, { data: { shape: "clusters", count }, k: 1000 });
    return scriptPerFrame(page, async () => {
      await page.locator("puffin-explorer").evaluate((explorer) => explorer.play());
      await page.waitForFunction(`changes >= ${FRAMES}`, null, { polling: 200 });
    });
  });
