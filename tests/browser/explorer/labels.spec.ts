import { expect, test } from "../support";
import { Explorer } from "./explorer-page";
import { faultsInLabels } from "./lettering";

const KINDS = ["point-kd", "kd", "ball", "rp", "brute"];
const LONG_NAMES = {
  columns: [
    { kind: "text", name: "name", values: ["A", "B", "C", "D"].map((end) => "W".repeat(40) + end) },
    { kind: "number", name: "width ".repeat(20), values: [1e6, 1e6 + 0.01, 1e6 + 0.01, 1e6 + 1] },
    { kind: "number", name: "height ".repeat(20), values: [-2e-7, 0, 0, 3e-7] },
  ],
};
const SCENES = [
  ...["puffins", "penguins"].flatMap((data) => KINDS.map((index) => ({ data, index }))),
  ...["houses", "digits", "cities", "kelleher", "wikipedia", "algs4"].map((data) => ({ data })),
  { data: "puffins", query: [5.2, 5.9], k: 10 },
  { data: "puffins", query: [0, 10], metric: "manhattan" },
  { data: "puffins", metric: "cosine", index: "kd" },
  { data: "puffins", operation: "build" },
  { data: "penguins", index: { alpha: 2 }, compare: "ball" },
  { data: "houses", x: "sqft", y: "price" },
  { data: { shape: "clusters", count: 5000 }, operation: "build" },
  { data: LONG_NAMES },
];

for (const [width, fontSize, least] of [
  [375, 15, 12],
  [700, 11, 12],
  [1280, 15, 12],
  [1280, 25, 20],
]) {
  test(`at ${width} px, in type of ${fontSize} px, no label is small or covered`, async ({
    page,
    mount,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    const { root } = await Explorer.open(page, mount, 'controls="tree playback"');
    await root.evaluate((element, size) => {
      element.style.setProperty("--puffin-font-size", `${size}px`);
    }, fontSize);
    for (const scene of SCENES) {
      const { count, faults } = await faultsInLabels(root, scene, least);
      const name = JSON.stringify(scene).slice(0, 80);
      expect(count, name).toBeGreaterThan(20);
      expect.soft(faults, name).toEqual([]);
    }
  });
}

test("on a phone, each name is nearest to its own puffin", async ({ page, mount }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const { root } = await Explorer.open(
    page,
    mount,
    'index="brute" k="1" query="5.5,6.3" controls="readout"',
  );
  const names = await root.evaluate(async (element) => {
    const { cloud } = (await element.result()).points;
    const [pane] = element.picture();
    const puffins = [...pane.querySelectorAll(".puffins > g")].map((puffin) => {
      const { e: x, f: y } = puffin.getScreenCTM();
      return { name: cloud.name(puffin.__data__), x, y };
    });
    return [...pane.querySelectorAll(".word.name")].map((word) => {
      const { left, right, top, bottom } = word.getBoundingClientRect();
      const away = ({ x, y }) =>
        Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
      return [word.textContent, puffins.toSorted((a, b) => away(a) - away(b))[0].name];
    });
  });
  expect(names).toHaveLength(15);
  expect(names.filter(([written, nearest]) => written !== nearest)).toEqual([]);
});
