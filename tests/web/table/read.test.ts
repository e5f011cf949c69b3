import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readTable, TableError } from "../../../web/data/table";
import { examineTable } from "../../../web/data/table/read";
import { bytesOf, columnsOf, read } from "./reading";

describe("saved files", () => {
  const folder = new URL("../../cases/tables/", import.meta.url);
  const { about: _, ...files } = JSON.parse(readFileSync(new URL("expected.json", folder), "utf8"));

  test.each(Object.entries(files))("%s", async (file, expected) => {
    const { columns } = await read(readFileSync(new URL(file, folder)));
    for (const [key, values] of Object.entries(expected)) {
      const column = columns.find(({ name }) => name === key) ?? columns[Number(key)];
      expect(column.values).toEqual(values);
    }
  });
});

describe("the same table, however it is laid out", () => {
  const clean = { name: ["Ada", "Bo", "Cy"], speed: [1.5, -2, 30], mass: [1200, 980, 15000.5] };
  const head = "name,speed,mass\n";
  const body = "Ada,1.5,1200\nBo,-2,980\nCy,30,15000.5\n";
  const plain = head + body;

  test.each(
    Object.entries({
      "mixed line ends": "name,speed,mass\r\nAda,1.5,1200\rBo,-2,980\nCy,30,15000.5",
      "doubled carriage returns": plain.replaceAll("\n", "\r\r\n"),
      "a DOS end mark": `${plain}\x1a`,
      pipes: plain.replaceAll(",", "|"),
      "aligned with spaces":
        "name  speed  mass\n Ada  1.5    1200\n Bo   -2     980\n Cy   30     15000.5\n",
      "a Markdown table":
        "```\n| name | speed | mass |\n|:--|--:|---|\n| Ada | 1.5 | 1200 |\n| Bo | -2 | 980 |\n| Cy | 30 | 15000.5 |\n```\n",
      "a sep= line": `sep=;\n${plain.replaceAll(",", ";")}`,
      "spaces before quotes":
        'name, "speed", "mass"\nAda, 1.5, "1,200"\nBo, -2, 980\nCy, 30, "15,000.5"\n',
      "German numbers": "name;speed;mass\nAda;1,5;1.200\nBo;-2;980\nCy;30;15.000,5\n",
      "French numbers": "name;speed;mass\nAda;1,5;1\u202f200\nBo;−2;980\nCy;30;15\u00a0000,5\n",
      "Swiss numbers": "name;speed;mass\nAda;1.5;1'200\nBo;-2;980\nCy;30;15’000.5\n",
      "quoted decimal commas": 'name,speed,mass\nAda,"1,5",1200\nBo,-2,980\nCy,30,"15000,5"\n',
      "accountants' money": `${head}Ada,$1.50," $1,200.00 "\nBo,($2.00),$980\nCy,$30,"$15,000.50"\n`,
      "euros after":
        "name;speed;mass\nAda;1,50 €;1.200,00 €\nBo;-2,00 €;980,00 €\nCy;30,00 €;15.000,50 €\n",
      "a trailing minus": plain.replace("-2", "2-"),
      "units in the cells": `${head}Ada,1.5 km/h,1200 g\nBo,-2 km/h,980 g\nCy,30 km/h,15000.5 g\n`,
      exponents: `${head}Ada,1.5E+00,1.2e3\nBo,-2e0,+980\nCy,3E1,1.50005E+04\n`,
      "a padded title": `Trials,,\n,,\n${plain}`,
      "a title with commas": `Trials, spring, north cliff\n${plain}`,
      "a title with a year": `Report,2024\n${plain}`,
      "a source with commas": `${plain}Source: Ada, Bo, and Cy\n`,
      "a citation with commas": `${plain}\nData from Ada, Bo, 2020\n`,
      "export details": `Exported,2024-01-02\nRows,3\n\n${plain}`,
      "export details with no gap": `Site:,North\nRows:,3\n${plain}`,
      "a long comment block": `${"# a remark, with a comma\n".repeat(60)}${plain}`,
      "NumPy's header": `# ${plain}`,
      "group names": `,Measures,\n${plain}`,
      "merged header cells": `name,Measures,\n,speed,mass\n${body}`,
      units: `${head},km/h,g\n${body}`,
      "units in brackets": `${head}(text),(knots),(stone)\n${body}`,
      "dashes for units": `${head},-,-\n${body}`,
      "a margin of blank cells": `,,,,\n${plain.replace(/^(.+)$/gm, ",$1,")},,,,\n`,
      "a total": `${plain}Total,29.5,17180.5\n`,
      "statistics and a source": `${plain}\nMean,9.8,5726.8\nMax,30,15000.5\n\nSource: our count,,\n`,
      "a padded footnote": `${plain}All birds were weighed in the morning,,\n`,
      "a row count": `${plain}\n(3 rows)\n`,
      "a footer with a number": `${plain}\nRows:,3,\n`,
      subtotals: `${head}Ada,1.5,1200\nAda Total,1.5,1200\nBo,-2,980\nSubtotal,-2,980\nCy,30,15000.5\nGrand Total,29.5,17180.5\n`,
      "the header again": plain.replace("Cy", `${head}Cy`),
      "a comment between rows": plain.replace("Cy", "# next day\nCy"),
      "a second table": `${plain}\nname,wind,rain\nAda,3,4\nBo,5,6\n`,
      "a narrower second table": `${plain}\nsite,wind\nNorth,3\nSouth,5\n`,
    }),
  )("%s", async (_, text) => {
    expect(await columnsOf(text)).toEqual(clean);
  });
});

describe("what only looks like clutter is kept", () => {
  test.each<[string, string, object]>([
    [
      "a bird called Max",
      "name,x\nAda,1\nBo,5\nMax,2\n",
      { name: ["Ada", "Bo", "Max"], x: [1, 5, 2] },
    ],
    [
      "a category called Total",
      "sex,n\nMen,1\nTotal,3\nMen,2\nTotal,5\n",
      { sex: ["Men", "Total", "Men", "Total"], n: [1, 3, 2, 5] },
    ],
    [
      "a last row with nothing measured",
      "name,x,y\nAda,1,2\nBo,3,5\nCy,,\n",
      { name: ["Ada", "Bo", "Cy"], x: [1, 3, null], y: [2, 5, null] },
    ],
    [
      "a first row with nothing measured",
      "name,x,y\nAda,NA,NA\nBo,3,5\n",
      { name: ["Ada", "Bo"], x: [null, 3], y: [null, 5] },
    ],
    [
      "a first row with a word in it",
      "name,x,ok\nAda,absent,no\nBo,3,no\nCy,4,yes\n",
      { name: ["Ada", "Bo", "Cy"], x: [null, 3, 4], ok: ["no", "no", "yes"] },
    ],
    [
      "a colour as a name",
      "colour,x\n#f00,1\n#0f0,\n#00f,3\n",
      { colour: ["#f00", "#0f0", "#00f"], x: [1, null, 3] },
    ],
    [
      "columns called source and #",
      "#,source,x\n1,web,5\n2,mail,7\n",
      { "#": [1, 2], source: ["web", "mail"], x: [5, 7] },
    ],
    [
      "years as names",
      "land,2019,2020\nA,1.5,2\nB,3,4\n",
      { land: ["A", "B"], 2019: [1.5, 3], 2020: [2, 4] },
    ],
    [
      "pandas' numbered columns",
      ",0,1\n0,0.5,0.25\n1,1.5,2.5\n",
      { "Column 1": [0, 1], 0: [0.5, 1.5], 1: [0.25, 2.5] },
    ],
    ["pandas' single column", ",x\n0,5\n1,7\n", { "Column 1": [0, 1], x: [5, 7] }],
    [
      "R's row names",
      '"x" "y"\n"a" 1 2\n"b" 3 4\n"c" 5 7\n',
      { "Column 1": ["a", "b", "c"], x: [1, 3, 5], y: [2, 4, 7] },
    ],
    [
      "no header, with labels",
      "5.1,3.5,setosa\n4.9,3,virginica\n",
      { "Column 1": [5.1, 4.9], "Column 2": [3.5, 3], "Column 3": ["setosa", "virginica"] },
    ],
    [
      "no header, with years",
      "2019,5\n2020,7\n2021,6\n",
      { "Column 1": [2019, 2020, 2021], "Column 2": [5, 7, 6] },
    ],
    [
      "no header, with decimal commas",
      "1,5;2,5\n3,5;4,5\n",
      { "Column 1": [1.5, 3.5], "Column 2": [2.5, 4.5] },
    ],
    [
      "no header, with spaces",
      "0.372 0.497\n0.564 0.413\n",
      { "Column 1": [0.372, 0.564], "Column 2": [0.497, 0.413] },
    ],
    ["one column of decimal commas", "x\n1,5\n2\n3,25\n", { x: [1.5, 2, 3.25] }],
    [
      "one column of names",
      "name\nAda Lark\nBo\nCy Tern\n",
      { name: ["Ada Lark", "Bo", "Cy Tern"] },
    ],
    [
      "commas in semicolon names",
      "speed, km/h;mass, g\n1,5;2,5\n3;4\n",
      { "speed, km/h": [1.5, 3], "mass, g": [2.5, 4] },
    ],
    [
      "semicolons in comma cells",
      "tags,x\na;b,1\nc;d,2\ne;f,3\n",
      { tags: ["a;b", "c;d", "e;f"], x: [1, 2, 3] },
    ],
    [
      "sodium, and a bird called Nat",
      "name,Na\nNat,1\nBo,2\n",
      { name: ["Nat", "Bo"], Na: [1, 2] },
    ],
    [
      "numbered trials",
      "id,1,2\nA,0.5,0.7\nB,0.2,0.3\n",
      { id: ["A", "B"], 1: [0.5, 0.2], 2: [0.7, 0.3] },
    ],
    [
      "a doubling series",
      "a,b\n1,1\n1,1\n2,2\n4,4\n8,8\n",
      { a: [1, 1, 2, 4, 8], b: [1, 1, 2, 4, 8] },
    ],
    [
      "no header, and a first name like a caption",
      "Page,1,\nBo,3,5\n",
      { "Column 1": ["Page", "Bo"], "Column 2": [1, 3], "Column 3": [null, 5] },
    ],
    ["only words", "a,b\nx,y\nz,w\n", { a: ["x", "z"], b: ["y", "w"] }],
    [
      "blank and repeated names",
      "x,x,,x (2)\n1,2,3,4\n5,7,6,9\n",
      { x: [1, 5], "x (3)": [2, 7], "Column 3": [3, 6], "x (2)": [4, 9] },
    ],
    [
      "short rows",
      "a,b,c\n1,2,3\n4,5\n6\n7,8,9\n",
      { a: [1, 4, 6, 7], b: [2, 5, null, 8], c: [3, null, null, 9] },
    ],
    [
      "codes",
      'zip,key,x\n02134,9007199254740993,1\n="00501",9007199254740995,2\n',
      { zip: ["02134", "00501"], key: ["9007199254740993", "9007199254740995"], x: [1, 2] },
    ],
    [
      "dates and times",
      "d,t,x\n31.01.2024,10:30,1\n01.02.2024,11:00,2\n",
      { d: ["31.01.2024", "01.02.2024"], t: ["10:30", "11:00"], x: [1, 2] },
    ],
    [
      "none and minus as answers",
      "e,t,x\nnone,+,1\nrash,-,2\n",
      { e: ["none", "rash"], t: ["+", "-"], x: [1, 2] },
    ],
    ["mixed currencies", "p,x\n$5,1\n€6,2\n", { p: ["$5", "€6"], x: [1, 2] }],
    ["percentages", "p,x\n12.3%,1\n-7 %,2\n", { p: [0.123, -0.07], x: [1, 2] }],
    ["Indian groups", 'p,x\n"₹12,34,567",1\n₹5,2\n', { p: [1234567, 5], x: [1, 2] }],
    [
      "inches and line breaks",
      'a,x\n5" nail,1\n"two\nlines",2\n',
      { a: ['5" nail', "two\nlines"], x: [1, 2] },
    ],
  ])("%s", async (_, text, expected) => {
    expect(await columnsOf(text)).toEqual(expected);
  });
});

test.each([
  "",
  " ",
  "NA",
  "n/a",
  "#N/A",
  "NaN",
  "?",
  "*",
  "***",
  "-",
  "—",
  "..",
  "null",
  "None",
  "#DIV/0!",
  "#WERT!",
  "#¡VALOR!",
  "Err:502",
  "####",
  "\\N",
  "inf",
])("%j is a missing number", async (mark) => {
  const { columns, notes } = await read(`a,b\n1,${mark}\n2,${mark}\n4,3\n`);
  expect(columns[1]).toEqual({ name: "b", kind: "number", values: [null, null, 3] });
  expect(notes).toEqual([]);
});

describe("1,234", () => {
  test.each<[string, number[]]>([
    ['a,b\n"1,234",1\n"5,678",2\n', [1234, 5678]],
    ["a,b\n1.234,1\n5,2\n", [1.234, 5]],
    ["a;b\n1,234;1\n5;2\n", [1.234, 5]],
    ["a\tb\n1.234\t1\n5.678\t2\n", [1.234, 5.678]],
    ["a\tb\n1,234\t0.5\n5\t2\n", [1234, 5]],
    ["a\tb\n1.234\t0,5\n5\t2\n", [1234, 5]],
  ])("is settled by its surroundings in %j", async (text, expected) => {
    expect((await columnsOf(text)).a).toEqual(expected);
  });

  test.each(["a\tb\n1,234\t1\n5\t2\n", "a;b\n1.234;1\n5;2\n"])("is refused in %j", async (text) => {
    await expect(read(text)).rejects.toThrow(/“a” is ambiguous: in “1[.,]234” on line 2/);
    const readings = [
      await columnsOf(text, { decimal: "." }),
      await columnsOf(text, { decimal: "," }),
    ];
    expect(readings.map(({ a }) => a[0]).sort()).toEqual([1.234, 1234]);
  });
});

describe("a long file", () => {
  const many = (line) => `${line}\n`.repeat(40_000);

  test("is judged by all of its rows", async () => {
    const { a, b, c } = await columnsOf(
      `a;b;c\n${many("1.234;;1.50")}2,5;word;${many(";;x").trim().slice(2)}\n`,
    );
    expect([a[0], a[40_000], b[40_000], c[0]]).toEqual([1234, 2.5, "word", "1.50"]);
  });

  test.each(["utf8", "latin1"] as const)(
    "may have its only accent at the end, in %s",
    async (encoding) => {
      const { name } = await columnsOf(Buffer.from(`name,x\n${many("Ada,1")}Zoë,2\n`, encoding));
      expect(name.at(-1)).toBe("Zoë");
    },
  );

  test("keeps quoted line breaks that fall between batches", async () => {
    const { a } = await columnsOf(`a,b\n${many('"one\ntwo",1')}`);
    expect([a.length, new Set(a)]).toEqual([40_000, new Set(["one\ntwo"])]);
  });
});

test("Windows text keeps its euro sign and curly quotes", async () => {
  const bytes = Buffer.from("name;price\nO\x92Brien;12,5 \x80\nAda;3 \x80\n", "latin1");
  expect(await columnsOf(bytes)).toEqual({ name: ["O’Brien", "Ada"], price: [12.5, 3] });
});

test.each(["t (°C)", "µm", "the name of the town of Malmö"])(
  "a lone sign in %s survives",
  async (name) => {
    for (const encoding of ["utf8", "latin1", "utf16le"] as const) {
      expect(await columnsOf(Buffer.from(`${name},x\n1,2\n`, encoding))).toEqual({
        [name]: [1],
        x: [2],
      });
    }
  },
);

test("another code page is read by its name", async () => {
  const bytes = Buffer.from("\xe8\xec\xff;x\n\xc8\xe2\xe0\xed;1\n", "latin1");
  expect(await columnsOf(bytes, { encoding: "windows-1251" })).toEqual({ имя: ["Иван"], x: [1] });
  await expect(read(bytes, { encoding: "klingon" })).rejects.toThrow(/klingon/);
});

test("lines that are left out are counted, numbered as an editor would, and listed", () => {
  const text = `Trials\n\nname,x\n"A\nda",1\nBo,2,9\n${"Cy,3\n".repeat(12)}\nSource: us\n`;
  const { findings, table } = examineTable(bytesOf(text));
  expect(findings.map(({ listed }) => listed.map(({ line, cells }) => [line, ...cells]))).toEqual([
    [[1, "Trials"]],
    [[6, "Bo", "2", "9"]],
    [[20, "Source: us"]],
  ]);
  expect(table.notes.join()).toMatch(/line 6 “Bo, 2, 9”/);
});

test("the header option overrules the guess", async () => {
  expect(await columnsOf("10,20\n1,2\n", { header: true })).toEqual({ 10: [1], 20: [2] });
  expect(await columnsOf("a,b\nc,d\n", { header: false })).toEqual({
    "Column 1": ["a", "c"],
    "Column 2": ["b", "d"],
  });
});

test.each<[string, string | Uint8Array, RegExp]>([
  ["nothing", " \n\n", /empty/],
  ["a lone header", "a,b\n", /no rows/],
  ["a workbook", "PK\x03\x04\x14\0", /\.xlsx.*CSV UTF-8/],
  ["an old workbook", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1), /\.xls\)/],
  ["noise", Uint8Array.from({ length: 999 }, (_, at) => (at * at * 31 + at) % 251), /binary/],
  ["JSON", '[{"a":1}]', /JSON/],
  ["a web page", "<!DOCTYPE html><p>Not found", /web page/],
  ["an open quote", 'a,b\n1,2\n"x,3\n4,5\n', /line 3.*never closes/],
  ["a quote that swallows lines", 'a,b\n"Big" Al,2\nBo,3\n"Cy",4\n', /line 2.*never closes/],
  ["unquoted thousands", "a,b\nx,1,200.5\ny,980\nz,15,000\n", /Line 2 has more cells/],
  ["an endless line", `a,b\n1,2\n"${"x".repeat(3e6)}`, /Line 3 runs on/],
  ["too many columns", `${"1,".repeat(30_000)}\n`, /limit is 20,000/],
  [
    "a huge header over thin rows",
    `${Array.from({ length: 9000 }, (_, at) => `c${at}`)}\n${"1,2\n".repeat(9000)}`,
    /far fewer cells/,
  ],
  ["too many bytes", new Uint8Array(100 * 2 ** 20 + 1), /limit is 100 MB/],
])("%s is refused with the cause", async (_, text, message) => {
  const error = await read(text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(TableError);
  expect(error.message).toMatch(message);
});

test("wrong arguments are named", async () => {
  await expect(readTable("a,b" as never)).rejects.toThrow(/Uint8Array/);
  await expect(read("a\n1", { decimals: "," })).rejects.toThrow(/"decimals"/);
  await expect(read("a\n1", { kinds: { a: "date" } })).rejects.toThrow(/"kinds"/);
  await expect(read("a\n1", { kinds: { b: "text" } })).rejects.toThrow(/"b"/);
  await expect(read("a\n1", { decimal: ";" })).rejects.toThrow(/"decimal"/);
});
