import { expect, test } from "vitest";
import { readTable } from "../../../web/data/table";
import { suggestColumns } from "../../../web/data/table/suggest";

const suggest = async (header, row, count = 40) => {
  const lines = Array.from({ length: count }, (_, at) =>
    row(at, (at * 37) % 101, (at * 53) % 97).join(),
  );
  return suggestColumns(await readTable(new TextEncoder().encode([header, ...lines].join("\n"))));
};

test.each(["id", "PassengerId", "student_id", "No.", "zip", "Sample ID"])(
  "%s is not a feature",
  async (id) => {
    const { features } = await suggest(`${id},a,b`, (at, a, b) => [1000 + at * at, a, b]);
    expect(features).toEqual(["a", "b"]);
  },
);

test("a column that counts the rows is not a feature, whatever its name", async () => {
  expect((await suggest(",a,b", (at, a, b) => [at, a, b])).features).toEqual(["a", "b"]);
  expect((await suggest("bird,a,b", (at, a, b) => [at + 1, a, b])).features).toEqual(["a", "b"]);
});

test("names that merely end in id are features", async () => {
  expect((await suggest("acid,humid", (_, a, b) => [a, b])).features).toEqual(["acid", "humid"]);
});

test("constant, mostly empty and yes-or-no columns give way to measurements", async () => {
  const { features } = await suggest("one,rare,flag,a,b", (at, a, b) => [
    1,
    at % 9 ? "" : a,
    at % 2,
    a,
    b,
  ]);
  expect(features).toEqual(["a", "b"]);
});

test("the target is a class, and the names are what tells rows apart", async () => {
  expect(
    await suggest("code,name,a,b,flies", (at, a, b) => [
      `c${at}`,
      `bird ${at}`,
      a,
      b,
      a > b ? "yes" : "no",
    ]),
  ).toEqual({
    features: ["a", "b"],
    target: "flies",
    names: "name",
  });
});

test("places are drawn as a map, and a price is predicted", async () => {
  expect(await suggest("price,area,lat,lon", (at, a, b) => [a * b, at * at, a, b])).toMatchObject({
    features: ["lon", "lat"],
    target: "price",
  });
});

test.each(["", "bird 0"])("a short list of names with %j among them is no target", async (odd) => {
  const row = (at, a, b) => [at === 3 ? odd : `bird ${at}`, a, b];
  expect(await suggest("name,a,b", row, 8)).toEqual({ features: ["a", "b"], names: "name" });
});
