import { ENDS, trialSettings } from "../../web/experiments/ends";
import { expect, test } from "../support";

/** Sets the settings, waits for the charts, and lists what is drawn outside its axes. */
async function strays(experiment, { settings, whole }) {
  const finished = new Promise((done) => experiment.addEventListener("measured", done));
  experiment.settings = settings;
  await experiment.ready;
  if (whole) await finished;
  await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
  const marks = [...experiment.shadowRoot.querySelectorAll(".plot:has(.axis)")].flatMap((plot) => {
    // The grid lines run the width of the frame, and the hidden spine of the y axis its height.
    const grid = plot.querySelector(".axis.y line").getBoundingClientRect();
    const spine = plot.querySelector(".axis.y .domain").getAttribute("d");
    const [bottom, top] = spine.match(/,([\d.]+)H.*V([\d.]+)/).slice(1);
    const origin = plot.querySelector("svg").getBoundingClientRect().top;
    const drawn = plot.querySelectorAll(".series path[d], .marker line, .house");
    return [...drawn].map((mark) => {
      const box = mark.getBoundingClientRect();
      const slack = 1 + Number(mark.getAttribute("r"));
      const inside =
        !/NaN|Infinity/.test(mark.outerHTML) &&
        box.left >= grid.left - slack &&
        box.right <= grid.right + slack &&
        box.top - origin >= Number(top) - slack &&
        box.bottom - origin <= Number(bottom) + slack;
      const name = `${plot.closest("figure").dataset.name}: ${mark.parentNode.dataset.label}`;
      return { inside, name };
    });
  });
  return {
    count: marks.length,
    outside: marks.filter((mark) => !mark.inside).map((mark) => mark.name),
  };
}

for (const name of Object.keys(ENDS)) {
  test(`${name}: all lines lie within the axes, at each end of each control`, async ({
    page,
    mount,
  }) => {
    await mount(`<puffin-experiment name="${name}"></puffin-experiment>`);
    for (const settings of trialSettings(name)) {
      // Bands need every repeat, which takes too long at the largest sizes.
      const whole = settings === "" || settings.includes(" ");
      const { count, outside } = await page
        .locator("puffin-experiment")
        .evaluate(strays, { settings, whole });
      expect(count, settings).toBeGreaterThan(0);
      expect(outside, settings).toEqual([]);
    }
  });
}
