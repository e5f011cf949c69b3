import { sum } from "d3-array";
import { hitsOf, inLists } from "./agreement";

/** The ids for the queries from `from` up to `to`, at an effort such as a budget or an `ef`. */
export type Search = (effort: number, from: number, to: number) => Uint32Array;

/** Two efforts this close are taken to have a straight line between them. */
const CLOSE = 1.1;

/** An approximate search's recall as its effort grows. The least effort is k. */
export class RecallCurve {
  readonly #hits = new Map<number, number[]>();
  readonly #k: number;

  constructor(
    private readonly search: Search,
    private readonly truth: Uint32Array[],
  ) {
    this.#k = truth[0].length;
  }

  get leastRecall() {
    return this.#recallOf(this.#hitsAt(this.#k));
  }

  /**
   * A contestant at this recall. It interpolates between the efforts on either side: just enough of
   * the queries get the higher one.
   */
  at(recall: number) {
    const [low, high] = this.#effortsAround(recall);
    const mixed = (split: number) => [
      ...this.#hitsAt(high).slice(0, split),
      ...this.#hitsAt(low).slice(split),
    ];
    let split = 0;
    while (this.#recallOf(mixed(split)) < recall) split++;
    return {
      efforts: low === high ? `${low}` : `${low}–${high}`,
      run: () => {
        if (split > 0) this.search(high, 0, split);
        if (split < this.truth.length) this.search(low, split, this.truth.length);
      },
    };
  }

  #effortsAround(recall: number) {
    const reaches = (effort: number) => this.#recallOf(this.#hitsAt(effort)) >= recall;
    let [low, high] = [this.#k, this.#k];
    for (; !reaches(high); high *= 2) {
      if (high > 1e6) throw new Error(`No setting reaches a recall of ${recall}`);
      low = high;
    }
    while (high > Math.max(low + 1, CLOSE * low)) {
      const middle = Math.round(Math.sqrt(low * high));
      if (reaches(middle)) high = middle;
      else low = middle;
    }
    return [low, high];
  }

  #hitsAt(effort: number) {
    let hits = this.#hits.get(effort);
    if (!hits) {
      hits = hitsOf(inLists(this.search(effort, 0, this.truth.length), this.#k), this.truth);
      this.#hits.set(effort, hits);
    }
    return hits;
  }

  #recallOf(hits: number[]) {
    return sum(hits) / (hits.length * this.#k);
  }
}
