import { readFileSync } from "node:fs";
import { mean, range } from "d3-array";
import { distance, generate, init, KdTree, KnnClassifier, PointKdTree } from "puffin-trees";
import { expect, test } from "vitest";
import { penguins } from "../../../web/data/sets";
import { Corpus } from "../../../web/elements/experiment/articles/corpus";
import { rowsAt } from "../../../web/indexes/tree/tree";
import { grouped, lesson } from "./lesson";

await init();

const short = (value, digits = 2) => Number(value.toPrecision(digits));
const span = (values) => [Math.min, Math.max].map((end) => end(...values.filter(Boolean)));

test("1: who is nearest", async () => {
  const { says, figure } = lesson(1);
  const { best, nameOf, query, column, label, count } = await figure("nearest");
  const [dx, dy] = ["speed", "strength"].map((name, axis) =>
    short(query[axis] - column(name)[best[0].id]),
  );
  expect([count, label]).toEqual([15, "yes"]);
  says(`speed ${query[0]} and strength ${query[1]}, which is ${dx} faster and ${dy} stronger`);
  says(`\\sqrt{${dx}^2 + ${dy}^2} = ${short(best[0].distance)}`);
  says(`Nobody is closer, and ${nameOf(best[0])} flies`);

  const [one, three] = [await figure("vote", "one neighbour"), await figure("vote", "three")];
  const [first, second, third] = three.best.map(nameOf);
  expect([one.label, three.label]).toEqual(["yes", "no"]);
  says(`With one neighbour, ${first} decides`);
  says(`${second} and ${third} outvote ${first}`);

  says(`${(await figure("regions")).count} Antarctic penguins`);
  const scan = await figure("scan");
  expect(scan.best[0].id).toBe(scan.count - 1);
  says(`the last of the ${scan.distances}`);
});

test("2: distance is a choice", async () => {
  const { says, figure } = lesson(2);
  const [raw, standard] = [
    await figure("units", "raw units"),
    await figure("units", "Standardise"),
  ];
  const [bills, masses] = ["bill_length_mm", "body_mass_g"].map((name) => span(raw.column(name)));
  says(`bills run from ${bills.map(Math.round).join(" to ")} mm`);
  says(`masses run from ${masses.map(grouped).join(" to ")} g`);
  expect([raw.label, standard.label]).toEqual(["Adelie", "Chinstrap"]);

  const measures = penguins.table.columns.filter(({ kind }) => kind === "number");
  const rows = range(measures[0].values.length).filter((row) => measures[0].values[row] !== null);
  const points = rows.map((row) => measures.map(({ values }) => values[row]));
  const species = rows.map((row) => raw.column("species")[row]);
  const [before, after] = [false, true].map((standardize) => {
    const guesses = KnnClassifier.fit(points, species, { k: 5, standardize }).leaveOneOut();
    return Math.round(100 * mean(guesses, (guess, at) => Number(guess === species[at])));
  });
  says(`accuracy is ${before}% in raw units and ${after}% standardised`);

  for (const [metric, rule] of [
    ["Euclidean", "Pythagoras"],
    ["Manhattan", "add the differences"],
    ["Chebyshev", "take the largest"],
  ]) {
    says(`${rule} | ${distance([0, 0], [3, 4], { metric: metric.toLowerCase() })} |`);
    const { best, nameOf } = await figure("metrics", metric);
    says(`${metric} picks ${nameOf(best[0])}`);
  }
  const degree = (north) => Math.round(distance([0, north], [1, north], { metric: "haversine" }));
  says(`${degree(0)} km at the equator and only ${degree(60)} km at 60° north`);
});

test("3: predicting a price", async () => {
  const { says, figure } = lesson(3);
  const { count, best, value, column } = await figure("average");
  says(`${count} houses sold`);
  expect(value).toBeCloseTo(mean(best, ({ id }) => column("price")[id]));

  const priced = (size) => figure("curve", { k: 400, query: [size] });
  const [mansion, house] = [await priced(4800), await priced(3000)];
  expect(mansion.value / house.value).toBeCloseTo(1, 2);
  says("mansion of 4,800 square feet about the same price as a house of 3,000");
});

test("4: building a tree", async () => {
  const { says, figure } = lesson(4);
  expect([...(await figure("grow")).tree.axis]).toEqual([0, 1, 1]);
  const insert = await figure("insert");
  const comparisons = insert.steps.filter(({ kind }) => kind === "descend").length;
  says(`It takes ${comparisons} comparisons to get past ${insert.count - 1} puffins`);

  const chain = await figure("chain", "In order of arrival");
  says(`these ${chain.count} points make a tree of ${chain.levels} levels`);
  says(`Rebalanced, they need ${(await figure("chain", "Rebalanced")).levels}.`);

  const inserted = await figure("median", { index: { build: "insert" }, operation: "search" });
  says(`took ${inserted.levels} levels`);
  says(`they fill exactly ${(await figure("median")).levels}.`);
  const thousand = PointKdTree.build(generate({ shape: "even", count: 1000 }).points, {
    dimensions: 2,
  });
  says(`A thousand fit in ${Math.max(...thousand.structure().depth) + 1} levels`);
  says(`a million in ${Math.ceil(Math.log2(1e6))}.`);

  const { steps, nameOf } = await figure("remove");
  const { tree } = await figure("remove", { edits: [], operation: "search" });
  const replacement = steps.find(({ kind }) => kind === "replace");
  const at = (node) => nameOf({ id: rowsAt(tree, node)[0] });
  let leftmost = tree.right[replacement.node];
  while (tree.left[leftmost] >= 0) leftmost = tree.left[leftmost];
  says(
    `${at(replacement.node)}, who cuts by ${["speed", "strength"][tree.axis[replacement.node]]}`,
  );
  says(`right and then left leads to ${at(leftmost)}.`);
  says(`it is ${nameOf(replacement)} who moves up`);
});

test("5: searching the tree", async () => {
  const { says, figure } = lesson(5);
  const { best, missed, nameOf, query } = await figure("defeatist");
  says(`It answers ${nameOf(best[0])}, and misses ${nameOf(missed[0])}`);
  expect(await figure("search")).toMatchObject({ query, best: missed });

  const { distances, other } = await figure("bounds");
  says(
    `by the cut examines ${distances} puffins, and pruning by the cell examines ${other.distances}.`,
  );
  expect(other.distances).toBeLessThan(distances);

  const { column, count, scene } = await figure("large");
  const points = range(count).map((row) => [column("x")[row], column("y")[row]]);
  const { stats } = KdTree.build(points, { leafSize: scene.index.leafSize }).measure(
    generate({ shape: "even", count: 5000, seed: 2 }).points,
  );
  says(`about ${Math.round(mean(stats.distances))} of the ${grouped(count)} points`);
});

test("6: k neighbours", async () => {
  const { says, figure } = lesson(6);
  const [one, hundred] = [await figure("more", "1"), await figure("more", "100")];
  expect(hundred.tree.cut).toEqual(one.tree.cut);
  expect(hundred.nodes).toBeGreaterThan(one.nodes);

  const [small, large] = [await figure("leaves", "1"), await figure("leaves", "64")];
  says(`1, the search looks at ${small.distances} points and visits ${small.nodes} nodes`);
  says(`64 it looks at ${large.distances} points and visits ${large.nodes} nodes`);
  expect(await figure("leaves", "1,000")).toMatchObject({ nodes: 1, distances: 1000 });
});

test("7: when trees fail", async () => {
  const { says, figure } = lesson(7);
  const { distances, count } = await figure("ring", "At the centre");
  expect(distances).toBe(count);
  says(`the search examines all ${count} points`);
  says(`Near the ring it examines ${(await figure("ring", "Near the ring")).distances}.`);
});

test("8: alpha", async () => {
  const { says, figure } = lesson(8);
  says(`The exact search examines ${(await figure("shrink", "exact search")).distances} points`);
  says(`At alpha = 1.2 it examines ${(await figure("shrink", "alpha = 1.2")).distances}.`);
  const { best, missed, nameOf } = await figure("promise");
  says(`the true nearest, ${nameOf(missed[0])}, and settled for ${nameOf(best[0])}`);
});

test("9: forests", async () => {
  const { says, figure } = lesson(9);
  const { missed, best } = await figure("forest", "One tree");
  says(`One tree misses ${missed.length} of the ${best.length} nearest`);
  expect((await figure("forest", "Four trees")).missed).toEqual([]);
});

test("10: a similar article", async () => {
  const { says, figure } = lesson(10);
  const articles = JSON.parse(readFileSync("web/data/files/articles.json", "utf8"));
  const axes = grouped(short(new Corpus(articles).dimensions));
  says(`Our library is ${articles.length} short histories`);
  says(`we have about ${axes} axes`);
  says(`${articles.length} points in about ${axes} dimensions`);

  const [note, essay, fishing] = [
    [2, 3, 1],
    [6, 9, 3],
    [2, 1, 3],
  ];
  for (const counts of [note, essay, fishing]) says(`| ${counts.join(" | ")} |`);
  says(`the essay is ${short(distance(note, essay))} away`);
  says(`fishing only ${short(distance(note, fishing))}.`);

  const found = async (button) => {
    const { best, column } = await figure("angle", button);
    expect([...column("puffin"), ...column("fish")].every(Number.isInteger)).toBe(true);
    return ["title", "puffin", "fish"].map((name) => column(name)[best[0].id]);
  };
  expect(await found("Euclidean distance")).toEqual(["Note on fishing", ...fishing.slice(1)]);
  expect(await found("Cosine distance")).toEqual(["Essay on puffins", ...essay.slice(1)]);
});
