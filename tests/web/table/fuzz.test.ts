import fc from "fast-check";
import { expect, test } from "vitest";
import { readTable, TableError } from "../../../web/data/table";
import { suggestColumns } from "../../../web/data/table/suggest";
import { tableToCsv } from "../../../web/share/keep/csv";
import { fuzzSettings } from "./fuzz-settings";

const encode = (text) => new TextEncoder().encode(text);

const pieces = fc.constantFrom(
  ...',,,;;\t| \n\n\n\r""0123456789.-+e%$(#:'.split(""),
  ...[
    "1,234",
    "2019",
    "2020",
    "NA",
    "Total",
    "name",
    "x",
    "é",
    "sep=;",
    "km",
    "\0",
    "1e999",
    "---",
  ],
);
const anyBytes = fc.oneof(fc.uint8Array({ maxLength: 200 }), {
  arbitrary: fc.array(pieces, { maxLength: 80, size: "max" }).map((all) => encode(all.join(""))),
  weight: 5,
});

test("any bytes give a sound table or a TableError", { timeout: 0 }, async () => {
  const options = fc.record({ header: fc.constantFrom(undefined, true, false) });
  await fc.assert(
    fc.asyncProperty(anyBytes, options, async (bytes, chosen) => {
      const table = await readTable(bytes, chosen).catch((error) => {
        if (!(error instanceof TableError)) throw error;
      });
      if (!table) return;
      const { columns } = table;
      expect(new Set(columns.map(({ name }) => name)).size).toBe(columns.length);
      expect(columns[0].values.length).toBeGreaterThan(0);
      for (const { kind, values } of columns) {
        expect(values).toHaveLength(columns[0].values.length);
        const fits = kind === "number" ? Number.isFinite : (cell) => typeof cell === "string";
        expect(values.filter((cell) => cell !== null && !fits(cell))).toEqual([]);
      }
      for (const name of suggestColumns(table).features) {
        expect(columns.find((column) => column.name === name).kind).toBe("number");
      }
    }),
    fuzzSettings,
  );
});

const locales = fc.constantFrom(
  ...["en-US", "de-DE", "fr-FR", "de-CH", "sv-SE", "en-IN", "pt-BR", "pl-PL"],
);
const amounts = fc.integer({ min: -1e9, max: 1e9 }).map((cents) => cents / 100);
const rows = fc.array(fc.tuple(amounts, fc.option(amounts)), { minLength: 2, maxLength: 12 });

test("a sheet saved in any locale and dress reads as its numbers", { timeout: 0 }, async () => {
  const dress = fc.record({
    locale: locales,
    style: fc.constantFrom("decimal", "currency"),
    currencySign: fc.constantFrom("standard", "accounting"),
    useGrouping: fc.boolean(),
    delimiter: fc.constantFrom(",", ";", "\t"),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    title: fc.constantFrom(
      [],
      [["Cliff trials, spring"]],
      [
        ["Trials", "", ""],
        ["", "", ""],
      ],
    ),
    footer: fc.constantFrom("none", "source", "total"),
    encoding: fc.constantFrom("utf8", "utf16le"),
  });
  await fc.assert(
    fc.asyncProperty(
      rows,
      dress,
      async (data, { locale, delimiter, newline, title, footer, encoding, ...style }) => {
        const { format } = new Intl.NumberFormat(locale, {
          ...style,
          currency: "EUR",
          minimumFractionDigits: 2,
        } as never);
        const cells = data.map(([a, b], at) => [
          `bird ${at}`,
          format(a),
          b === null ? "n/a" : format(b),
        ]);
        const sums = [0, 1].map((at) => data.reduce((sum, row) => sum + (row[at] ?? 0), 0));
        const below = {
          none: [],
          source: [[], ["Source: us"]],
          total: [["Total", ...sums.map(format)]],
        };
        const text = [...title, ["name", "a", "b"], ...cells, ...below[footer]]
          .map((row) =>
            row.map((cell) => (cell.includes(delimiter) ? `"${cell}"` : cell)).join(delimiter),
          )
          .join(newline);
        const { columns } = await readTable(
          Buffer.from(`\ufeff${text}`, encoding as BufferEncoding),
        );
        expect(columns.slice(1).map(({ name, values }) => [name, values])).toEqual([
          ["a", data.map(([a]) => a)],
          ["b", data.map(([, b]) => b)],
        ]);
      },
    ),
    fuzzSettings,
  );
});

const awkward = fc.constantFrom(
  ...["Total", "Mean", "name", "NA", "-", "none", "045", "1E2", "1,234", "85%", "51.5 N", "2019"],
  ...["=1+1", "'=1", "''@a", "a;-b", '="x"', " padded ", "a\r\nb", "a\rb", '"', "# note", "---"],
  ...["Source: us", "sep=;", "e\u0301", "\ufeff", "\x01\x02\x03", "\x92", "a\tb", "[{", "<html"],
);
const anyText = fc.oneof(awkward, fc.string({ unit: "binary", minLength: 1 }));
const anyNumber = fc.oneof(
  fc.integer({ min: 0, max: 3 }),
  fc.constantFrom(1.234, 2019, 2020, 2 ** 60, 1e21),
  fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
);
const anyTable = fc
  .tuple(fc.uniqueArray(anyText, { minLength: 1, maxLength: 5 }), fc.integer({ min: 1, max: 8 }))
  .chain(([names, rows]) => {
    const columnOf = (name, kind, cell) =>
      fc
        .array(fc.option(cell, { freq: 3 }), { minLength: rows, maxLength: rows })
        .filter((values) => values.some((value) => value !== null))
        .map((values) => ({ name, kind, values }));
    const either = (name) =>
      fc.oneof(columnOf(name, "number", anyNumber), columnOf(name, "text", anyText));
    return fc.tuple(...names.map(either));
  })
  .filter((columns) => columns.some(({ kind }) => kind === "number"));

test("an exported table comes back whole", { timeout: 0 }, async () => {
  await fc.assert(
    fc.asyncProperty(anyTable, async (columns) => {
      const table = { columns, notes: [] };
      expect(await readTable(encode(tableToCsv(table as never)))).toEqual(table);
    }),
    fuzzSettings,
  );
});

test("a long export comes back whole, across batches", async () => {
  const rows = Array.from({ length: 20_000 }, (_, row) => row);
  const columns = [
    { name: "note", kind: "text", values: rows.map((row) => (row % 7 ? `a\r\n"${row}` : null)) },
    { name: "x", kind: "number", values: rows.map((row) => (row % 5 ? row / 8 : null)) },
  ];
  expect((await readTable(encode(tableToCsv({ columns } as never)))).columns).toEqual(columns);
});
