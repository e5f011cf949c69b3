/** The ids of each query's k nearest points, as a careful programmer would find them by hand. */
export function plainLoop(
  points: Float32Array,
  queries: Float32Array,
  dimensions: number,
  k: number,
) {
  const ids = new Uint32Array((queries.length / dimensions) * k);
  const best = new Float64Array(k);
  for (let first = 0, from = 0; from < queries.length; from += dimensions, first += k) {
    const query = queries.subarray(from, from + dimensions);
    best.fill(Infinity);
    for (let id = 0, start = 0; start < points.length; id++, start += dimensions) {
      let sum = 0;
      for (let axis = 0; axis < dimensions; axis++) {
        const difference = points[start + axis] - query[axis];
        sum += difference * difference;
      }
      if (sum >= best[k - 1]) continue;
      let rank = k - 1;
      for (; rank > 0 && best[rank - 1] > sum; rank--) {
        best[rank] = best[rank - 1];
        ids[first + rank] = ids[first + rank - 1];
      }
      best[rank] = sum;
      ids[first + rank] = id;
    }
  }
  return ids;
}
