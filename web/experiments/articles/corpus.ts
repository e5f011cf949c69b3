import { rollup, sort } from "d3-array";

export interface Article {
  title: string;
  text: string;
}

function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .match(/(?<![\p{L}\d])\p{L}{2,}/gu) ?? []
  );
}

function tally(words: Iterable<string>): Map<string, number> {
  return rollup(
    words,
    (same) => same.length,
    (word) => word,
  );
}

/** Articles as TF-IDF vectors, with an axis for each word that is in two or more of them. */
export class Corpus {
  readonly words: string[];
  /** One article after another. */
  readonly vectors: Float32Array;
  readonly #axes: Map<string, number>;
  readonly #rarity: number[];

  constructor(readonly articles: readonly Article[]) {
    const counts = tally(articles.flatMap(({ text }) => [...new Set(wordsOf(text))]));
    const shared = [...counts].filter(([, count]) => count >= 2);
    this.words = shared.map(([word]) => word);
    this.#axes = new Map(this.words.map((word, axis) => [word, axis]));
    // The 1 keeps a word that is in every article from having no weight at all.
    this.#rarity = shared.map(([, count]) => Math.log((articles.length + 1) / count));
    this.vectors = new Float32Array(articles.length * this.words.length);
    for (const [row, { text }] of articles.entries()) this.article(row).set(this.vector(text));
  }

  article(row: number): Float32Array {
    return this.vectors.subarray(row * this.words.length, (row + 1) * this.words.length);
  }

  /** All zeros if the text has none of the words. */
  vector(text: string): Float32Array {
    const vector = new Float32Array(this.words.length);
    for (const [word, count] of tally(wordsOf(text))) {
      const axis = this.#axes.get(word);
      if (axis !== undefined) vector[axis] = count * this.#rarity[axis];
    }
    return vector;
  }

  /** The words in both, with those that add most to their similarity first. */
  sharedWords(one: Float32Array, other: Float32Array): string[] {
    const axes = [...one.keys()].filter((axis) => one[axis] > 0 && other[axis] > 0);
    return sort(axes, (axis) => -one[axis] * other[axis]).map((axis) => this.words[axis]);
  }
}

let latest: Corpus | undefined;

/** A worker gets a fresh copy of the same articles with each trial, so they are compared by text. */
export function corpusOf(articles: readonly Article[]): Corpus {
  const same = (known: readonly Article[]): boolean =>
    known.length === articles.length && known.every(({ text }, at) => text === articles[at].text);
  if (!latest || !same(latest.articles)) latest = new Corpus(articles);
  return latest;
}
