import { between } from "../platform/extent";
import type { Colors } from "../platform/look/colors";
import type { Backdrop, Cell, Cut, Regions } from "../platform/picture";
import { pathFor } from "./paintings";
import type { Tones } from "./tones";
import { shapePath, toPixels, type Viewport } from "./viewport";

export function paintRegions(
  context: CanvasRenderingContext2D,
  viewport: Viewport,
  regions: Extract<Regions, { kind: "grid" }>,
  tones: Tones,
): void {
  const { columns: width, rows: height } = regions;
  const image = context.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < pixels.length; at++) pixels[at] = tones.pixels[regions.tone[at]];
  const grid = Object.assign(document.createElement("canvas"), { width, height });
  grid.getContext("2d")?.putImageData(image, 0, 0);
  const [left, top] = toPixels(viewport, [regions.x[0], regions.y[1]]);
  const [right, bottom] = toPixels(viewport, [regions.x[1], regions.y[0]]);
  context.drawImage(grid, left, top, right - left, bottom - top);
}

/** By colour and pixel ratio. To make a canvas takes longer than to paint the cells. */
const hatchTiles = new Map<string, HTMLCanvasElement>();

function hatchTile(color: string, ratio: number): HTMLCanvasElement {
  const size = Math.round(7 * ratio);
  const tile = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = tile.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(pen, { strokeStyle: color, lineWidth: ratio });
  pen.stroke(new Path2D(`M${-size},${size}L${size},${-size}M0,${size}L${size},0m0,${size}l1,-1`));
  return tile;
}

function hatching(context: CanvasRenderingContext2D, color: string): CanvasPattern | string {
  const ratio = context.getTransform().a;
  const key = `${color} ${ratio}`;
  const tile = hatchTiles.get(key) ?? hatchTile(color, ratio);
  hatchTiles.set(key, tile);
  const pattern = context.createPattern(tile, "repeat");
  pattern?.setTransform({ a: 1 / ratio, d: 1 / ratio });
  return pattern ?? color;
}

/** Visited cells are tinted and pruned ones hatched, so that colour is not the only cue. */
export function paintCells(
  context: CanvasRenderingContext2D,
  viewport: Viewport,
  cells: Cell[],
  colors: Colors,
): void {
  const paths = { pruned: "", visited: "" };
  for (const { shape, state } of cells) paths[state] += shapePath(viewport, shape);
  const [pruned, visited] = [pathFor(context, paths.pruned), pathFor(context, paths.visited)];
  Object.assign(context, { globalAlpha: 0.45, fillStyle: hatching(context, colors.pruned) });
  context.fill(pruned);
  Object.assign(context, { globalAlpha: 0.5, strokeStyle: colors.pruned, lineWidth: 0.75 });
  context.stroke(pruned);
  Object.assign(context, { globalAlpha: 0.13, fillStyle: colors.examined });
  context.fill(visited);
  Object.assign(context, { globalAlpha: 0.6, strokeStyle: colors.examined });
  context.stroke(visited);
}

export function paintBackdrop(
  context: CanvasRenderingContext2D,
  viewport: Viewport,
  { cuts, outlines = [] }: Backdrop,
  colors: Colors,
): void {
  const isCrowded = cuts.length > 100;
  const boldness = Math.min(1, (outlines[0]?.kind === "box" ? 4 : 2) / Math.sqrt(outlines.length));
  Object.assign(context, {
    globalAlpha: 0.9 * Math.max(0.35, boldness),
    strokeStyle: colors.muted,
    lineWidth: Math.max(0.75, 1.25 * boldness),
  });
  context.stroke(pathFor(context, outlines.map((shape) => shapePath(viewport, shape)).join("")));
  // Where there are boxes, a search goes by them, and the cuts only say how they came about.
  const weight = outlines.length > 0 ? 0.6 : 1;
  for (const { from, to, color, depth } of cuts) {
    context.globalAlpha = weight * Math.max(isCrowded ? 0.3 : 0.6, 0.9 - 0.09 * depth);
    context.lineWidth = Math.max(isCrowded ? 0.6 : 1, weight * (2.2 - 0.35 * depth));
    context.strokeStyle = colors[color];
    context.beginPath();
    context.moveTo(...toPixels(viewport, from));
    context.lineTo(...toPixels(viewport, to));
    context.stroke();
  }
}

/** The cuts part of the way from `before` to `after`. A new cut grows from its middle. */
export function blendCuts(before: Cut[], after: Cut[], share: number): Cut[] {
  const earlier = new Map(before.map((cut) => [cut.key, cut]));
  return after.map((cut) => {
    const middle = between(cut.from, cut.to, 0.5);
    const { from, to } = earlier.get(cut.key) ?? { from: middle, to: middle };
    return { ...cut, from: between(from, cut.from, share), to: between(to, cut.to, share) };
  });
}
