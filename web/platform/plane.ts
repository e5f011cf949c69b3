import type { ColorName } from "./look/palette";

// Places and points on the plane that is drawn, as plain data in the data's own units.

export type Spot = [x: number, y: number];
export type Range = [low: number, high: number];

export interface Extent {
  x: Range;
  y: Range;
}

/** The part of the feature space in sight, and its size in pixels. */
export interface Sight extends Extent {
  width: number;
  height: number;
}

export interface Axes extends Extent {
  labels: [x: string, y: string];
  /** Whether a unit must be as long on one axis as on the other. */
  equal: boolean;
}

/** The tone of a point that has no class or value. */
export const NO_TONE = 255;

/** The points, by row. A row whose `x` is NaN is not there. */
export interface Cloud {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  /** A place in `palette`, or from 0 to 254 along the ramp. */
  tone: ArrayLike<number>;
  palette: readonly ColorName[] | "ramp";
  /** The row that is being dragged. Until it is dropped, `x` and `y` change in place, and only there. */
  held?: number;
  /** Draws puffins, not dots. Those whose colour is `flies` have their wings up. */
  puffins?: boolean;
  /** Written beside a point where there is room, and read out. */
  name?: (row: number) => string | undefined;
}

/** What would be predicted: a grid of tones from the top left, row by row, or a curve. */
export type Regions =
  | ({ kind: "grid"; columns: number; rows: number; tone: Uint8Array } & Extent)
  | { kind: "curve"; corners: Spot[] };
