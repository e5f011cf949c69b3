// The answers that the indexes are held to, worked out without them.

import assert from "node:assert/strict";
import { BruteForce } from "puffin-trees";
import { flat } from "./indexes";

const EARTH_RADIUS = 6371.0088;

export const rounder = (precision) => (precision === "single" ? Math.fround : (value) => value);
export const usesUnitVectors = (metric) => metric === "cosine" || metric === "haversine";

/** The sum before any square root, rounded as the index must round it. */
function reduced(a, b, { metric, featureWeights, precision }) {
  const round = rounder(precision);
  let sum = 0;
  for (let axis = 0; axis < a.length; axis++) {
    const gap = Math.abs(round(round(a[axis] - b[axis]) * round(featureWeights?.[axis] ?? 1)));
    if (metric === "chebyshev") sum = Math.max(sum, gap);
    else sum = round(sum + (metric === "manhattan" ? gap : round(gap * gap)));
  }
  return sum;
}

export function unitVector(point, metric) {
  if (metric === "cosine") {
    const largest = Math.max(...point.map(Math.abs));
    const scaled = point.map((value) => value / largest);
    const length = Math.hypot(...scaled);
    return scaled.map((value) => value / length);
  }
  const [longitude, latitude] = point.map((degrees) => ((degrees % 360) * Math.PI) / 180);
  const fromAxis = Math.cos(latitude);
  return [fromAxis * Math.cos(longitude), fromAxis * Math.sin(longitude), Math.sin(latitude)];
}

/** The straight line between two unit vectors that are this far apart. */
export function chord(distance, metric) {
  if (metric === "cosine") return Math.sqrt(2 * distance);
  return 2 * Math.sin(distance / (2 * EARTH_RADIUS));
}

export const straightLine = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));
export const chordTolerance = (precision) => (precision === "single" ? 2e-6 : 1e-14);

/** The last bit of a unit vector decides ties, so take BruteForce's order and check its distances. */
function rankUnitVectors(points, query, { metric, precision }) {
  const byId = [...points.entries()].sort(([a], [b]) => a - b);
  const [ids, rows] = [0, 1].map((part) => byId.map((entry) => entry[part]));
  const scan = BruteForce.build(flat(rows, precision), { metric, dimensions: query.length });
  const found = scan.query(query, { k: Infinity });
  scan.dispose();
  assert.equal(new Set(found.map(({ id }) => id)).size, rows.length);
  const from = unitVector(query, metric);
  return found.map(({ id, distance }, rank) => {
    const expected = straightLine(from, unitVector(rows[id], metric));
    const error = Math.abs(chord(distance, metric) - expected);
    assert.ok(error <= chordTolerance(precision), `${query} to ${rows[id]} is not ${distance}`);
    assert.ok(rank === 0 || found[rank - 1].distance <= distance);
    return { id: ids[id], distance };
  });
}

/** Every point, nearest first. `points` maps ids to points already in the right precision. */
export function rank(points, given, space = {}) {
  const query = given.map(rounder(space.precision));
  if (usesUnitVectors(space.metric)) return rankUnitVectors(points, query, space);
  const root = (space.metric ?? "euclidean") === "euclidean" ? Math.sqrt : (sum) => sum;
  return [...points.entries()]
    .map(([id, point]) => ({ id, sum: reduced(point, query, space) }))
    .sort((a, b) => a.sum - b.sum || a.id - b.id)
    .map(({ id, sum }) => ({ id, distance: root(sum) }));
}

/** What a query with these options takes from a ranking. */
export function select(ranking, { k = 1, maxDistance = Infinity, filter = () => true } = {}) {
  return ranking.filter(({ id, distance }) => distance <= maxDistance && filter(id)).slice(0, k);
}
