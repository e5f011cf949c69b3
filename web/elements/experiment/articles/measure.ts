import { BruteForce, type IndexOptions, KdTree, type MeasuredBatch, RpForest } from "puffin-trees";
import { recalls } from "../../../engine/recall";
import { borrow } from "../../../platform/borrow";
import { shuffled } from "../measuring/examples";
import { measurer } from "../measuring/measurement";
import { average, workOf } from "../measuring/sample";
import { type Article, type Corpus, corpusOf, type Question, sharedWords } from "./corpus";

/** A sentence, if there is one, is the query; otherwise the article with that title. */
export type ArticleSettings = { article: string; sentence: string; k: number; trees: number };

export const BUDGETS = [10, 20, 40, 80, 120, 160, 200];
export const QUERIES = 30;
const LEAF_SIZE = 8;
const SHOWN_WORDS = 6;

function cosine(corpus: Corpus): IndexOptions {
  return { dimensions: corpus.dimensions, metric: "cosine" };
}

const define = measurer<ArticleSettings, Article[]>();

/** Articles that the sentence names come first. No rows at all if none of its words counts. */
export const similar = define({
  name: "similar",
  uses: ["article", "sentence", "k"],
  repeats: 1,
  plan: ({ article, sentence, k }) => [
    (articles) => {
      const corpus = corpusOf(articles);
      const own = sentence.trim() ? -1 : articles.findIndex(({ title }) => title === article);
      const { weights, named }: Pick<Question, "weights" | "named"> =
        own < 0 ? corpus.read(sentence) : { weights: corpus.weights[own], named: [] };
      if (weights.size === 0) return [];
      const query = corpus.vector(weights);
      const isNamed = (id: number): boolean => named.includes(articles[id].title);
      const neighbors = borrow(BruteForce.build(corpus.vectors, cosine(corpus)), (scan) => [
        ...scan.query(query, { k, filter: isNamed }),
        ...scan.query(query, { k, filter: (id) => id !== own && !isNamed(id) }),
      ]);
      return neighbors
        .slice(0, k)
        .map(({ id, distance }, place) => ({
          rank: place + 1,
          title: articles[id].title,
          named: Number(isNamed(id)),
          similarity: 1 - distance,
          dimensions: query.length,
          words: sharedWords(weights, corpus.weights[id]).slice(0, SHOWN_WORDS).join(" "),
        }))
        .filter(({ words }) => words !== "");
    },
  ],
});

/** Each repeat holds some articles out of the indexes, and asks for theirs. */
function holdOut(corpus: Corpus, seed: number): { stored: Float32Array; queries: Float32Array[] } {
  const vectors = shuffled(
    corpus.articles.map((_, row) => corpus.article(row)),
    seed,
  );
  const stored = new Float32Array((corpus.articles.length - QUERIES) * corpus.dimensions);
  for (const [row, vector] of vectors.slice(QUERIES).entries()) {
    stored.set(vector, row * vector.length);
  }
  return { stored, queries: vectors.slice(0, QUERIES) };
}

export const searches = define({
  name: "work",
  uses: ["k", "trees"],
  repeats: 5,
  plan: ({ k, trees }, seed) =>
    (["kd", "rp"] as const).map((kind) => (articles) => {
      const corpus = corpusOf(articles);
      const { stored, queries } = holdOut(corpus, seed);
      const truth = borrow(BruteForce.build(stored, cosine(corpus)), (scan) =>
        scan.measure(queries, { k }),
      );
      const row = (index: string, found: MeasuredBatch, budget: number | "" = "") => {
        const { distances, nodes } = workOf(found);
        return { index, budget, distances, nodes, recall: average(recalls(found, truth)) };
      };
      const options = { ...cosine(corpus), leafSize: LEAF_SIZE };
      const measures = {
        kd: () =>
          borrow(KdTree.build(stored, options), (tree) => [
            row("brute", truth),
            row("kd", tree.measure(queries, { k })),
          ]),
        rp: () =>
          borrow(RpForest.build(stored, { ...options, trees, seed }), (forest) =>
            BUDGETS.map((budget) => row("rp", forest.measure(queries, { k, budget }), budget)),
          ),
      };
      return measures[kind]();
    }),
});
