import { init } from "puffin-trees";
import { beforeAll, expect, test } from "vitest";
import articles from "../../../web/data/files/articles.json";
import { corpusOf } from "../../../web/elements/experiment/articles/corpus";
import { measured } from "./measured";

beforeAll(() => init());

const ask = (sentence) =>
  measured("articles", "similar", String(new URLSearchParams({ sentence })));
const titlesFor = async (sentence) => (await ask(sentence)).rows.map(({ title }) => title);

test.each([
  (title) => title,
  (title) => title.toLowerCase(),
  (title) => `The war in ${title}`,
  (title) => `Did ${title}'s volcanic islands have whaling stations, pharaohs and a Soviet coup?`,
])("every title finds its own article first, in wording %#", async (worded) => {
  const firsts = [];
  for (const { title } of articles) firsts.push((await titlesFor(worded(title)))[0]);
  expect(firsts).toEqual(articles.map(({ title }) => title));
});

test.each([
  ["Côte d’Ivoire", "Cote d'Ivoire"],
  ["a coup in Gambia", "The Gambia"],
  ["the Dominican Republic", "The Dominican"],
  ["St. Kitts & Nevis", "Saint Kitts and Nevis"],
  ["Myanmar", "Burma"],
  ["the World Cup in Brazil", "Brazil"],
])("“%s” names %s", async (sentence, title) => {
  expect((await titlesFor(sentence))[0]).toBe(title);
});

test("two named places both come first, and an everyday “world” names nothing", async () => {
  expect((await titlesFor("Cuba and Japan at war")).slice(0, 2).sort()).toEqual(["Cuba", "Japan"]);
  for (const sentence of ["the smallest republic in the world", "occupied in World War II"]) {
    expect((await ask(sentence)).rows.some(({ named }) => named)).toBe(false);
  }
});

test("a word that only one article has finds it", async () => {
  expect(await titlesFor("Havana")).toEqual(["Cuba"]);
});

test("ignored words change nothing, and are listed", async () => {
  const wordy = await ask("To the volcano and to my zzyzx in 1950");
  expect(wordy.rows).toEqual((await ask("volcano")).rows);
  expect(wordy.caption()).toContain("(in no article): “zzyzx”.");
  expect(wordy.caption()).toContain("“to”, “the”, “and”, “my”, “in” and “1950”.");
});

test("folding an article's own words into one axis leaves the cosines as they were", async () => {
  const corpus = corpusOf(articles);
  const cosine = (one, other) =>
    [...one].reduce((sum, [word, weight]) => sum + weight * (other.get(word) ?? 0), 0) /
    (Math.hypot(...one.values()) * Math.hypot(...other.values()));
  const weightsOf = (wanted) => corpus.weights[articles.findIndex(({ title }) => title === wanted)];
  const sentence = "Havana sugar, pharaohs and homemade rafts";
  for (const [query, { rows }] of [
    [corpus.read(sentence).weights, await ask(sentence)],
    [weightsOf("Iceland"), await measured("articles", "similar")],
  ]) {
    expect(rows).toHaveLength(5);
    for (const { title, similarity } of rows) {
      expect(similarity).toBeCloseTo(cosine(query, weightsOf(title)), 5);
    }
  }
});

test("a short list is not said to be its first article alone", async () => {
  const { rows, caption } = await ask("Korea");
  expect(rows).toHaveLength(4);
  expect(caption()).toContain("Only what is listed shares a word with your sentence.");
});
