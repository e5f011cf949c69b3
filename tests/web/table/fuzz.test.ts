import fc from "fast-check";
import { expect, test } from "vitest";
import { tableToCsv } from "../../../web/keep/csv";
import { readTable, TableError } from "../../../web/table";
import { suggestColumns } from "../../../web/table/suggest";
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
    footer: fc.constantFrom([], [[], ["Source: us"]], [["Total", "1", "2"]]),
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
        const text = [...title, ["name", "a", "b"], ...cells, ...footer]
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

test("exported points come back exactly", { timeout: 0 }, async () => {
  const name = fc.constantFrom(
    "Ada",
    "=1+1",
    "@home",
    "a, b",
    'say "hi"',
    "two\nlines",
    "<b>é</b>",
  );
  const number = fc.double({ noNaN: true, min: -1e15, max: 1e15 }).map((value) => value + 0);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(name, number), { minLength: 1 }), async (data) => {
      const columns = [
        { name: "name", kind: "text" as const, values: data.map(([text]) => text) },
        { name: "x", kind: "number" as const, values: data.map(([, x]) => x) },
      ];
      expect((await readTable(encode(tableToCsv({ columns, notes: [] })))).columns).toEqual(
        columns,
      );
    }),
    fuzzSettings,
  );
});
