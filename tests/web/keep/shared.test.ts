import fc from "fast-check";
import { expect, test } from "vitest";
import { currentTable } from "../../../web/engine/current-table";
import { sharedColumns, sharedScene, unusedColumns } from "../../../web/share/keep/shared-scene";
import { table, work } from "../engine/work";

const birds = table({
  id: [1, 2, 3, 4],
  a: [5, 1, 7, 2],
  b: [2, 9, 4, 6],
  c: [8, 3, 1, 5],
  team: ["x", "y", "x", "y"],
  flies: ["no", "no", "yes", "yes"],
});
const textOf = (result, sharing?) => JSON.stringify(sharedScene(result, sharing).scene);

test.each([
  [{}, ["id", "c", "team"]],
  [{ y: "c", target: "" }, ["id", "b", "team", "flies"]],
  [{ features: ["c", "b", "a"], target: "team" }, ["id", "flies"]],
  [{ x: "a", y: "c", target: "c", features: ["a"] }, ["id", "b", "team", "flies"]],
])(
  "leaving out the unused columns of %j changes nothing that is shown",
  async (settings, unused) => {
    const own = await work({ data: birds, step: 2, ...settings });
    const { scene, keepsSteps } = sharedScene(own);
    const theirs = await work(scene);
    expect(unusedColumns(own)).toEqual(unused);
    expect(scene.data.columns).toHaveLength(6 - unused.length);
    expect(sharedColumns(own, false)).toEqual(scene.data.columns);
    expect([theirs.layout, theirs.runs[0].search]).toEqual([own.layout, own.runs[0].search]);
    expect([keepsSteps, scene.step]).toEqual([true, 2]);
  },
);

test.each([false, true])("the file's left-out lines stay behind (whole: %s)", async (whole) => {
  const data = { ...table({ a: [1, 2], b: [4, 3] }), notes: ["Left out: “Confidential”."] };
  expect(textOf(await work({ data }), { whole })).not.toContain("Confidential");
});

const staff = {
  data: table({
    name: ["Ann", "Leaver", "Typo", "Gap"],
    age: [30, 41, 52, 77777],
    pay: [10, 98765, 54321, null],
    grade: ["low", "secret", "mistaken", "low"],
  }),
  ...{ x: "age", y: "pay", target: "grade", names: "name" },
};

test.each([false, true])("what was removed or replaced stays behind (whole: %s)", async (whole) => {
  const edits = [
    { kind: "remove", row: 1 },
    { kind: "move", row: 2, at: { pay: 20 } },
    { kind: "label", row: 2, label: "high" },
    { kind: "name", row: 2, name: "Tom" },
  ];
  const text = textOf(await work({ ...staff, edits }), { whole });
  expect(text).not.toMatch(/Leaver|98765|secret|Typo|54321|mistaken/);
  expect(text).toContain('"Ann","Tom"');
});

test("a row that is not in the picture goes only when asked for", async () => {
  const own = await work(staff);
  expect(textOf(own)).not.toMatch(/Gap|77777/);
  expect(textOf(own, { whole: true })).toMatch(/Gap.*77777/);
});

test("an added point tells nothing of its past, in built-in data too", async () => {
  const edits = [
    { kind: "add", at: { speed: 1.2345, strength: 1 }, name: "Gone" },
    { kind: "add", at: { speed: 6.789, strength: 2 }, name: "Misspelt", label: "no" },
    { kind: "remove", row: 15 },
    { kind: "move", row: 16, at: { speed: 3 } },
    { kind: "name", row: 16, name: "Zed" },
    { kind: "label", row: 16, label: "yes" },
  ];
  expect(sharedScene(await work({ edits })).scene.edits).toEqual([
    { kind: "add", at: { speed: 3, strength: 2 }, name: "Zed", label: "yes" },
  ]);
});

test("an added point's values in unused columns stay behind", async () => {
  const edits = [{ kind: "add", at: { a: 1, b: 2, c: 4242 }, label: "hush", column: "team" }];
  expect(textOf(await work({ data: birds, edits }))).not.toMatch(/4242|hush/);
});

test("after any edits the reader gets the same points and the same distances", async () => {
  const value = fc.integer({ min: 0, max: 999 }).map((whole) => whole / 100);
  const at = fc.record({ speed: value, strength: value });
  const row = fc.nat();
  const label = fc.constantFrom("yes", "no");
  const name = fc.constantFrom("Al", "Bea", "Cy");
  const edit = fc.oneof(
    { weight: 3, arbitrary: fc.record({ kind: fc.constant("add"), at, label, name }) },
    fc.record({ kind: fc.constant("move"), row, at }),
    fc.record({ kind: fc.constant("label"), row, label }),
    fc.record({ kind: fc.constant("name"), row, name }),
    fc.record({ kind: fc.constant("remove"), row }),
    fc.record({ kind: fc.constantFrom("rebalance", "clear") }),
  );
  const { columns } = currentTable(await work({}));
  const own = { data: { columns }, x: "speed", y: "strength", target: "flies", names: "name" };
  const distances = ({ runs }) =>
    runs[0].search.outcome.best.map(({ distance }) => Number(distance.toPrecision(11)));
  const check = async (start, scale, drawn) => {
    let rows = 15;
    const edits = drawn.map((each) => {
      if (each.kind === "add") rows++;
      // Counted from the end, so that added points are often the ones edited.
      return "row" in each ? { ...each, row: rows - 1 - (each.row % 4) } : { ...each };
    });
    const mine = await work({ ...start, scale, edits, k: 30 });
    const theirs = await work(sharedScene(mine).scene);
    expect(currentTable(theirs).columns).toEqual(currentTable(mine).columns);
    expect(distances(theirs)).toEqual(distances(mine));
  };
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom({}, own),
      fc.constantFrom("raw", "standard"),
      fc.array(edit, { maxLength: 10 }),
      check,
    ),
    { seed: 1, numRuns: 200 },
  );
});

test("the CSV has a row that is not in the picture only when asked for", async () => {
  const own = await work(staff);
  expect(sharedColumns(own, false)[0].values).toEqual(["Ann", "Leaver", "Typo"]);
  expect(sharedColumns(own, true)[0].values).toEqual(["Ann", "Leaver", "Typo", "Gap"]);
});

test("a mean that stands in for a value goes into a scene, and never into the CSV", async () => {
  const data = table({ a: [1, 2, 3], b: [4, 6, 5], c: [10, 20, 60] });
  const edits = [
    { kind: "remove", row: 0 },
    { kind: "add", at: { a: 7, b: 8 } },
  ];
  const own = await work({ data, features: ["a", "b", "c"], target: "", edits });
  expect(sharedColumns(own, false)[2].values).toEqual([20, 60, null]);
  expect(sharedScene(own).scene.data.columns[2].values).toEqual([20, 60, 30]);
});
