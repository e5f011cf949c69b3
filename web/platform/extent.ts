import type { Shape } from "./picture";
import type { Extent, Range, Spot } from "./plane";

export function span([low, high]: Range): number {
  return high - low;
}

export function middle([low, high]: Range): number {
  return (low + high) / 2;
}

export function stretch([low, high]: Range, factor: number): Range {
  const extra = ((high - low) * (factor - 1)) / 2;
  return [low - extra, high + extra];
}

export function clamp(value: number, [low, high]: Range): number {
  return Math.max(low, Math.min(high, value));
}

export function between(from: Spot, to: Spot, share: number): Spot {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** Anticlockwise, from the bottom left. */
export function cornersOf({ x, y }: Extent): Spot[] {
  return [
    [x[0], y[0]],
    [x[1], y[0]],
    [x[1], y[1]],
    [x[0], y[1]],
  ];
}

/** An extent, made one side at a time. */
export function bySide(range: (side: "x" | "y", axis: 0 | 1) => Range): Extent {
  return { x: range("x", 0), y: range("y", 1) };
}

/** The least extent that holds these shapes. With nothing in them, its ranges run backwards. */
export function extentOf(...shapes: Shape[]): Extent {
  return bySide((side, axis) => {
    let [low, high] = [Infinity, -Infinity];
    for (const shape of shapes) {
      const ends =
        shape.kind === "box"
          ? shape[side]
          : shape.kind === "ellipse"
            ? [shape.center[axis] - shape.radii[axis], shape.center[axis] + shape.radii[axis]]
            : shape.corners.map((corner) => corner[axis]);
      [low, high] = [Math.min(low, ...ends), Math.max(high, ...ends)];
    }
    return [low, high];
  });
}

/** How much of `whole` an extent spans, along the side where that is more. */
export function shareOf(extent: Extent, whole: Extent): number {
  return Math.max(span(extent.x) / span(whole.x), span(extent.y) / span(whole.y));
}

/** Whether a range is wide enough for the numbers in it to be told apart. */
export function isResolved(range: Range): boolean {
  return span(range) > 1e-13 * Math.abs(range[0]);
}
