import type { Result } from "../../engine/result";
import type { Source } from "../../engine/source";
import type { Range } from "../../platform/picture";
import { LIMITS, type Scene, STARTS } from "../../scene";

export const OFF_THE_GLOBE =
  "Great-circle distance needs longitude across, latitude up and no other feature, so the distance is now Euclidean.";

export const ANY_NUMBER: Range = [-LIMITS.magnitude, LIMITS.magnitude];

/** The values that a feature can take: a latitude ends at the poles. */
export function limitsOf({ scene }: Result, axis: number): Range {
  return scene.metric === "haversine" && axis === 1 ? [-90, 90] : ANY_NUMBER;
}

/** For each table, whether a choice of features was last searched by great-circle distance. */
const wasOnGlobe = new WeakMap<Source, Map<string, boolean>>();

/** The distance for other features. Great-circle fits one pair of them, and returns with that pair. */
export function metricAfter(
  { scene, source, layout }: Result,
  features: string[],
): Scene["metric"] {
  const keyOf = (names: string[]): string => JSON.stringify(names);
  const known =
    wasOnGlobe.get(source) ??
    new Map([[keyOf(source.features), STARTS.get(scene.data)?.metric === "haversine"]]);
  wasOnGlobe.set(source, known);
  known.set(keyOf(layout.features.map(({ name }) => name)), scene.metric === "haversine");
  if (scene.metric !== "haversine" && scene.metric !== "euclidean") return scene.metric;
  return known.get(keyOf(features)) ? "haversine" : "euclidean";
}
