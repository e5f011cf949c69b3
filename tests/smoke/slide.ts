import assert from "node:assert/strict";
import { PENGUINS } from "../browser/embed/figures";
import { inPage, mount } from "./page";

const slide = (html) =>
  `<div style="width: 700px; transform-origin: 0 0; transform: translate(60px, 20px) scale(0.6)">${html}</div>`;

function assertNear(found, wanted) {
  const gap = Math.hypot(found[0] - wanted[0], found[1] - wanted[1]);
  assert.ok(gap <= 2, `It is at ${found}, and should be at ${wanted}.`);
}

export async function readShiftJisPage(browser, server) {
  const page = `<!doctype html><script src="puffin-trees.js"></script>${PENGUINS}`;
  const headers = { "content-type": "text/html; charset=Shift_JIS" };
  await browser.visit(server.add("japanese.html", page, headers));
  const label = await inPage(browser, 'return (await find("text", /^Bill length/)).textContent');
  assert.equal(label, "Bill length (mm) →");
}

export async function pointAtScaledFigure(browser, server) {
  await mount(browser, server, slide(PENGUINS.replace(">", ' controls="zoom">')));
  const query = () => inPage(browser, 'await figure(); return centre(await find(".query .knob"))');
  const [x, y] = await query();

  await browser.drag([x - 60, y + 50]);
  assertNear(await query(), [x - 60, y + 50]);
  await browser.drag([x - 60, y + 50], [x, y]);
  assertNear(await query(), [x, y]);
  // Dragging the background pans, and takes the query along.
  await browser.drag([x - 80, y + 60], [x - 40, y + 30]);
  assertNear(await query(), [x + 40, y - 30]);
}

export async function pointAtScaledChart(browser, server) {
  const chart = '<puffin-experiment name="curse" figures="contrast"></puffin-experiment>';
  await mount(browser, server, slide(chart));
  const dot = await inPage(
    browser,
    `await figure("puffin-experiment");
    await find("*", /Measured in/);
    await new Promise(requestAnimationFrame);
    return centre(await find("svg g circle"))`,
  );
  await browser.hover([dot[0] + 4, dot[1]]);
  assertNear(await inPage(browser, `return centre(await find('.ring:not([r="0"])'))`), dot);
}
