/** Random things that a reader might do. Each takes the page and a source of numbers in [0, 1). */

const choose = (list, random) => list[Math.floor(random() * list.length)];
const KEYS = [
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  "Enter",
  "Delete",
  "+",
  "-",
  "0",
  "Control+z",
  "Control+y",
];

async function placeIn(page, selector, random) {
  const target = choose(await page.locator(selector).all(), random);
  const box = await target?.evaluate((element) => element.getBoundingClientRect().toJSON());
  return box ? [box.x + box.width * random(), box.y + box.height * random()] : [0, 0];
}

async function drag(page, from, random) {
  await page.mouse.move(...(await placeIn(page, from, random)));
  await page.mouse.down();
  await page.mouse.move(...(await placeIn(page, ".pictures", random)), { steps: 2 });
  await page.mouse.up();
}

/** Works any control on show, so that new controls are stressed without being listed here. */
function useControl(explorer, { draws: [which, how], heavy }) {
  const pick = (list, draw) => list[Math.floor(draw * list.length)];
  const nameOf = (control) =>
    (control.ariaLabel ?? (control.closest("label") ?? control).textContent).trim();
  const controls = [...explorer.shadowRoot.querySelectorAll("button, select, input")].filter(
    (control) => control.checkVisibility() && !/^(Share|Embed)/.test(nameOf(control)),
  );
  const control = pick(controls, which);
  const name = nameOf(control);
  if (control.matches("button, [type=radio], [type=checkbox]")) {
    control.click();
    return `press ${name}`;
  }
  if (control.matches("select")) {
    const skipped = heavy ? ["import"] : ["import", "cities"];
    control.value = pick(
      [...control.options].filter(({ value }) => !skipped.includes(value)),
      how,
    )?.value;
  } else if (control.type === "range") {
    const reach = name === "Points" && !heavy ? 0.6 : 1;
    control.value = Math.round(Number(control.min) + how * reach * (control.max - control.min));
  } else if (control.type === "number") {
    control.value = pick(["0", "1", "5", "5", "-3.5", "0.25", "1000", "1e-300", "1e200", ""], how);
  } else control.value = pick(["", "<b>Bo</b>", "Pip"], how);
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return `set ${name} to ${control.value}`;
}

const ACTIONS = {
  control: (page, random, heavy) =>
    page.locator("puffin-explorer").evaluate(useControl, { draws: [random(), random()], heavy }),
  click: async (page, random) => page.mouse.click(...(await placeIn(page, ".pane", random))),
  "click a point": async (page, random) =>
    page.mouse.click(...(await placeIn(page, ".pane [data-row]", random))),
  "drag a point": (page, random) => drag(page, ".pane [data-row]", random),
  "drag the query": (page, random) => drag(page, ".handle .knob", random),
  pan: (page, random) => drag(page, ".pane.space", random),
  key: async (page, random) => {
    await choose(await page.locator(".pane [tabindex='0']").all(), random)
      ?.focus({ timeout: 500 })
      .catch(() => {});
    const key = choose(KEYS, random);
    await page.keyboard.press(key);
    return `press ${key}`;
  },
  resize: (page, random) =>
    page.setViewportSize({ width: choose([320, 700, 1200], random), height: 2400 }),
};

/** Does one thing, most often to a control, and says what it was. */
export async function act(page, random, heavy) {
  const name = random() < 0.6 ? "control" : choose(Object.keys(ACTIONS), random);
  return (await ACTIONS[name](page, random, heavy)) ?? name;
}
