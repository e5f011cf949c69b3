/** Frees an index or a predictor as soon as `use` is done with it. */
export function borrow<Owned extends { dispose(): void }, Result>(
  owned: Owned,
  use: (owned: Owned) => Result,
): Result {
  try {
    return use(owned);
  } finally {
    owned.dispose();
  }
}
