/** Each is shuffled, and stored as `count` points followed by `queries` held-out ones. */
export const realSets = {
  cities: { count: 141_075, queries: 30_000, dimensions: 2, Values: Float64Array },
  dragon: { count: 407_645, queries: 30_000, dimensions: 3, Values: Float64Array },
  glove: { count: 50_000, queries: 500, dimensions: 100, Values: Float32Array },
  "glove-small": { count: 5_000, queries: 500, dimensions: 100, Values: Float32Array },
  "glove-large": { count: 300_000, queries: 500, dimensions: 100, Values: Float32Array },
  "glove-rare": { count: 100_000, queries: 500, dimensions: 100, Values: Float32Array },
  fashion: { count: 30_000, queries: 500, dimensions: 784, Values: Float32Array },
};

export type RealSet = keyof typeof realSets;
