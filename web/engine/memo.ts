/** Holds one value for as long as it is asked for with the same inputs. */
export class Memo<Value> {
  #held?: { inputs: unknown[]; value: Value };

  constructor(private readonly release?: (value: Value) => void) {}

  get isEmpty(): boolean {
    return !this.#held;
  }

  get(inputs: unknown[], make: () => Value): Value {
    const held = this.#held;
    if (held?.inputs.every((input, at) => input === inputs[at])) return held.value;
    this.clear();
    const value = make();
    this.#held = { inputs, value };
    // A failure may pass, as when the network comes back, so it is not remembered.
    if (value instanceof Promise) value.catch(() => this.#held?.value === value && this.clear());
    return value;
  }

  clear(): void {
    if (this.#held) this.release?.(this.#held.value);
    this.#held = undefined;
  }
}

/** Gives everyone the same value for a key, for as long as anyone holds it. */
export class WeakCache<Value extends object> {
  readonly #held = new Map<string, WeakRef<Value>>();

  /** With no key, the value is not shared. */
  get(key: string | null, make: () => Value): Value {
    if (key === null) return make();
    const value = this.#held.get(key)?.deref() ?? make();
    if (this.#held.get(key)?.deref() !== value) this.#held.set(key, new WeakRef(value));
    return value;
  }
}
