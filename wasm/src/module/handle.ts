type Free = (address: number) => void;

/** The safety net for objects that are dropped without `dispose()`. Older workerd has none. */
const forgotten =
  globalThis.FinalizationRegistry && new FinalizationRegistry<() => void>((free) => free());

/** Owns one object in the module's memory. */
export class Handle {
  #address: number;
  readonly #free: Free;
  readonly #noun: string;

  constructor(address: number, free: Free, noun: string) {
    this.#address = address;
    this.#free = free;
    this.#noun = noun;
    forgotten?.register(this, () => free(address), this);
  }

  requireLive(): void {
    if (this.#address === 0) throw new Error(`This ${this.#noun} has been disposed.`);
  }

  get address(): number {
    this.requireLive();
    return this.#address;
  }

  dispose(): void {
    if (this.#address === 0) return;
    forgotten?.unregister(this);
    this.#free(this.#address);
    this.#address = 0;
  }
}
