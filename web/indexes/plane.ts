import type { Metric } from "puffin-trees";

/** The plane that the points are drawn on. Its sides are 0, across, and 1, up. */
export interface Plane {
  /**
   * The stored axis along each side: only one where the data has no more. Null where a side mixes
   * several, so that no cut, box or ball can be drawn truly.
   */
  axes: number[] | null;
  /** Where along a side the point lies whose numbers begin at `start`, or NaN if there is none. */
  along(side: number, numbers: ArrayLike<number>, start?: number): number;
}

/** A scene lists its drawn features first. */
export function planeOf(dimensions: number): Plane {
  return {
    axes: [0, 1].slice(0, dimensions),
    along: (side, numbers, start = 0) => (side < dimensions ? numbers[start + side] : Number.NaN),
  };
}

/** Whether the metric works in the data's own axes, and not on a sphere. */
export function isFlat(metric?: Metric): boolean {
  return metric !== "cosine" && metric !== "haversine";
}
