import { bySide, middle, span, stretch } from "../platform/extent";
import { type Cloud, NO_TONE, type Spot } from "../platform/picture";
import { rowsAround } from "./cull";
import { pathFor } from "./paintings";
import type { Tones } from "./tones";
import type { Viewport } from "./viewport";

/** Beyond this many in sight, points are specks of a density picture and cannot be picked. */
const MOST_DOTS = 3000;

export interface InSight {
  count: number;
  /** Null when there are too many to tell apart. */
  rows: number[] | null;
}

/** The rows worth testing, with a margin for rounding; or null for all. */
function candidates(cloud: Cloud, viewport: Viewport): Uint32Array | null {
  return rowsAround(
    cloud,
    bySide((side) => stretch(viewport[side], 1.001)),
  );
}

export function findInSight(cloud: Cloud, viewport: Viewport): InSight {
  const { x, y } = cloud;
  const near = candidates(cloud, viewport);
  const [midX, midY] = [middle(viewport.x), middle(viewport.y)];
  const [halfX, halfY] = [viewport.x, viewport.y].map((range) => span(range) * (0.5 + 1e-9));
  const rows: number[] = [];
  let count = 0;
  for (let next = 0, end = (near ?? x).length; next < end; next++) {
    const row = near ? near[next] : next;
    // One test a side, which nearly always goes the same way, is much the quickest among millions.
    if (Math.abs(x[row] - midX) <= halfX && Math.abs(y[row] - midY) <= halfY) {
      if (++count <= MOST_DOTS) rows.push(row);
    }
  }
  return { count, rows: count <= MOST_DOTS ? rows : null };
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
  cloud: Cloud,
  count: number,
  tones: Tones,
): void {
  const { x, y, tone } = cloud;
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
  const near = candidates(cloud, viewport);
  for (let next = 0, end = (near ?? x).length; next < end; next++) {
    const row = near ? near[next] : next;
    const across = (x[row] - left) * perX;
    if (!(Math.abs(across - halfWidth) <= halfWidth)) continue;
    const down = (top - y[row]) * perY;
    if (!(Math.abs(down - halfHeight) <= halfHeight)) continue;
    const corner = (down | 0) * width + (across | 0);
    for (let line = corner; line < corner + side * width; line += width) {
      for (let at = line; at < line + side; at++) {
        const alpha = pixels[at] >>> 24;
        pixels[at] = colors[tone[row]] | ((alpha + (((200 - alpha) * opacity) >> 8)) << 24);
      }
    }
  }
  context.putImageData(image, Math.round(viewport.left * ratio), Math.round(viewport.top * ratio));
}
