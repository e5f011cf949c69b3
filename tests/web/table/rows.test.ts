import { describe, expect, test } from "vitest";
import { REASONS } from "../../../web/data/table/body";
import { examineTable } from "../../../web/data/table/read";
import { readUnseen } from "../../../web/data/table/unseen";
import { bytesOf, columnsOf } from "./reading";

const lines = (text) => text.replaceAll(" / ", "\n");
const examine = (text, options?) => examineTable(bytesOf(lines(text)), options);
const PLANTS = "plant,x,y / P1,150,50 / P2,160,58 / P3,170,66 / P4,180,74";

describe("summaries that the rows above bear out are left out", () => {
  test.each(
    Object.entries({
      "a mean alone": `${PLANTS} / Class average,165,62`,
      "a total with a mean in it": `${PLANTS} / Total,660,62`,
      "a total of one column": `${PLANTS} / TOTAL:,660,`,
      "a total and a ratio":
        "plant,x,y / P1,150,1 / P2,160,2 / P3,170,3 / P4,180,4 / Total,660.0,2.58",
      "a minimum before a maximum": `${PLANTS} / Min,150,50 / Max,180,74`,
      "pandas' describe": `${PLANTS} / count,4.0,4.0 / mean,165.0,62.0 / std,12.909944,10.327956 / min,150.0,50.0 / 25%,157.5,56.0 / 50%,165.0,62.0 / 75%,172.5,68.0 / max,180.0,74.0`,
      "pandas' margins": `${PLANTS} / All,165.0,62.0`,
      "a titled block": `${PLANTS} / ,, / Summary statistics,, / ,x,y / Mean,165,62 / Skewness,0,0 / SD,11.18,8.94 / N,4,4 /  / Source: us`,
      "ids that are numbers":
        "id,x,y / 1,150,50 / 2,160,58 / 3,170,66 / 4,180,74 / Sum,660,248 / Median,165,62",
      "German, with thousands":
        "Ort;x;y / A;150;1.200,5 / B;160;980 / C;170;2.000 / D;180;5 / Summe;660;4.185,5",
      "two levels of subtotal":
        "a,b,c,x / N,p,i,150 / ,,j,160 / ,p Total,,310 / ,q,i,170 / ,q Total,,170 / N Total,,,480 / S,p,i,180 / ,p Total,,180 / S Total,,,180 / Grand Total,,,660",
      "subtotals beside their year":
        "year,team,x / 2020,a,150 / 2020,b,160 / 2020,Total,310 / 2021,a,170 / 2021,b,180 / 2021,Total,350",
      "Excel's averages by group":
        "g,x,y / a,150,1 / a,160,2 / a Average,155,1.5 / b,170,3 / b,180,5 / b Average,175,4 / Grand Average,165,2.75",
      "a subtotal for the second group only": "g,x / a,150 / b,160 / b,170 / b Total,330 / c,180",
      "a label in the last column":
        "a,b,c,d,x,name / 1,2,3,4,150,A / 1,2,3,4,160,B / 1,2,3,4,170,C / 1,2,3,4,180,D / ,,,,660,Total",
      "subtotals with a column that is no sum":
        "g,x,y / N,150,7 / ,160,2 / N Total,310,7 / S,170,1 / ,180,9 / S Total,350,9 / Grand Total,660,9",
      "a pivot table's filter and caption":
        "Year,(All), / ,, / Sum of n,Column Labels, / Row Labels,x,Grand Total / a,150,150 / b,160,160 / c,170,170 / d,180,180 / Grand Total,660,660",
    }),
  )("%s", async (_, text) => {
    expect((await columnsOf(lines(text))).x).toEqual([150, 160, 170, 180]);
  });

  test("rounded shares need not add up exactly", async () => {
    expect((await columnsOf(lines("g,x / a,33% / b,33% / c,33% / Total,100%"))).x).toEqual([
      0.33, 0.33, 0.33,
    ]);
  });

  test("a compact pivot table loses its grand total", async () => {
    const text =
      "Row Labels,x / North,30 / apples,10 / pears,20 / South,7 / apples,7 / Grand Total,37";
    expect((await columnsOf(lines(text))).x).toEqual([30, 10, 20, 7, 7]);
  });

  test("thousands of subtotals, and their grand total", async () => {
    const groups = Array.from(
      { length: 5000 },
      (_, at) => `g${at},${at} / ,1 / g${at} Total,${at + 1}`,
    );
    const { x } = await columnsOf(
      lines(`g,x / ${groups.join(" / ")} / Grand Total,${2500 * 5001}`),
    );
    expect(x).toHaveLength(10_000);
  });
});

describe("a row is data until shown otherwise", () => {
  test.each<[string, string, unknown[]]>([
    ["Total agrees in one column only", "firm,x,y / A,1,340 / B,2,910 / Total,3,505", [1, 2, 3]],
    [
      "a firm named Total above the real one",
      "firm,x / A,12 / Total,21 / B,30 / Total,63",
      [12, 21, 30],
    ],
    ["a film", "film,x,y / Up,96,8 / Mean Girls,97,7 / Total Recall,113,7", [96, 97, 113]],
    ["Max comes top again", "name,x / Ada,1 / Bo,5 / Max,5 / Cy,2", [1, 5, 5, 2]],
    [
      "a rating",
      "rating,x / poor,1 / good,3 / average,2 / good,4 / average,3 / poor,1",
      [1, 3, 2, 4, 3, 1],
    ],
    ["Y and N", "ok,x / Y,1 / Y,5 / N,2 / N,3", [1, 5, 2, 3]],
    ["a table of statistics", "stat,x / mean,5 / min,1 / max,9", [5, 1, 9]],
    ["an absent first row", "name,x,y / Ada,absent,sick / Bo,3,4 / Cy,5,6", [null, 3, 5]],
    ["any words in the first row", "name,x,y / Ada,lame,moulting / Bo,3,4 / Cy,5,6", [null, 3, 5]],
    ["a last name after a gap", "name,x,y / Bo,3,4 / Cy,5,6 /  / Di,,", [3, 5, null]],
    ["an absent last row", "name,x,y / Bo,3,4 / Cy,5,6 /  / Di,absent,absent", [3, 5, null]],
    ["two columns and a gap", "name,x / A,1 /  / B,absent / C,2 / D,3 / E,4", [1, null, 2, 3, 4]],
    [
      "any words after a gap",
      "name,x,y / A,1,2 /  / B,lame,moulting / C,3,4 / D,5,6",
      [1, null, 3, 5],
    ],
    ["gaps above a word", "name,x,y / A,1, /  / B,lame,lame / C,3,4 / D,5,6", [1, null, 3, 5]],
    ["a person named Page", "name,x,y / Ada,1,2 / Bo,3,4 /  / Page,5,6", [1, 3, 5]],
    [
      "a long last name",
      "film,x,y / Gone with the Wind,1,2 / Up,3,4 / The Lord of the Rings,,",
      [1, 3, null],
    ],
  ])("%s", async (_, text, expected) => {
    expect((await columnsOf(lines(text))).x).toEqual(expected);
  });

  test.each([
    ["Total,21,505", REASONS.unproven],
    [",660,248", REASONS.sum],
    [" / site,wind,rain", REASONS.heading],
    ["P5,absent,3", REASONS.word],
    ["P5,,", REASONS.lone],
  ])("%j is kept, and listed as doubtful", (row, reason) => {
    expect(examine(`${PLANTS} / ${row}`).findings).toMatchObject([
      { reason, isKept: true, count: 1 },
    ]);
  });
});

test("pandas' two rows of names, and its index's", async () => {
  expect(
    await columnsOf(lines(",x,x,y,y / ,mean,std,mean,std / g,,,, / a,1,2,3,4 / b,5,7,6,9")),
  ).toEqual({
    g: ["a", "b"],
    "x mean": [1, 5],
    "x std": [2, 7],
    "y mean": [3, 6],
    "y std": [4, 9],
  });
});

describe("rulings", () => {
  const text = `Trials / ${PLANTS} / Total,660,248 / Mean,165,62`;
  const kept = (options) => [...examine(text, options).lines];

  test("put back a line, or all that share a reason, and the latest wins", () => {
    expect(kept({ rulings: [{ from: 8, to: 8, keep: true }] })).toEqual([3, 4, 5, 6, 8]);
    const all = { reason: REASONS.summary, keep: true };
    expect(kept({ rulings: [all] })).toEqual([3, 4, 5, 6, 7, 8]);
    expect(kept({ rulings: [all, { from: 4, to: 7, keep: false }] })).toEqual([3, 8]);
  });

  test("a total stays out when one of its terms is left out", () => {
    const { summaryLines } = examine(text);
    expect(kept({ summaryLines, rulings: [{ from: 3, to: 3, keep: false }] })).toEqual([4, 5, 6]);
  });

  test("any line can be the header", () => {
    const { table, lines: rows } = examine(text, { header: 3 });
    expect([table.columns.map(({ name }) => name), rows[0]]).toEqual([["P1", "150", "50"], 4]);
  });
});

test("without a preview, a sentence tells of the lines left out", () => {
  expect(readUnseen(bytesOf(lines(PLANTS))).leftOut).toBeUndefined();
  expect(readUnseen(bytesOf(lines(`${PLANTS} / Total,660,248 / Source: us`))).leftOut).toBe(
    "2 lines of the file are left out (a total or statistic of the rows above; a footnote).",
  );
});

test("a line that names groups of columns is part of the header", () => {
  const { findings } = examine("Trial / ,Before,,After, / name,w,h,w,h / A,1,2,3,4 / B,2,3,4,5");
  expect(findings.map(({ reason, listed }) => [reason, listed[0].line])).toEqual([
    ["above the table", 1],
    ["part of the header", 2],
  ]);
});
