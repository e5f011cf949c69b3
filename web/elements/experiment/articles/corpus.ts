import { rollup, sort } from "d3-array";
import { findNames } from "./names";
import { counts, type Word, wordsOf } from "./words";

export interface Article {
  title: string;
  text: string;
}

/** The TF-IDF weight of each word of a text. */
export type Weights = Map<string, number>;

export interface Question {
  weights: Weights;
  /** The titles that it names. */
  named: string[];
  /** The words that play no part, as they were written: little ones, and those of no article. */
  little: string[];
  unknown: string[];
}

function tally(keys: Iterable<string>): Map<string, number> {
  return rollup(
    keys,
    (same) => same.length,
    (key) => key,
  );
}

function countedKeys(words: Word[]): string[] {
  return words.filter(counts).map(({ key }) => key);
}

/**
 * Articles as TF-IDF vectors. An axis for every word would pass the index's limit on dimensions, so
 * the words that only one article has share an axis, which points along that article's use of them.
 * A last axis takes what is left of a sentence's length. Every cosine with an article is unchanged.
 */
export class Corpus {
  readonly dimensions: number;
  readonly weights: Weights[];
  /** How many articles have each word. */
  readonly #holders: Map<string, number>;
  /** Each word's axis, and how much of its weight goes along it. */
  readonly #places = new Map<string, { axis: number; along: number }>();
  #vectors?: Float32Array;

  constructor(readonly articles: readonly Article[]) {
    const texts = articles.map(({ title, text }) => countedKeys(wordsOf(`${title} ${text}`)));
    this.#holders = tally(texts.flatMap((keys) => [...new Set(keys)]));
    this.weights = texts.map((keys) => this.#weigh(keys));
    for (const [key, holders] of this.#holders) {
      if (holders > 1) this.#places.set(key, { axis: this.#places.size, along: 1 });
    }
    const shared = this.#places.size;
    for (const [row, weights] of this.weights.entries()) {
      const own = [...weights].filter(([key]) => this.#holders.get(key) === 1);
      const length = Math.hypot(...own.map(([, weight]) => weight));
      for (const [key, weight] of own) {
        this.#places.set(key, { axis: shared + row, along: weight / length });
      }
    }
    this.dimensions = shared + articles.length + 1;
  }

  get vocabulary(): number {
    return this.#holders.size;
  }

  /** One article after another. */
  get vectors(): Float32Array {
    if (!this.#vectors) {
      this.#vectors = new Float32Array(this.articles.length * this.dimensions);
      for (const [row, weights] of this.weights.entries()) {
        this.#vectors.set(this.vector(weights), row * this.dimensions);
      }
    }
    return this.#vectors;
  }

  article(row: number): Float32Array {
    return this.vectors.subarray(row * this.dimensions, (row + 1) * this.dimensions);
  }

  /** A name stands for its article's title, so "Myanmar" counts as "Burma". */
  read(sentence: string): Question {
    const titles = this.articles.map(({ title }) => title);
    const { named, rest } = findNames(sentence, titles);
    const known = ({ key }: Word): boolean => this.#holders.has(key);
    const written = (words: Word[]): string[] =>
      Array.from(new Map(words.map(({ key, text }) => [key, text])).values());
    return {
      weights: this.#weigh(countedKeys([...named.flatMap(wordsOf), ...rest].filter(known))),
      named,
      little: written(rest.filter((word) => !counts(word))),
      unknown: written(rest.filter((word) => counts(word) && !known(word))),
    };
  }

  vector(weights: Weights): Float32Array {
    const vector = new Float64Array(this.dimensions);
    for (const [key, weight] of weights) {
      const place = this.#places.get(key);
      if (place) vector[place.axis] += weight * place.along;
    }
    const lost = Math.hypot(...weights.values()) ** 2 - Math.hypot(...vector) ** 2;
    vector[this.dimensions - 1] = Math.sqrt(Math.max(0, lost));
    return Float32Array.from(vector);
  }

  #weigh(keys: string[]): Weights {
    const rarity = (key: string): number =>
      Math.log(this.articles.length / (this.#holders.get(key) as number));
    return new Map(Array.from(tally(keys), ([key, count]) => [key, count * rarity(key)]));
  }
}

/** The words in both, with those that add most to their similarity first. */
export function sharedWords(one: Weights, other: Weights): string[] {
  const adds = (key: string): number => (one.get(key) ?? 0) * (other.get(key) ?? 0);
  return sort(
    [...one.keys()].filter((key) => other.has(key)),
    (key) => -adds(key),
  );
}

let latest: Corpus | undefined;

/** A worker gets a fresh copy of the same articles with each trial, so they are compared by text. */
export function corpusOf(articles: readonly Article[]): Corpus {
  const same = (known: readonly Article[]): boolean =>
    known.length === articles.length && known.every(({ text }, at) => text === articles[at].text);
  if (!latest || !same(latest.articles)) latest = new Corpus(articles);
  return latest;
}
