import { randomLcg } from "d3-random";
import { expect, test } from "../support";
import { act } from "./actions";

// For a long run: STRESS_ACTIONS=1000 STRESS_SEEDS="1 2 3" npx playwright test stress
const actions = Number(process.env.STRESS_ACTIONS ?? 120);
const seeds = (process.env.STRESS_SEEDS ?? "1").split(" ").map(Number);
/** Whether the cities and a million points are among the choices. */
const heavy = process.env.STRESS_HEAVY === "1";

/** Everything that is wrong with what the explorer shows. */
async function faults(explorer) {
  explorer.pause();
  await explorer.ready;
  const root = explorer.shadowRoot;
  const found = [];
  const words = root.querySelector(".explorer").textContent;
  found.push(
    ...(
      words.match(
        /.{0,60}(NaN|undefined|\[object|Cannot read|is not a function|\bnull\b).{0,60}/,
      ) ?? []
    ).slice(0, 1),
  );
  found.push(
    ...(root.querySelector(".pictures").innerHTML.match(/<[^<]*(NaN|Infinity)[^>]*>/) ?? []).slice(
      0,
      1,
    ),
  );

  // Where the search is exact and in the two drawn features, a scan of the points must agree.
  const { scene, answer } = explorer;
  const { kind, alpha, defeatist } = scene.index;
  const isPlain =
    scene.metric === "euclidean" &&
    scene.scale === "raw" &&
    scene.featureWeights.every((weight) => weight === 1);
  if (
    kind === "rp" ||
    alpha > 1 ||
    defeatist ||
    !isPlain ||
    !scene.show.query ||
    answer.query.length !== 2
  )
    return found;
  const usual = { puffins: ["speed", "strength"], penguins: ["bill_length_mm", "bill_depth_mm"] }[
    scene.data
  ];
  const axes = scene.x ? [scene.x, scene.y] : (usual ?? ["x", "y"]);
  const { columns } = await explorer.points();
  const [xs, ys] = axes.map((axis) => columns.find(({ name }) => name === axis)?.values);
  if (!xs || !ys) return found;
  const scanned = xs
    .flatMap((x, row) =>
      x === null || ys[row] === null
        ? []
        : Math.hypot(x - answer.query[0], ys[row] - answer.query[1]),
    )
    .sort((a, b) => a - b)
    .slice(0, scene.k);
  const answered = answer.neighbors.map(({ distance }) => distance);
  const agrees =
    scanned.length === answered.length &&
    scanned.every((far, at) => Math.abs(far - answered[at]) <= 1e-9 * (1 + far));
  return agrees ? found : [...found, `answered ${answered}, but a scan finds ${scanned}`];
}

async function undoAll(explorer) {
  const button = (name) =>
    [...explorer.shadowRoot.querySelectorAll("button")].find((each) =>
      each.textContent.trim().startsWith(name),
    );
  if (!button("Undo")) button("Edit").click();
  await explorer.ready;
  while (button("Undo").ariaDisabled !== "true") {
    button("Undo").click();
    await explorer.ready;
  }
}

for (const seed of seeds) {
  test(`${actions} random actions from seed ${seed} do no harm, and undo returns to the start`, async ({
    page,
    mount,
    pageErrors,
  }) => {
    test.setTimeout(120_000 + actions * 2000);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width: 1200, height: 2400 });
    await mount("<puffin-explorer></puffin-explorer>", { strict: true });
    const explorer = page.locator("puffin-explorer");
    const state = () =>
      explorer.evaluate((element) => element.ready.then(() => [element.scene, element.answer]));
    const start = await state();
    await page.getByRole("button", { name: "More" }).click();

    const random = randomLcg(seed * 7919);
    const done = [];
    while (done.length < actions) {
      done.push(await act(page, random, heavy));
      const found = [
        ...(await explorer.evaluate(faults).catch((error) => [error.message])),
        ...pageErrors,
      ];
      expect(found, `action ${done.length}, after: ${done.slice(-8).join("; ")}`).toEqual([]);
    }
    expect(await state()).not.toEqual(start);
    await explorer.evaluate(undoAll);
    // Undo leaves the reader looking wherever they were.
    await explorer.evaluate((element) =>
      element.change({ operation: "search", step: null, view: null }),
    );
    expect(await state()).toEqual(start);
  });
}
