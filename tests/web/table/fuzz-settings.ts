/** A short seeded run. For a long one: FUZZ_RUNS=100000 FUZZ_SEED=2 npx vitest run fuzz. */
export const fuzzSettings = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 400),
};
