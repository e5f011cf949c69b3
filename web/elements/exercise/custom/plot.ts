import { extent } from "d3-array";
import type { Range } from "../../../platform/picture";
import { type Plot, spotOf } from "../model/figure";
import { exactly } from "../model/words";
import type { Definition } from "./schema";

/** A square view with a margin round the spots, or each axis's own range where they differ too much for that. */
function rangesFor(spots: number[][]): { x: Range; y: Range; equal: boolean } {
  const ends = [0, 1].map((axis) => extent(spots, (spot) => spot[axis]) as Range);
  const spans = ends.map(([low, high]) => high - low);
  const widest = Math.max(...spans) || 1;
  const equal = spans.every((span) => span === 0 || span > widest / 6);
  const [x, y] = ends.map(([low, high], axis): Range => {
    const half = 0.6 * (equal ? widest : spans[axis]);
    return [(low + high) / 2 - half, (low + high) / 2 + half];
  });
  return { x, y, equal };
}

/** Points that share a name are told apart by their places in the list. */
function distinct(names: string[]): string[] {
  return names.map((name, row) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} no. ${row + 1}`,
  );
}

export function plotOf(definition: Definition): Plot {
  const { points, axes = ["x", "y"] } = definition;
  for (const field of ["names", "labels"] as const) {
    const given = definition[field]?.length ?? points.length;
    if (given !== points.length) {
      throw new RangeError(`"${field}" has ${given} items, but "points" has ${points.length}.`);
    }
  }
  const labels = definition.labels?.map(String);
  const classes = new Set(labels).size;
  if (classes > 10)
    throw new RangeError(`"labels" must hold at most 10 different classes, not ${classes}.`);
  const query = "query" in definition && definition.query ? [spotOf(definition.query)] : [];
  return {
    points,
    labels,
    names: distinct(
      definition.names ?? points.map((point) => `(${point.map(exactly).join(", ")})`),
    ),
    noun: "point",
    axes: { ...rangesFor([...points, ...query]), labels: [axes[0], axes[1]] },
  };
}
