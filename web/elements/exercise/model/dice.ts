import { range, shuffler } from "d3-array";
import { randomLcg, randomNormal } from "d3-random";

const MOST_TRIES = 20_000;

/** All of an instance's chance. The same seed gives the same throws in every browser. */
export class Dice {
  readonly #next: () => number;

  constructor(seed: number) {
    // Neighbouring seeds would otherwise begin with nearly the same throw.
    this.#next = randomLcg((Math.imul(seed + 1, 0x9e3779b1) >>> 0) / 2 ** 32);
  }

  between(low: number, high: number, decimals = 1): number {
    return round(low + this.#next() * (high - low), decimals);
  }

  /** Both ends included. */
  whole(low: number, high: number): number {
    return low + Math.floor(this.#next() * (high - low + 1));
  }

  chance(probability: number): boolean {
    return this.#next() < probability;
  }

  scatter(deviation: number): number {
    return round(randomNormal.source(this.#next)(0, deviation)(), 4);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.whole(0, items.length - 1)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return shuffler(this.#next)([...items]);
  }

  order(count: number): number[] {
    return this.shuffled(range(count));
  }

  seed(): number {
    return this.whole(1, 2 ** 31);
  }
}

export function round(value: number, decimals: number): number {
  return Number(value.toFixed(decimals)) + 0;
}

/** Deals again and again until an instance is worth setting. */
export function deal<Instance>(attempt: () => Instance | undefined | false): Instance {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const instance = attempt();
    if (instance) return instance;
  }
  throw new Error("This seed gives no instance of the exercise. Try another.");
}
