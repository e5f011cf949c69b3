import { range, sort, sum } from "d3-array";
import { between, cornersOf } from "../platform/extent";
import type { Overlay, Shape, SpacePicture, Spot } from "../platform/picture";
import type { Stage } from "./canvas-stack";
import type { Inset } from "./inset";
import {
  type Box,
  boxAround,
  holds,
  type Label,
  type Placed,
  placeLabels,
  shortened,
} from "./lettering";
import { handlePixels, pixelsOf, pointRadius } from "./marks";
import { offsetOf } from "./overlays";
import { boxOf, toPixels, type Viewport } from "./viewport";

/** The room that a name needs, in squares of the font's size. */
const AREA_PER_NAME = 17;
const ALWAYS_NAMED = 21;
const MOST_NAMED_NEIGHBORS = 10;
/** Among more points than this, a label cannot keep off them all. */
const MOST_AVOIDED = 400;
const HANDLE_RADIUS = 10;

/** A length is written along its line, and a circle's round its rim. */
function overlayLabel(overlay: Overlay, viewport: Viewport): Label {
  const { shape, role, label: text = "" } = overlay;
  const look = `for-${role}`;
  if (shape.kind === "line") {
    const [from, to] = shape.corners.map((corner) => toPixels(viewport, corner));
    // The radius lies to one side of a bound, so the bound's label goes to the other.
    const aside = offsetOf({ role: "spoke", shape }, viewport);
    const isSpoke = role === "spoke";
    const anchors = [0.6, 0.8, 0.4, 1, 0.2].map((share) => between(from, to, share));
    return {
      text,
      look,
      anchors,
      gap: isSpoke ? 11 : 6,
      toward: between([0, 0], aside, isSpoke ? 1 : -1),
    };
  }
  // A circle is named above or below, so that two of nearly one size are told apart.
  const toward: Spot = [0, role === "bound" ? -1 : 1];
  const rim = rimOf(shape).map((spot) => toPixels(viewport, spot));
  const inSight = rim
    .filter((spot) => holds(viewport, spot))
    .sort((a, b) => toward[1] * (b[1] - a[1]));
  // In many dimensions it may be far too large to be seen, but its size is still the point.
  const corner: Spot = [viewport.left + 1, viewport.top + 1];
  const anchors = inSight.filter((_, at) => at % Math.ceil(inSight.length / 8) === 0);
  return {
    text,
    look,
    anchors: anchors.length ? anchors : [corner],
    gap: 4,
    toward: anchors.length ? toward : [1, 1],
  };
}

/** Places spread round a shape's outline. */
function rimOf(shape: Shape): Spot[] {
  const shares = range(0, 1, 1 / 16);
  if (shape.kind === "ellipse") {
    const { center, radii } = shape;
    return shares.map((share) => [
      center[0] + radii[0] * Math.cos(2 * Math.PI * share),
      center[1] + radii[1] * Math.sin(2 * Math.PI * share),
    ]);
  }
  const corners = shape.kind === "box" ? cornersOf(shape) : shape.corners;
  return corners.flatMap((from, at) =>
    shares.map((share) => between(from, corners[(at + 1) % corners.length], share)),
  );
}

/** Specks along the lines that a step is about, for labels to keep off. */
function alongLines(overlays: Overlay[], viewport: Viewport): Box[] {
  return overlays.flatMap(({ shape, label }) => {
    if (shape.kind !== "line" || !label) return [];
    const [from, to] = shape.corners.map((corner) => toPixels(viewport, corner));
    return range(0, 1.01, 1 / 16).map((share) => boxAround(between(from, to, share), 2));
  });
}

function crowdingOf({ anchors: [[x, y]], rivals = [] }: Label): number {
  return sum(rivals, ([otherX, otherY]) => 1 / (1 + (otherX - x) ** 2 + (otherY - y) ** 2));
}

/** Every word in the picture, the step's own first. Points are named where there is room. */
export function labelsOf(
  picture: SpacePicture,
  stage: Stage,
  taken: Box[],
  { shown, magnified }: Pick<Inset, "shown" | "magnified">,
): Placed[] {
  const { cloud, marks = [], overlays = [], handles = [] } = picture;
  const { viewport, inSight, font } = stage;
  const radius = pointRadius(stage);
  const hasRoom =
    inSight.count <= ALWAYS_NAMED ||
    inSight.count * AREA_PER_NAME * font.size ** 2 <= viewport.width * viewport.height;
  const rowsThat = (isNeighbor: boolean): number[] =>
    marks.filter(({ state }) => (state === "neighbor") === isNeighbor).map(({ row }) => row);
  const [pointedAt, neighbors] = [rowsThat(false), rowsThat(true)];
  const dots = inSight.count <= MOST_AVOIDED ? (inSight.rows ?? []) : [];
  const spots = dots.map((row) => pixelsOf(viewport, cloud, row));
  const seen = new Set<number>();
  const names = (rows: number[], look: string, ring: number, isOptional = false): Label[] =>
    rows.flatMap((row) => {
      const name = !seen.has(row) && cloud.name?.(row);
      seen.add(row);
      if (!name) return [];
      const text = shortened(name, font, viewport.width / 1.5);
      const anchors = [pixelsOf(viewport, cloud, row)];
      if (shown && holds(shown, anchors[0])) return [];
      const rivals = hasRoom ? spots.filter((_, at) => dots[at] !== row) : [];
      return { text, look, anchors, gap: radius + ring, isOptional, rivals };
    });
  // A circle that needs magnifying would be lost under a single word.
  const knots = magnified ? [boxOf(viewport, magnified)] : [];
  const namesNeighbors =
    hasRoom || (knots.length === 0 && neighbors.length <= MOST_NAMED_NEIGHBORS);
  const labels = [
    ...overlays.filter(({ label }) => label).map((overlay) => overlayLabel(overlay, viewport)),
    ...names(pointedAt, "name bold", 6),
    ...names(namesNeighbors ? neighbors : [], "name bold", 4, !hasRoom),
    ...handles.flatMap((handle): Label | [] => {
      const { label: text, key } = handle;
      // Beside the two lengths that start from it, a third word would read as part of one.
      if (!text || overlays.some(({ role }) => role === "spoke")) return [];
      const anchors = [handlePixels(viewport, handle)];
      const look = key === "query" ? "for-query" : "for-handle";
      return { text, look, anchors, gap: HANDLE_RADIUS + 5, toward: [1, -1] };
    }),
    // The most hemmed in have the fewest places, so they choose first.
    ...sort(names((hasRoom && inSight.rows) || [], "name", 1), (name) => -crowdingOf(name)),
  ];
  const avoided = [...dots, ...pointedAt, ...neighbors.slice(0, MOST_AVOIDED)].map((row) =>
    boxAround(pixelsOf(viewport, cloud, row), 0.75 * radius),
  );
  const knobs = handles.map((handle) => boxAround(handlePixels(viewport, handle), HANDLE_RADIUS));
  return placeLabels(
    labels,
    font,
    viewport,
    [...taken, ...knobs],
    [...avoided, ...knots, ...alongLines(overlays, viewport)],
  );
}
