import { generate } from "puffin-trees";
import { expect, test } from "vitest";
import { work } from "./work";

test("figures of a built-in set hold its points once, and an edit changes only its own", async () => {
  const first = await work({ data: "houses" });
  const second = await work({ data: "houses", k: 9, index: "ball" });
  expect(second.points).toBe(first.points);

  const before = first.points.cloud.x[0];
  const at = { [first.layout.features[0].name]: before + 1 };
  const edited = await work({ data: "houses", edits: [{ kind: "move", row: 0, at }] });
  expect([first, edited].map(({ points }) => points.cloud.x[0])).toEqual([before, before + 1]);

  const turned = await work({ data: "houses", x: first.layout.features[1].name });
  expect(turned.points.cloud.x).toEqual(first.points.cloud.y);
});

test("generated points are searched where they lie, unless other axes are chosen", async () => {
  const data = { shape: "even", count: 50, dimensions: 3, seed: 1 };
  const { source, points } = await work({ data });
  expect(points.rows.coordinates).toBe(source.columns[0].within.made.points);

  const [x, y, z] = generate(data).points.slice(3, 6);
  const turned = await work({ data, x: "x3", y: "x" });
  expect([...turned.points.rows.coordinates.slice(3, 6)]).toEqual([z, x, y]);
  expect((await work({ data, features: ["x", "y"] })).points.rows.coordinates).toHaveLength(100);
});
