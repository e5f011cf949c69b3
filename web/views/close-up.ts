import { pathRound } from "d3-path";
import { cornersOf } from "../platform/extent";
import type { SpacePicture, Spot } from "../platform/picture";
import type { Stage } from "./canvas-stack";
import { drawPaths, type Layer, layer } from "./layer";
import { type Box, boxAround, drawLabels, type Label, placeLabels, shortened } from "./lettering";
import { pixelsOf } from "./marks";
import { type InSight, traceDot } from "./paint-points";
import type { Tones } from "./tones";
import { boxPath, shapePath, toPixels, type Viewport } from "./viewport";

const MOST_MAGNIFIED_POINTS = 400;

function ring([x, y]: Spot, radius: number): string {
  return `M${x - radius},${y}a${radius},${radius} 0 1 0 ${2 * radius},0a${radius},${radius} 0 1 0 ${-2 * radius},0`;
}

function cornersIn({ left, top, width, height }: Box): Spot[] {
  return cornersOf({ x: [left, left + width], y: [top, top + height] });
}

/** Frames the part that is magnified, and joins its two outermost corners to the close-up's. */
export function drawLeaders(root: Layer, source: Box, closeUp: Box): void {
  const [from, to] = [cornersIn(source), cornersIn(closeUp)];
  const [dx, dy] = [0, 1].map((axis) => to[0][axis] + to[2][axis] - from[0][axis] - from[2][axis]);
  const outermost = dx * dy > 0 ? [1, 3] : [0, 2];
  drawPaths(
    root,
    "leader",
    outermost.map((at) => `M${from[at]}L${to[at]}`),
  );
  drawPaths(root, "source", [boxPath(source)]);
}

export function drawCloseUp(
  root: Layer,
  { cloud, overlays = [], marks = [], handles = [] }: SpacePicture,
  { font }: Stage,
  tones: Tones,
  viewport: Viewport,
  { rows, count }: InSight,
): void {
  const shapes = (role: string): string[] =>
    overlays
      .filter((overlay) => overlay.role === role)
      .map(({ shape }) => shapePath(viewport, shape));
  const at = (row: number): Spot => pixelsOf(viewport, cloud, row);
  const ringed = (wanted: string): number[] =>
    marks.filter(({ state }) => state === wanted).map(({ row }) => row);
  const neighbors = ringed("neighbor");
  const radius = count > 40 ? 2.5 : 4;
  const dots = new Map<string, ReturnType<typeof pathRound>>();
  for (const row of rows && count <= MOST_MAGNIFIED_POINTS ? rows : neighbors) {
    const color = tones.css[cloud.tone[row]];
    const path = dots.get(color) ?? pathRound(1);
    traceDot(path, cloud, row, at(row), radius);
    dots.set(color, path);
  }
  const lines = layer(root, "lines");
  drawPaths(lines, "near-radius", shapes("radius"));
  drawPaths(lines, "near-reach", shapes("reach"));
  drawPaths(lines, "near-link", shapes("link"));
  drawPaths(
    lines,
    "near-neighbor",
    neighbors.map((row) => ring(at(row), radius + 3)),
  );
  drawPaths(
    lines,
    "near-missed",
    ringed("missed").map((row) => ring(at(row), radius + 4)),
  );
  layer(root, "dots")
    .selectAll("path")
    .data(dots)
    .join("path")
    .attr("fill", ([color]) => color)
    .attr("d", ([, path]) => String(path));
  const queries = handles.map((handle) => toPixels(viewport, handle.at));
  drawPaths(
    layer(root, "top"),
    "near-query",
    queries.map((spot) => ring(spot, 4.5)),
  );
  const labels = neighbors.slice(0, 10).flatMap((row): Label | [] => {
    const name = cloud.name?.(row);
    if (!name) return [];
    const text = shortened(name, font, 0.7 * viewport.width);
    return { text, look: "name bold", anchors: [at(row)], gap: radius + 4, isOptional: true };
  });
  const taken = [...queries, ...neighbors.map(at)].map((spot) => boxAround(spot, 5));
  drawLabels(layer(root, "near-names"), placeLabels(labels, font, viewport, taken, []));
}
