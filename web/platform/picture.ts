import type { ColorName } from "./look/palette";
import type { Axes, Cloud, Extent, Regions, Spot } from "./plane";

export * from "./plane";

// What the views draw, as plain data in the data's own units. A view repaints a layer only when
// it is handed a different object, so keep what has not changed and never edit one in place.

export type Shape =
  | { kind: "line" | "polygon"; corners: Spot[] }
  /** Its sides may be infinite. */
  | ({ kind: "box" } & Extent)
  | { kind: "ellipse"; center: Spot; radii: Spot };

export function line(...corners: Spot[]): Shape {
  return { kind: "line", corners };
}

/** All the places within a distance of a centre, under the scene's metric. */
export type Ball = (center: Spot, radius: number) => Shape;

export interface Cut {
  /** Cuts with the same key glide into one another when a picture is animated. */
  key: number;
  from: Spot;
  to: Spot;
  color: ColorName;
  /** Deeper cuts are finer. */
  depth: number;
}

/** The index itself: its cuts, and its boxes or balls. */
export interface Backdrop {
  cuts: Cut[];
  outlines?: Shape[];
}

export interface Cell {
  shape: Shape;
  state: "visited" | "pruned";
}

export type Verdict = "right" | "wrong";

/** A ring round a point. */
export interface Mark {
  row: number;
  state: "neighbor" | "current" | "missed" | "selected" | "lit" | Verdict;
}

/** A shape drawn over the points. */
export interface Overlay {
  shape: Shape;
  role:
    | "radius"
    | "reach"
    | "link"
    | "bound"
    /** The radius, laid beside a bound. */
    | "spoke"
    /** The cell whose fate is in question. */
    | "judged"
    /** The side that is taken, or the cell that is entered. */
    | "chosen"
    | "cut"
    | "measure"
    | "current"
    | "pruned"
    | "lit"
    | "missed"
    | Verdict;
  /** Written along a line, or at the rim of another shape. */
  label?: string;
}

/** The roles that the cell of the step in hand may have. */
export const CELL_ROLES: Overlay["role"][] = ["current", "judged", "pruned"];

/** Something that can be dragged, or focused and moved with the arrow keys. */
export interface Handle {
  /** The handle called `query` looks like the query. */
  key: string;
  at: Spot;
  /** Read out. */
  title: string;
  /** Written beside it. */
  label?: string;
}

export interface SpacePicture {
  /** Read out. */
  title: string;
  axes: Axes;
  /** The zoom. Without one, the axes' own ranges are in sight. */
  view?: Extent | null;
  /** Where the step's action is. The view goes there, unless the reader has zoomed. */
  focus?: Extent | null;
  /** What an inset magnifies, if it is too small to make out. */
  closeUp?: Extent | null;
  /** Stands for the step. Overlays go on moving through pictures that share it. */
  step?: object;
  cloud: Cloud;
  regions?: Regions | null;
  backdrop?: Backdrop | null;
  cells?: Cell[];
  /** The rows that stand out, while the others fade. */
  examined?: ArrayLike<number> | null;
  marks?: Mark[];
  overlays?: Overlay[];
  handles?: Handle[];
}

export interface TreeNode {
  /** Nodes with the same key glide into one another when a picture is animated. */
  key: number;
  /** The parent's key; null for the root, which comes first. */
  parent: number | null;
  side: "left" | "right";
  /** A `leaf` holds `count` points and a `folded` node hides as many. A `slot` is an empty place. */
  glyph: "puffin" | "point" | "cut" | "leaf" | "folded" | "slot";
  /** A puffin whose colour is `flies` has its wings up. */
  color?: ColorName;
  /** The way that the node cuts, drawn as a bar: 0 across x, 1 across y, more for any other. */
  axis?: number;
  count?: number;
  /** Its name, written where there is room, or else `shortLabel`. */
  label?: string;
  shortLabel?: string;
  /** What sends a point to the left child: that `feature` is less than `value`. */
  test?: { feature: string; value: string };
  /** The points of a small leaf. */
  members?: { label?: string; color?: ColorName }[];
  /** The operation comes this way, so it is the last to give up its words. */
  busy?: boolean;
  /** Read out, and shown on hover. */
  title: string;
  state?: "visited" | "pruned" | "unseen" | Verdict;
  /** The node of the step in hand. */
  current?: boolean;
  /** The search has yet to come back to it. */
  waiting?: boolean;
  /** On the path to what is hovered. */
  lit?: boolean;
  /** Holds one of the neighbours. */
  neighbor?: boolean;
}

export interface TreePicture {
  /** Read out. */
  title: string;
  nodes: TreeNode[];
  /** A new point on its way down, which has reached the current node. */
  traveller?: Pick<TreeNode, "glyph" | "color">;
  /** Written in the corner, or in the middle when there are no nodes. */
  note?: string;
}
