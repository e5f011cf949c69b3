import type { Viewport } from "./viewport";

export interface Painting {
  viewport: Viewport;
  paint(context: CanvasRenderingContext2D): void;
}

/** How each canvas was last painted, so that an export can record the same as vectors. */
export const paintings = new WeakMap<HTMLCanvasElement, Painting>();

/**
 * A `Path2D` cannot be read back, so a context that records makes paths of its own.
 * One that is made from `d` is finished: add nothing to it.
 */
export function pathFor(context: CanvasRenderingContext2D, d?: string): Path2D {
  return (context as { newPath?(d?: string): Path2D }).newPath?.(d) ?? new Path2D(d);
}
