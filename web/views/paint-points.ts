import { span } from "../platform/extent";
import { type Cloud, NO_TONE, type Spot } from "../platform/picture";
import { rowsIn } from "./cull";
import { pathFor } from "./paintings";
import type { Tones } from "./tones";
import type { Viewport } from "./viewport";

/** Beyond this many in sight, points are specks of a density picture and cannot be picked. */
const MOST_DOTS = 3000;

export interface InSight {
  count: number;
  all: Uint32Array;
  /** Null when there are too many to tell apart. */
  rows: number[] | null;
}

export function findInSight(cloud: Cloud, viewport: Viewport): InSight {
  const all = rowsIn(cloud, viewport);
  return { count: all.length, all, rows: all.length <= MOST_DOTS ? [...all] : null };
}

export function dotRadius(count: number, { width, height }: Viewport): number {
  return Math.max(1.5, Math.min(5.5, Math.sqrt((width * height) / (count + 1)) / 7.5));
}

/** Classes differ in outline as well as colour: circle, triangle, square, diamond. */
export const OUTLINES: readonly (readonly [number, number][] | null)[] = [
  null,
  [
    [0, -1.35],
    [1.25, 0.9],
    [-1.25, 0.9],
  ],
  [
    [-0.9, -0.9],
    [0.9, -0.9],
    [0.9, 0.9],
    [-0.9, 0.9],
  ],
  [
    [0, -1.3],
    [1.2, 0],
    [0, 1.3],
    [-1.2, 0],
  ],
];

export function traceDot(
  path: Pick<Path2D, "rect" | "moveTo" | "lineTo" | "arc">,
  { palette, tone }: Cloud,
  row: number,
  [x, y]: Spot,
  radius: number,
): void {
  const isPlain = palette === "ramp" || palette.length === 0 || tone[row] === NO_TONE;
  const outline = isPlain ? null : OUTLINES[tone[row] % OUTLINES.length];
  if (radius < 2) path.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  else if (outline) {
    path.moveTo(x + outline[0][0] * radius, y + outline[0][1] * radius);
    for (const [dx, dy] of outline) path.lineTo(x + dx * radius, y + dy * radius);
  } else {
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, 2 * Math.PI);
  }
}

export function paintDots(
  context: CanvasRenderingContext2D,
  { scaleX, scaleY }: Viewport,
  cloud: Cloud,
  rows: ArrayLike<number>,
  radius: number,
  color: (tone: number) => string,
): void {
  const paths = new Map<number, Path2D>();
  // A search that looks at a whole large set shows as an even sample of it.
  const stride = Math.ceil(rows.length / MOST_DOTS);
  for (let at = 0; at < rows.length; at += stride) {
    const row = rows[at];
    const [x, y, tone] = [scaleX(cloud.x[row]), scaleY(cloud.y[row]), cloud.tone[row]];
    if (x === undefined) continue;
    const path = paths.get(tone) ?? pathFor(context);
    paths.set(tone, path);
    traceDot(path, cloud, row, [x, y], radius);
  }
  for (const [tone, path] of paths) {
    context.fillStyle = color(tone);
    context.fill(path);
  }
}

/** Writes pixels directly, which takes a million points in a few milliseconds. */
export function paintSpecks(
  context: CanvasRenderingContext2D,
  viewport: Viewport,
  { x, y, tone }: Cloud,
  { all, count }: InSight,
  tones: Tones,
): void {
  const ratio = context.getTransform().a;
  const width = Math.ceil(viewport.width * ratio);
  const height = Math.ceil(viewport.height * ratio);
  const crowding = count / (viewport.width * viewport.height);
  const side = Math.max(1, Math.round(ratio * (crowding < 0.15 ? 2 : crowding < 1 ? 1 : 0)));
  const opacity = Math.max(14, Math.min(140, (80 * ratio * ratio) / (crowding * side * side))) | 0;
  const image = context.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const [left, top] = [viewport.x[0], viewport.y[1]];
  const [halfWidth, halfHeight] = [(width - side) / 2, (height - side) / 2];
  const [perX, perY] = [width / span(viewport.x), height / span(viewport.y)];
  const colors = tones.pixels.map((pixel) => pixel & 0xffffff);
  const darken = (at: number, color: number): void => {
    const alpha = pixels[at] >>> 24;
    pixels[at] = color | ((alpha + (((200 - alpha) * opacity) >> 8)) << 24);
  };
  for (let next = 0; next < count; next++) {
    const row = all[next];
    const across = (x[row] - left) * perX;
    if (!(Math.abs(across - halfWidth) <= halfWidth)) continue;
    const down = (top - y[row]) * perY;
    if (!(Math.abs(down - halfHeight) <= halfHeight)) continue;
    const corner = (down | 0) * width + (across | 0);
    const color = colors[tone[row]];
    // Where there are most points each is one pixel, and the loops would cost more than it does.
    if (side === 1) darken(corner, color);
    else {
      for (let line = corner; line < corner + side * width; line += width) {
        for (let at = line; at < line + side; at++) darken(at, color);
      }
    }
  }
  context.putImageData(image, Math.round(viewport.left * ratio), Math.round(viewport.top * ratio));
}
