import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { Axes, Extent, Range, Shape, Sight, Spot } from "../platform/picture";

export type Scale = ScaleLinear<number, number>;

/** Where the feature space lies in a pane. Pixels count from the pane's top left corner. */
export interface Viewport extends Sight {
  left: number;
  top: number;
  scaleX: Scale;
  scaleY: Scale;
}

const MARGIN = { top: 24, right: 8, bottom: 38 };
const DIGIT_WIDTH = 6.6;
/** Browsers draw nothing, or slowly, for coordinates far outside the picture. */
const FAR = 1e6;

export function span([low, high]: Range): number {
  return high - low;
}

export function stretch([low, high]: Range, factor: number): Range {
  const extra = ((high - low) * (factor - 1)) / 2;
  return [low - extra, high + extra];
}

export function tickLabels(scale: Scale, count: number): (value: number) => string {
  const [low, high] = scale.domain();
  const size = Math.max(Math.abs(low), Math.abs(high));
  if (size >= 1e15 || size < 1e-4) return scale.tickFormat(count, "~e");
  return scale.tickFormat(count, size >= 1e4 && high - low > size / 100 ? "~s" : ",~f");
}

export function fitViewport(
  axes: Axes,
  view: Extent | null | undefined,
  paneWidth: number,
  paneHeight: number,
): Viewport {
  let { x, y } = view ?? axes;
  const rough = scaleLinear().domain(y);
  const digits = Math.max(3, ...rough.ticks(6).map((tick) => tickLabels(rough, 6)(tick).length));
  const left = Math.round(10 + digits * DIGIT_WIDTH);
  const width = Math.max(1, paneWidth - left - MARGIN.right);
  const height = Math.max(1, paneHeight - MARGIN.top - MARGIN.bottom);
  if (axes.equal) {
    const excess = span(x) / width / (span(y) / height);
    if (excess > 1) y = stretch(y, excess);
    else x = stretch(x, 1 / excess);
  }
  const { top } = MARGIN;
  const scaleX = scaleLinear(x, [left, left + width]);
  const scaleY = scaleLinear(y, [top + height, top]);
  return { x, y, width, height, left, top, scaleX, scaleY };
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

export function toData({ scaleX, scaleY }: Viewport, [x, y]: Spot): Spot {
  return [scaleX.invert(x), scaleY.invert(y)];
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
