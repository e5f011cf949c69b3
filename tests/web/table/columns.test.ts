import { describe, expect, test } from "vitest";
import { columnsOf, read } from "./reading";

const fileOf = (name, cells) =>
  [`id\t${name}\tz`, ...cells.map((cell, at) => `r${at}\t${cell}\t${at}`)].join("\n");
const valuesOf = async (name, cells, kind?) =>
  (await columnsOf(fileOf(name, cells), kind && { kinds: { [name]: kind } }))[name];

describe("south and west are negative", () => {
  test.each<[string, string[], number[]]>([
    ["where", ["51.5 N", "33.9 S"], [51.5, -33.9]],
    ["where", ["W 0.125", "E 2.350"], [-0.125, 2.35]],
    ["where", ["0.12°W", "74 °W"], [-0.12, -74]],
    ["lat", ["S33.9", "N51", "S2"], [-33.9, 51, -2]],
    ["lat", ["33,9 s", "12,5 s"], [-33.9, -12.5]],
    ["lat", ["33.9 South", "12", "-4 S"], [-33.9, 12, -4]],
    ["Longitude", ["74.006 W", "118.243 W"], [-74.006, -118.243]],
    [
      "where",
      ["51°30'N", `33°52'30"S`, "S 10° 7.5′", "20 15 00 N"],
      [51.5, -33.875, -10.125, 20.25],
    ],
    ["where", ["-33°45′", "12.5°"], [-33.75, 12.5]],
  ])("%s: %j", async (name, cells, expected) => {
    expect(await valuesOf(name, cells)).toEqual(expected);
  });

  test("one column vouches for the other", async () => {
    expect(await columnsOf("a,b\n40.7 N,74 W\n34 N,118.2 W\n")).toEqual({
      a: [40.7, 34],
      b: [-74, -118.2],
    });
  });

  test("but watts, seconds, seats and codes are not places", async () => {
    expect(await valuesOf("bulb", ["60 W", "9 W"])).toEqual([60, 9]);
    expect(await columnsOf("latency,draw\n61.5 s,60 W\n59 s,9 W\n")).toEqual({
      latency: [61.5, 59],
      draw: [60, 9],
    });
    expect((await columnsOf("force,power\n5 N,60 W\n7 N,40 W\n")).power).toEqual([60, 40]);
    for (const cells of [
      ["12E", "14E"],
      ["S1", "N2"],
      ["E11.9", "N18.3"],
    ]) {
      expect(await valuesOf("code", cells)).toEqual(cells);
    }
  });
});

describe("a column is told from its cells, unless its kind is given", () => {
  const marks = Array.from({ length: 23 }, (_, at) => at + 40);
  test.each<[unknown[], unknown[], string, unknown[]]>([
    [
      [...marks, "absent", "absent"],
      [...marks, null, null],
      "text",
      [...marks.map(String), "absent", "absent"],
    ],
    [
      ["<0.5", "2", "<0.5", "3", "4"],
      ["<0.5", "2", "<0.5", "3", "4"],
      "number",
      [null, 2, null, 3, 4],
    ],
    [["<0.5", "2", "3"], [null, 2, 3], "limit", [0.5, 2, 3]],
    [["045", "120"], ["045", "120"], "number", [45, 120]],
    [["1E2", "2E10"], ["1E2", "2E10"], "number", [100, 2e10]],
    [["01", "12"], [1, 12], "text", ["01", "12"]],
    [["ZA", "NA"], ["ZA", null], "text", ["ZA", "NA"]],
    [["none", "unknown"], ["none", "unknown"], "number", [null, null]],
    [["85%", "0.9", "0"], [0.85, 0.9, 0], "percent", [0.85, 0.009, 0]],
  ])("%j", async (cells, told, kind, given) => {
    expect(await valuesOf("a", cells)).toEqual(told);
    expect(await valuesOf("a", cells, kind)).toEqual(given);
  });

  test("85% beside 90 is a question", async () => {
    await expect(read(fileOf("a", ["85%", "90"]))).rejects.toMatchObject({
      message: expect.stringMatching(/“85%” on line 2.*“90” on line 3/),
      settledBy: "kinds",
      column: "a",
    });
    expect(await valuesOf("a", ["85%", "90"], "percent")).toEqual([0.85, 0.9]);
    expect(await valuesOf("a", ["85%", "90"], "number")).toEqual([0.85, 90]);
  });
});

test("mixed units that are read as numbers are not said to be one unit", async () => {
  const { notes } = await read(fileOf("a", ["12 cm", "1.1 m"]), { kinds: { a: "number" } });
  expect(notes).toEqual(["Column “a”: it mixes cm and m, which are dropped and not converted."]);
});
