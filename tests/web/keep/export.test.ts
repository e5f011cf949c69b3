import { csvParseRows } from "d3-dsv";
import { expect, test } from "vitest";
import { resolveLayout } from "../../../web/engine/layout";
import { loadSource } from "../../../web/engine/source";
import { toCsv } from "../../../web/keep/csv";
import { unusedColumns, withoutColumns } from "../../../web/keep/unused-columns";
import { parseScene } from "../../../web/scene";

test("CSV keeps text from becoming a formula, and numbers as numbers", () => {
  const texts = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", "a;=1", 'say "a, b"', "a-b"];
  const [header, row] = csvParseRows(toCsv(["=name"], [[...texts, -1.5, null]]));
  expect(header).toEqual(["\ufeff'=name"]);
  expect(row).toEqual([
    "'=1+1",
    "'+A1",
    "'-A1",
    "'@SUM(A1)",
    "\t'=1",
    "a;'=1",
    'say "a, b"',
    "a-b",
    "-1.5",
    "",
  ]);
});

const numbers = (name, values) => ({ name, kind: "number", values });
const columns = [
  numbers("id", [1, 2, 3, 4]),
  numbers("a", [5, 1, 7, 2]),
  numbers("b", [2, 9, 4, 6]),
  numbers("c", [8, 3, 1, 5]),
  { name: "team", kind: "text", values: ["x", "y", "x", "y"] },
  { name: "flies", kind: "text", values: ["no", "no", "yes", "yes"] },
];

test.each([
  [{}, ["id", "c", "team"]],
  [{ y: "c", target: "" }, ["id", "b", "team", "flies"]],
  [{ features: ["c", "b", "a"], target: "team" }, ["id", "flies"]],
  [{ x: "a", y: "c", target: "c", features: ["a"] }, ["id", "b", "team", "flies"]],
])(
  "leaving out the unused columns of %j changes nothing that is shown",
  async (settings, unused) => {
    const layoutOf = async (scene) => resolveLayout(scene, await loadSource(scene.data));
    const scene = parseScene({
      data: { columns, notes: ["Left out: a private remark"] },
      ...settings,
    });
    const shared = withoutColumns(scene, unusedColumns(scene));
    expect(unusedColumns(scene)).toEqual(unused);
    expect(JSON.stringify(shared)).not.toMatch(/private|"id"/);
    expect(await layoutOf(shared)).toEqual(await layoutOf(scene));
  },
);
