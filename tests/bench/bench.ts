import type { Outcome, Row } from "./row";
import { type Contestant, type Pace, race } from "./timing";

export type LibraryRow = Row<Bench>;

/** What a row of the library works with, the same in Node and in Chromium. */
export class Bench {
  #kept = new Map<string, unknown>();
  #used = new Set<string>();

  constructor(
    readonly origin: string,
    readonly quick: boolean,
  ) {}

  /** A data set or a peer, which the host prepares when it is first asked for. */
  async file(name: string) {
    const response = await fetch(`${this.origin}/${name}`);
    if (!response.ok) throw new Error(await response.text());
    return response.arrayBuffer();
  }

  /** Makes a value once for a run of neighbouring rows. */
  async keep<Value>(key: string, make: () => Value | Promise<Value>): Promise<Value> {
    this.#used.add(key);
    if (!this.#kept.has(key)) this.#kept.set(key, await make());
    return this.#kept.get(key) as Value;
  }

  /** Frees what the last row did not use. */
  endRow() {
    for (const [key, value] of this.#kept) {
      if (this.#used.has(key)) continue;
      (value as { dispose?(): void }).dispose?.();
      this.#kept.delete(key);
    }
    this.#used.clear();
  }

  /** The time of one of `operations`, for us and for the fastest peer. */
  race(contestants: Contestant[], operations = 1, pace: Partial<Pace> = {}): Outcome {
    const usual = { rounds: this.quick ? 5 : 7, sample: 15, patience: 600, least: 3 };
    return race(contestants, operations, { ...usual, ...pace });
  }

  /** The time of one of `operations`, where there is no peer. */
  time(contestant: Contestant, operations = 1): Outcome {
    return race([contestant], operations, { rounds: 3, sample: 8, patience: 200, least: 1 });
  }
}

/** For `Contestant.after`, where the answer is an index. */
export const dispose = (index: { dispose(): void }) => index.dispose();
