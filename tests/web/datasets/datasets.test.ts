import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { datasetNames, loadDataset, puffinName, puffins } from "../../../web/data/sets";
import { readTable } from "../../../web/data/table";

const file = (name) => readFileSync(new URL(`../../../web/data/files/${name}`, import.meta.url));
const valuesOf = ({ table }, name) => table.columns.find((column) => column.name === name).values;

test.each(datasetNames)("%s holds what the table reader finds in its file", async (name) => {
  const { table, features, query, target, names, credit } = await loadDataset(name);
  const read = await readTable(
    name === "cities"
      ? gunzipSync(Buffer.from(String(file("cities.base64")), "base64"))
      : file(`${name}.csv`),
  );
  const sample = ({ name, values }) => [name, values.length, values.slice(0, 2000).join()];
  expect(table.columns.map(sample)).toEqual(read.columns.map(sample));

  const numbers = table.columns.filter(({ kind }) => kind === "number").map(({ name }) => name);
  expect(numbers).toEqual(expect.arrayContaining(features));
  expect(query).toHaveLength(features.length);
  expect(table.columns.map(({ name }) => name)).toEqual(
    expect.arrayContaining([target, names].filter(Boolean)),
  );
  expect(credit === undefined).toBe(name === "puffins");
});

test("the textbook sets are the published points", async () => {
  const { cases } = JSON.parse(
    readFileSync(new URL("../../cases/textbook.json", import.meta.url), "utf8"),
  );
  for (const [at, name] of (["kelleher", "wikipedia", "algs4"] as const).entries()) {
    const dataset = await loadDataset(name);
    const [x, y] = dataset.features.map((feature) => valuesOf(dataset, feature));
    expect(x.map((value, row) => [value, y[row]])).toEqual(cases[at].points);
    expect(dataset.query).toEqual(cases[at].queries[0].query);
  }
});

test("no two puffins share a name", () => {
  const all = [
    ...valuesOf(puffins, "name"),
    ...Array.from({ length: 500 }, (_, n) => puffinName(n)),
  ];
  expect(new Set(all).size).toBe(all.length);
});
