import { format } from "d3-format";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { bySide, clamp, span, stretch } from "../platform/extent";
import type { Extent, Range, Shape, Sight, Spot } from "../platform/picture";
import type { Box, Font } from "./lettering";

export type Scale = ScaleLinear<number, number>;

/** Where the feature space lies in a pane. Pixels count from the pane's top left corner. */
export interface Viewport extends Sight, Box {
  scaleX: Scale;
  scaleY: Scale;
  /** The most of the pane that it could take. */
  room: Box;
}

export interface PaneSize {
  width: number;
  height: number;
  font: Font;
}

/** In sizes of the font. */
const MARGIN = { top: 2.1, right: 1, bottom: 3.4 };
/** Browsers draw nothing, or slowly, for coordinates far outside the picture. */
const FAR = 1e6;

export function tickLabels(scale: Scale, count: number): (value: number) => string {
  const [low, high] = scale.domain();
  const size = Math.max(Math.abs(low), Math.abs(high));
  const label =
    size >= 1e15 || size < 1e-4
      ? scale.tickFormat(count, "~e")
      : size >= 1e4 && high - low > size / 100
        ? format("~s")
        : scale.tickFormat(count, size < 1e4 ? "~f" : ",~f");
  return (value) => (value === 0 ? "0" : label(value));
}

/** The room that the ticks of an upright range need. */
export function gutterFor(range: Range, { font }: PaneSize): number {
  const scale = scaleLinear().domain(range);
  const texts = ["000", ...scale.ticks(8).map(tickLabels(scale, 8))];
  return Math.round(9 + Math.max(...texts.map(font.widthOf)));
}

export function viewportIn({ x, y }: Extent, box: Box, room = box): Viewport {
  const { left, top, width, height } = box;
  const scaleX = scaleLinear(x, [left, left + width]);
  const scaleY = scaleLinear(y, [top + height, top]);
  return { x, y, width, height, left, top, scaleX, scaleY, room };
}

/** Puts an extent in a pane. Equal axes show more on one side, but nothing beyond `limits`. */
export function fitViewport(
  { x, y, gutter }: Extent & { gutter: number },
  isEqual: boolean,
  limits: Extent | null,
  pane: PaneSize,
): Viewport {
  const [top, right, bottom] = [MARGIN.top, MARGIN.right, MARGIN.bottom].map((margin) =>
    Math.round(margin * pane.font.size),
  );
  const width = Math.max(1, pane.width - gutter - right);
  const room = { left: gutter, top, width, height: Math.max(1, pane.height - top - bottom) };
  if (!isEqual) return viewportIn({ x, y }, room);
  const excess = span(x) / room.width / (span(y) / room.height);
  const filling = excess > 1 ? { x, y: stretch(y, excess) } : { x: stretch(x, 1 / excess), y };
  if (!limits) return viewportIn(filling, room);
  const shown = bySide((side) => {
    const [first, last] = limits[side];
    const length = Math.min(span(filling[side]), last - first);
    const low = clamp(filling[side][0], [first, last - length]);
    return [low, low + length];
  });
  const across = (room.width * span(shown.x)) / span(filling.x);
  const down = (room.height * span(shown.y)) / span(filling.y);
  const box = {
    left: room.left + Math.round((room.width - across) / 2),
    top: room.top + Math.round((room.height - down) / 2),
    width: across,
    height: down,
  };
  return viewportIn(shown, box, room);
}

/** The same scales, carried on to the edges of the room. The reader's own zoom fills it. */
export function uncropped(viewport: Viewport): Viewport {
  const { left, top, width, height } = viewport.room;
  const [low, high] = [
    toData(viewport, [left, top + height]),
    toData(viewport, [left + width, top]),
  ];
  return viewportIn({ x: [low[0], high[0]], y: [low[1], high[1]] }, viewport.room);
}

function near(pixels: number): number {
  return Math.round(Math.max(-FAR, Math.min(FAR, pixels)) * 10) / 10;
}

function pixelsAlong(scale: Scale, value: number): number {
  if (Number.isFinite(value)) return near(scale(value));
  const [from, to] = scale.range();
  return Math.sign(value) * Math.sign(to - from) * FAR;
}

export function toPixels({ scaleX, scaleY }: Viewport, [x, y]: Spot): Spot {
  return [pixelsAlong(scaleX, x), pixelsAlong(scaleY, y)];
}

/** Where an extent lies, in pixels. */
export function boxOf(viewport: Viewport, { x, y }: Extent): Box {
  const [left, bottom] = toPixels(viewport, [x[0], y[0]]);
  const [right, top] = toPixels(viewport, [x[1], y[1]]);
  return { left, top, width: right - left, height: bottom - top };
}

export function toData({ scaleX, scaleY }: Viewport, [x, y]: Spot): Spot {
  return [scaleX.invert(x), scaleY.invert(y)];
}

export function boxPath({ left, top, width, height }: Box): string {
  return `M${left},${top}h${width}v${height}h${-width}Z`;
}

/** SVG path data, which a canvas takes too. */
export function shapePath(viewport: Viewport, shape: Shape): string {
  if (shape.kind === "ellipse") {
    const [x, y] = toPixels(viewport, shape.center);
    const rx = near((shape.radii[0] / span(viewport.x)) * viewport.width);
    const ry = near((shape.radii[1] / span(viewport.y)) * viewport.height);
    return `M${x - rx},${y}a${rx},${ry} 0 1 0 ${2 * rx},0a${rx},${ry} 0 1 0 ${-2 * rx},0Z`;
  }
  if (shape.kind === "box") {
    const [left, bottom] = toPixels(viewport, [shape.x[0], shape.y[0]]);
    const [right, top] = toPixels(viewport, [shape.x[1], shape.y[1]]);
    return `M${left},${top}H${right}V${bottom}H${left}Z`;
  }
  if (shape.corners.length === 0) return "";
  const corners = shape.corners.map((corner) => toPixels(viewport, corner));
  return `M${corners.join("L")}${shape.kind === "polygon" ? "Z" : ""}`;
}
