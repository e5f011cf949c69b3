import { csvParseRows } from "d3-dsv";
import { expect, test } from "vitest";
import { toCsv } from "../../../web/share/keep/csv";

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
