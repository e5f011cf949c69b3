import { kindOf } from "../indexes";
import { previousStep } from "../indexes/moment";
import {
  bySide,
  clamp,
  extentOf,
  isResolved,
  middle,
  shareOf,
  span,
  stretch,
} from "../platform/extent";
import {
  CELL_ROLES,
  type Extent,
  line,
  type Overlay,
  type Shape,
  type Spot,
} from "../platform/picture";
import type { Moment, SearchMoment } from "./moment";
import { lensOf, querySpot, spaceFrame } from "./space-frame";
import { spotOf } from "./step-overlays";

/** So few points can be told apart as they are, and are easier to follow if they keep still. */
const MOST_UNFRAMED = 40;
/** But in a plot of fewer pixels than this a bound is too short to see, so a search has one zoom. */
const LEAST_UNFRAMED_SIDE = 280;
const CRAMPED_SHARE = 0.55;
/** The view zooms by whole powers of these, so that it rests through most steps. */
const SEARCH_NOTCH = 1.7;
const EDIT_NOTCH = 3;
const CLOSEST = 1e-5;
const PADDING = 1.25;
/** A cell that is judged from outside is framed whole unless it is this much larger than the rest. */
const LARGEST_CELL = 2.5;

function shapesOf(overlays: Overlay[], ...roles: Overlay["role"][]): Shape[] {
  return overlays.filter(({ role }) => roles.includes(role)).map(({ shape }) => shape);
}

function within(extent: Extent, whole: Extent): Extent {
  return bySide((side) => [
    clamp(extent[side][0], whole[side]),
    clamp(extent[side][1], whole[side]),
  ]);
}

/** A window shaped like `whole` that holds `needed`, and is centred as near to `anchor` as it can be. */
function windowOn(needed: Extent, whole: Extent, share: number, anchor: Spot): Extent | null {
  if (!(share < 1 && share > CLOSEST)) return null;
  const window = bySide((side, axis) => {
    const half = (share * span(whole[side])) / 2;
    const [low, high] = stretch(needed[side], PADDING);
    const wanted = clamp(anchor[axis], [high - half, low + half]);
    const center = clamp(wanted, [whole[side][0] + half, whole[side][1] - half]);
    return [center - half, center + half];
  });
  return isResolved(window.x) && isResolved(window.y) ? window : null;
}

/** The least whole power of `notch` that is no less than `share`. */
function notched(share: number, notch: number): number {
  return notch ** Math.ceil(Math.log(share) / Math.log(notch));
}

function searchFocus(moment: SearchMoment, whole: Extent, isFew: boolean): Extent | null {
  const { step } = moment;
  const lens = lensOf(moment, { ...whole, width: 1, height: 1 });
  const { overlays = [] } = spaceFrame(moment, lens, {}, []);
  const query = querySpot(moment);
  const action = [line(query), ...shapesOf(overlays, "radius", "link", "measure", "bound")];
  const before = previousStep(moment);
  // The circle is framed as it was, or the view would close in with it and hide that it shrinks.
  if (step?.kind === "examine" && before && "radius" in before && before.radius < Infinity) {
    action.push(lens.ball(query, before.radius));
  }
  const shareTaken = (shapes: Shape[]): number =>
    shareOf(within(extentOf(...shapes), whole), whole);
  const withCell = [...action, ...shapesOf(overlays, ...CELL_ROLES)];
  const isFromOutside = overlays.some(({ role }) => role === "bound" || role === "pruned");
  const isTooLarge = isFromOutside && shareTaken(withCell) > LARGEST_CELL * shareTaken(action);
  const framed = isTooLarge ? action : withCell;
  if (isFew) {
    // A cell that is judged from outside may run out of the picture, as only its near side matters.
    const fitting = (isFromOutside ? [withCell, action] : [withCell]).find(
      (shapes) => PADDING * shareTaken(shapes) <= CRAMPED_SHARE,
    );
    if (!fitting || shapesOf(overlays, "radius").length === 0) return null;
    return windowOn(within(extentOf(...fitting), whole), whole, CRAMPED_SHARE, query);
  }
  const share = notched(PADDING * shareTaken(framed) * (isTooLarge ? 1.4 : 1), SEARCH_NOTCH);
  return windowOn(within(extentOf(...framed), whole), whole, share, query);
}

function editFocus(moment: Moment, whole: Extent): Extent | null {
  const lens = lensOf(moment, { ...whole, width: 1, height: 1 });
  const { overlays = [], marks = [] } = spaceFrame(moment, lens, {}, []);
  const spots = line(...marks.map(({ row }) => spotOf(moment, row)));
  const needed = within(extentOf(spots, ...shapesOf(overlays, ...CELL_ROLES)), whole);
  const least = 4 / Math.sqrt(moment.result.points.count);
  const share = notched(Math.max(least, 2 * shareOf(needed, whole)), EDIT_NOTCH);
  // Cells that are made one after another then share a window.
  const anchor = (["x", "y"] as const).map((side) => {
    const [first, grid] = [whole[side][0], (share * span(whole[side])) / 2];
    return first + grid * Math.round((middle(needed[side]) - first) / grid);
  });
  return windowOn(needed, whole, share, anchor as Spot);
}

/** Where a step's action is, or null for the whole. `side` is the whole plot's, in pixels. */
export function focusOf(moment: Moment, side: number): Extent | null {
  const { points, layout, scene } = moment.result;
  const isFew = points.count <= MOST_UNFRAMED;
  const isCramped = side < LEAST_UNFRAMED_SIDE && moment.kind === "search";
  // A scan goes from one end of the data to the other at every step.
  const isScan = !kindOf(moment.settings).diagram.hasCells;
  const isStill = (isFew && !isCramped) || isScan || layout.isCurve || scene.show.regions;
  if (!moment.step || isStill || moment.data.dimensions < 2) return null;
  return moment.kind === "search"
    ? searchFocus(moment, points.axes, isFew)
    : editFocus(moment, points.axes);
}

/** The query's circle and its neighbours, for a close-up, if they are a small part of the whole. */
export function closeUpOf(moment: Moment, overlays: Overlay[]): Extent | null {
  const { points, scene } = moment.result;
  const shapes = shapesOf(overlays, "radius");
  if (shapes.length === 0 || points.count <= MOST_UNFRAMED || scene.show.regions) return null;
  const tight = extentOf(...shapes);
  const extent = bySide((side) => stretch(tight[side], PADDING));
  const isSmall = shareOf(extent, points.axes) < 0.4;
  return isSmall && isResolved(extent.x) && isResolved(extent.y) ? extent : null;
}
