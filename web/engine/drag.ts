// Among many points, one that is being dragged stays out of the index until it is dropped. The
// index finds the nearest of the others, once, and the point takes its place among them.
import { distance, type MetricOptions } from "puffin-trees";
import type { SearchRecording } from "../indexes/recording";
import { differOnlyInLooking, type Scene } from "../scene";

/** The row that `scene` has moved since `before`, if that is all that has changed. */
export function movedRow(before: Scene, scene: Scene): number | undefined {
  const last = scene.edits.at(-1);
  if (last?.kind !== "move" || scene.operation !== before.operation) return;
  const earlier = scene.edits.slice(0, -1);
  // A second drag of a point takes the place of the first.
  const replaced = before.edits
    .slice(earlier.length)
    .every((edit, at) => at === 0 && edit.kind === "move" && edit.row === last.row);
  const isSequel = replaced && earlier.every((edit, at) => edit === before.edits[at]);
  if (isSequel && differOnlyInLooking(before, { ...scene, edits: before.edits })) return last.row;
}

/** A search of all the other points, with this one counted too. */
export function withHeld(
  search: SearchRecording,
  held: { id: number; point: Float64Array },
  { query, k, metric }: { query: number[]; k: number; metric: MetricOptions },
): SearchRecording {
  const { outcome } = search;
  const nearest = (found: typeof outcome.best): typeof outcome.best =>
    found.sort((a, b) => a.distance - b.distance).slice(0, k);
  const own = { id: held.id, distance: distance(query, held.point, metric) };
  const best = nearest([...outcome.best, own]);
  const missed = nearest([...best, ...search.missed]).filter((each) => !best.includes(each));
  const radius = best[k - 1]?.distance ?? Infinity;
  const reach = radius * (outcome.reach / outcome.radius || 1);
  return { ...search, missed, outcome: { ...outcome, best, radius, reach } };
}
