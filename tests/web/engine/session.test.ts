import fc from "fast-check";
import { init, memoryUsage } from "puffin-trees";
import { expect, test } from "vitest";
import { currentTable } from "../../../web/engine/current-table";
import { Session } from "../../../web/engine/session";
import { INDEX_KINDS, parseScene } from "../../../web/scene";
import textbook from "../../cases/textbook.json";
import { table, work } from "./work";

const coordinate = fc.integer({ min: 0, max: 6 });
const point = fc.tuple(coordinate, coordinate);
const action = fc.record({
  kind: fc.constantFrom(
    "add",
    "add",
    "add",
    "move",
    "move",
    "remove",
    "remove",
    "rebalance",
    "clear",
  ),
  pick: fc.nat(),
  point,
});

test.each(INDEX_KINDS)("%s answers as a scan of the edited rows does", async (kind) => {
  const gappy = fc.array(fc.tuple(fc.option(coordinate), coordinate), {
    minLength: 1,
    maxLength: 30,
  });
  const check = async (start, actions, query, build) => {
    const rows = start.map((row) => (row[0] === null ? null : row));
    const edits = actions.map(({ kind, pick, point }) => {
      const [row, at] = [pick % rows.length, { x: point[0], y: point[1] }];
      if (kind === "add") rows.push(point);
      if (kind === "move") rows[row] &&= point;
      if (kind === "remove") rows[row] = null;
      if (kind === "clear") rows.fill(null);
      return (
        { add: { kind, at }, move: { kind, row, at }, remove: { kind, row } }[kind] ?? { kind }
      );
    });
    const data = table({ x: start.map(([x]) => x), y: start.map(([, y]) => y) });
    const index = { kind, build, budget: 1e6 };
    const { runs } = await work({ data, x: "x", y: "y", edits, query, k: 4, index });

    const away = (row) => Math.sqrt((row[0] - query[0]) ** 2 + (row[1] - query[1]) ** 2);
    const { best } = runs[0].search.outcome;
    const nearest = rows
      .filter(Boolean)
      .map(away)
      .sort((a, b) => a - b);
    expect(best.map(({ distance }) => distance)).toEqual(nearest.slice(0, 4));
    expect(best.map(({ id }) => away(rows[id]))).toEqual(nearest.slice(0, 4));
    expect([...runs[0].parts[0].rows].sort((a, b) => a - b)).toEqual(
      rows.flatMap((row, at) => (row ? at : [])),
    );
  };
  const inputs = [
    gappy,
    fc.array(action, { maxLength: 14 }),
    point,
    fc.constantFrom("median", "insert"),
  ];
  await fc.assert(fc.asyncProperty(...inputs, check), { seed: 7, numRuns: 150 });
});

test.each(["kelleher", "wikipedia", "algs4"].map((name, at) => [name, textbook.cases[at]]))(
  "%s opens on its book's own order of visits",
  async (data, { queries }) => {
    for (const { query, examined } of queries) {
      const { runs } = await work({ data, query });
      expect([...runs[0].search.outcome.examined]).toEqual(examined);
    }
  },
);

test.each([
  [1, "uniform", "yes"],
  [3, "uniform", "no"],
  [3, "inverse-square", "yes"],
])("Kelleher's athlete at k = %i, %s, is %s", async (k, weighting, label) => {
  const edits = [{ kind: "remove", row: 20 }];
  const { runs, points } = await work({ data: "kelleher", edits, query: [6.75, 3], k, weighting });
  expect(points.classes[runs[0].prediction.value]).toBe(label);
});

test("standardising divides by each feature's deviation, and the query keeps its units", async () => {
  const data = table({ x: [0, 1000, 0, 1000], y: [0, 0, 1, 1] });
  const { runs } = await work({ data, x: "x", y: "y", query: [250, 1], k: 1, scale: "standard" });
  expect(runs[0].search.outcome.best).toEqual([{ id: 2, distance: 0.5 }]);
});

test("drawing the target upright leaves one feature, and averages", async () => {
  const data = table({ area: [1, 2, 9], price: [10, 20, 90] });
  const { runs, layout } = await work({
    data,
    x: "area",
    y: "price",
    target: "price",
    query: [1],
    k: 2,
  });
  expect(layout.features.map(({ name }) => name)).toEqual(["area"]);
  expect(runs[0].prediction.value).toBe(15);
});

test("features that are not drawn are still searched", async () => {
  const data = table({ x: [0, 1], y: [0, 0], z: [9, 0] });
  const { runs } = await work({ data, features: ["x", "y", "z"], query: [0, 0, 0], k: 1 });
  expect(runs[0].search.outcome.best).toEqual([{ id: 1, distance: 1 }]);
});

test("a defeatist search that is wrong names the neighbour it missed", async () => {
  const data = table({ x: [0, 1, 10, 11, 30, 31], y: [0, 0, 0, 0, 0, 0] });
  const index = { kind: "kd", leafSize: 3, defeatist: true };
  const { runs } = await work({ data, x: "x", y: "y", query: [10, 0], k: 2, index });
  expect(runs[0].search.missed).toEqual([{ id: 3, distance: 1 }]);
});

test("a label belongs to its column, whatever is predicted later", async () => {
  const edits = [{ kind: "label", row: 0, label: "Gentoo", column: "species" }];
  const { points } = await work({ data: "penguins", target: "island", edits });
  expect(points.classes).toEqual(["Biscoe", "Dream", "Torgersen"]);
});

test("the exported table has the edits made", async () => {
  const data = table({ x: [1, 2, 3], y: [4, 5, 6], kind: ["a", "b", "a"] });
  const edits = [
    { kind: "remove", row: 0 },
    { kind: "move", row: 1, at: { x: 7 } },
    { kind: "label", row: 2, label: "b" },
    { kind: "add", at: { x: 8, y: 9 }, label: "c", name: "New" },
  ];
  const { columns } = currentTable(await work({ data, x: "x", y: "y", target: "kind", edits }));
  expect(columns.map(({ values }) => values)).toEqual([
    [null, null, "New"],
    [7, 3, 8],
    [5, 6, 9],
    ["b", "b", "c"],
  ]);
});

test("without a worker, large data is capped and says so", async () => {
  const { cap, points } = await work({ data: { shape: "even", count: 1e6 } });
  expect([cap, points.count]).toEqual([50_000, 50_000]);
});

test.each([
  [{ data: "walruses" }, 'no built-in data called "walruses"'],
  [{ data: "penguins", x: "beak" }, 'no column "beak" for x'],
  [{ data: "penguins", y: "island" }, '"island" holds text'],
  [{ query: [1, 2, 3] }, "but has 3"],
  [{ edits: [{ kind: "remove", row: 99 }] }, "names row 99"],
])("%j fails with its cause", async (input, message) => {
  await expect(work(input)).rejects.toThrow(message);
});

test.each(INDEX_KINDS)("%s is the same edit by edit as from a link", async (index) => {
  const edits = Array.from({ length: 24 }, (_, n) => {
    const at = { speed: 9 + n / 30, strength: n % 7 };
    return [
      { kind: "add", at },
      { kind: "move", row: n % 15, at },
      { kind: "remove", row: n % 15 },
    ][n % 3];
  });
  await init();
  const session = new Session();
  const start = parseScene({ index });
  for (let count = 0; count <= edits.length; count++) {
    const scene = { ...start, edits: edits.slice(0, count) };
    expect((await session.work(scene)).runs).toEqual((await work(scene)).runs);
  }
  session.stop();
});

test("a stopped session gives back all the module's memory", async () => {
  await init();
  const use = async () => {
    const session = new Session();
    for (const index of INDEX_KINDS) {
      const scene = parseScene({ data: "penguins", index, compare: "ball", operation: "build" });
      const result = await session.work(scene);
      await session.regions(result, { ...result.points.axes, width: 30, height: 30 });
    }
    session.stop();
    await new Promise((resolve) => setImmediate(resolve));
    return memoryUsage().used;
  };
  const first = await use();
  expect(await use()).toBe(first);
});

test("an added point stays in the search when another feature joins it, at that feature's mean", async () => {
  const data = table({ x: [0, 10], y: [0, 0], z: [2, 6] });
  const scene = { data, features: ["x", "y", "z"], query: [5, 0, 1], k: 1 };
  const edits = [{ kind: "add", at: { x: 5, y: 0 } }];
  const assumed = await work({ ...scene, edits });
  expect(assumed.runs[0].search.outcome.best).toEqual([{ id: 2, distance: 3 }]);
  expect([...assumed.points.assumed]).toEqual([[2, [data.columns[2]]]]);

  const given = await work({ ...scene, edits: [...edits, { kind: "move", row: 2, at: { z: 0 } }] });
  expect(given.runs[0].search.outcome.best).toEqual([{ id: 2, distance: 1 }]);
  expect(given.points.assumed.size).toBe(0);
});

test("a new name leaves a column of numbers as it was", async () => {
  const edits = [{ kind: "name", row: 1, name: "Bo" }];
  const result = await work({
    data: table({ x: [1, 2], y: [4, 3] }),
    x: "x",
    y: "y",
    names: "x",
    edits,
  });
  expect(currentTable(result).columns.map(({ values }) => values)).toEqual([
    ["1", "Bo"],
    [1, 2],
    [4, 3],
  ]);
});
