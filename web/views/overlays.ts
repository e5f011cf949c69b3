import { between, extentOf, middle } from "../platform/extent";
import { line, type Overlay, type Shape, type Spot } from "../platform/picture";
import type { Layer } from "./layer";
import { shapePath, toPixels, type Viewport } from "./viewport";

/** How far the radius is drawn from the bound that it lies beside, in pixels. */
const BESIDE = 6;
/** The first circle closes in from this many times its size, as there was no limit before it. */
const FIRST_CIRCLE = 2.5;

function shapeBetween(from: Shape, to: Shape, share: number): Shape {
  if (from.kind === "ellipse" && to.kind === "ellipse") {
    return { ...to, radii: between(from.radii, to.radii, share) };
  }
  if (from.kind === "box" && to.kind === "box") {
    const side = (name: "x" | "y"): Spot =>
      Number.isFinite(to[name][0]) ? between(from[name], to[name], share) : to[name];
    return { ...to, x: side("x"), y: side("y") };
  }
  if ("corners" in from && "corners" in to && from.corners.length === to.corners.length) {
    return { ...to, corners: to.corners.map((end, at) => between(from.corners[at], end, share)) };
  }
  return to;
}

/** Where an overlay's move begins, given the overlays of the step before. */
function startOf({ role, shape }: Overlay, before: Overlay[]): Shape {
  const earlier = before.filter((each) => each.role === role).map((each) => each.shape);
  if (role === "radius" || role === "reach") {
    if (earlier[0] || shape.kind !== "ellipse") return earlier[0] ?? shape;
    return { ...shape, radii: between([0, 0], shape.radii, FIRST_CIRCLE) };
  }
  if (shape.kind !== "line" || role === "lit" || shape.corners.length !== 2) return shape;
  const isOld = earlier.some((each) => JSON.stringify(each) === JSON.stringify(shape));
  return isOld ? shape : line(shape.corners[0], shape.corners[0]);
}

/** The overlays part of the way through a step: circles close in, and new lines reach out. */
export function overlaysBetween(before: Overlay[], after: Overlay[], share: number): Overlay[] {
  if (share === 1) return after;
  return after.map((overlay) => ({
    ...overlay,
    shape: shapeBetween(startOf(overlay, before), overlay.shape, share),
  }));
}

/** How far an overlay is moved aside, in pixels, so that two lengths can be compared. */
export function offsetOf({ role, shape }: Overlay, viewport: Viewport): Spot {
  if (role !== "spoke" || shape.kind !== "line") return [0, 0];
  const [[x, y], [toX, toY]] = shape.corners.map((corner) => toPixels(viewport, corner));
  const length = Math.hypot(toX - x, toY - y) || 1;
  return [(BESIDE * (y - toY)) / length, (BESIDE * (toX - x)) / length];
}

export function drawOverlays(root: Layer, overlays: Overlay[], viewport: Viewport): void {
  root
    .selectAll("path")
    .data(overlays)
    .join("path")
    .attr("class", ({ role, shape }) => `figure ${role} ${shape.kind}`)
    .attr("transform", (overlay) =>
      overlay.role === "spoke" ? `translate(${offsetOf(overlay, viewport)})` : null,
    )
    .attr("d", ({ shape }) => shapePath(viewport, shape));
}

/** Wipes the judged colour off a pruned cell, away from the query, to leave its hatching. */
export function drawSweep(
  root: Layer,
  overlays: Overlay[],
  viewport: Viewport,
  query: Spot | undefined,
  share: number,
): void {
  const wiped = ({ shape }: Overlay): string => {
    const { x, y } = extentOf(shape);
    const [from, to] = [query as Spot, [middle(x), middle(y)] as Spot].map((spot) =>
      toPixels(viewport, spot),
    );
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    // The sides of `inset()` go clockwise from the top.
    const near = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 3 : 1) : dy > 0 ? 0 : 2;
    return `inset(${[0, 1, 2, 3].map((side) => `${side === near ? 100 * share : 0}%`).join(" ")})`;
  };
  root
    .selectAll("path")
    .data(share < 1 && query ? overlays.filter(({ role }) => role === "pruned") : [])
    .join("path")
    .attr("d", ({ shape }) => shapePath(viewport, shape))
    .style("clip-path", wiped);
}
