import type { BaseType, Selection } from "d3-selection";
import type { Cloud, Handle, Mark, Overlay, SpacePicture, Spot } from "../platform/picture";
import type { Stage } from "./canvas-stack";
import { fillWithPuffin, type Layer, layer } from "./layer";
import { dotRadius } from "./paint-points";
import { shapePath, toPixels, type Viewport } from "./viewport";

/** The room that a name needs, in square pixels of the picture. */
const AREA_PER_NAME = 2600;

export function pixelsOf(viewport: Viewport, { x, y }: Cloud, row: number): Spot {
  return toPixels(viewport, [x[row], y[row]]);
}

/** Half the size at which a point is drawn. */
export function pointRadius({ asPuffins, inSight, viewport }: Stage): number {
  if (!asPuffins) return dotRadius(inSight.count, viewport);
  const room = Math.sqrt((viewport.width * viewport.height) / Math.max(15, inSight.count));
  return Math.max(8, Math.min(16, room / 5.5));
}

export function drawPuffins(root: Layer, { cloud, examined }: SpacePicture, stage: Stage): void {
  const rows = (stage.asPuffins && stage.inSight.rows) || [];
  const seen = examined && rows.length > 0 && new Set(Array.from(examined));
  const scale = pointRadius(stage) / 50;
  root
    .selectChildren<SVGGElement, number>()
    .data(rows, (row) => row)
    .join("g")
    .attr("class", (row) => (seen && !seen.has(row) ? "puffin faded" : "puffin"))
    .attr("data-row", (row) => row)
    .attr("transform", (row) => `translate(${pixelsOf(stage.viewport, cloud, row)})scale(${scale})`)
    .each(function (row) {
      fillWithPuffin(this, cloud.palette[cloud.tone[row]] === "flies");
    });
}

/** Names every point where there is room, and otherwise only those being pointed at. */
export function drawNames(root: Layer, { cloud, marks = [] }: SpacePicture, stage: Stage): void {
  const { viewport, inSight } = stage;
  const hasRoom = inSight.count * AREA_PER_NAME <= viewport.width * viewport.height;
  const pointedAt = marks.filter(({ state }) => state !== "neighbor").map(({ row }) => row);
  const rows = (hasRoom && inSight.rows) || [...new Set(pointedAt)];
  const gap = pointRadius(stage) + (stage.asPuffins ? 12 : 15);
  const names = rows.flatMap((row) => {
    const text = cloud.name?.(row)?.slice(0, 28);
    const [x, y] = pixelsOf(viewport, cloud, row);
    if (!text || Number.isNaN(x)) return [];
    const half = 3.2 * text.length;
    const [left, right] = [viewport.left + half, viewport.left + viewport.width - half];
    const isLow = y + gap > viewport.top + viewport.height - 3;
    return { text, x: Math.max(left, Math.min(right, x)), y: isLow ? y - gap + 8 : y + gap };
  });
  root
    .selectAll("text")
    .data(names)
    .join("text")
    .attr("x", ({ x }) => x)
    .attr("y", ({ y }) => y)
    .text(({ text }) => text);
}

export function drawMarks(root: Layer, cloud: Cloud, marks: Mark[], stage: Stage): void {
  const radius = pointRadius(stage) + 3;
  root
    .selectAll("circle")
    .data(marks.filter(({ row }) => Number.isFinite(cloud.x[row])))
    .join("circle")
    .attr("class", ({ state }) => `mark ${state}`)
    .attr("data-row", ({ row }) => row)
    .attr("transform", ({ row }) => `translate(${pixelsOf(stage.viewport, cloud, row)})`)
    .attr("r", ({ state }) => (state === "neighbor" ? radius : radius + 2.5));
}

export function drawOverlays(root: Layer, overlays: Overlay[], viewport: Viewport): void {
  root
    .selectAll("path")
    .data(overlays)
    .join("path")
    .attr("class", ({ role, shape }) => `figure ${role} ${shape.kind}`)
    .attr("d", ({ shape }) => shapePath(viewport, shape));
}

export function drawOverlayLabels(root: Layer, overlays: Overlay[], viewport: Viewport): void {
  const labels = overlays.flatMap(({ shape, label }) => {
    if (!label || shape.kind !== "line") return [];
    const [from, to] = shape.corners.map((corner) => toPixels(viewport, corner));
    return { label, at: [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - 6] };
  });
  root
    .selectAll("text")
    .data(labels)
    .join("text")
    .attr("transform", ({ at }) => `translate(${at})`)
    .text(({ label }) => label);
}

/** A handle that is out of sight waits at the edge, so that it can always be fetched back. */
export function handlePixels(viewport: Viewport, { at }: Handle): Spot {
  return insidePlot(viewport, toPixels(viewport, at));
}

export function insidePlot({ left, top, width, height }: Viewport, [x, y]: Spot): Spot {
  return [Math.max(left, Math.min(left + width, x)), Math.max(top, Math.min(top + height, y))];
}

/** The look of a handle, which a query keeps where it cannot be moved. */
export function appendKnob<Datum, Parent extends BaseType, Outer>(
  group: Selection<SVGGElement, Datum, Parent, Outer>,
): void {
  group.append("circle").attr("class", "knob").attr("r", 7.5);
  group.append("path").attr("d", "M-4 0H4M0-4V4");
}

export function drawHandles(root: Layer, handles: Handle[], viewport: Viewport): void {
  const isAway = (handle: Handle): boolean =>
    String(handlePixels(viewport, handle)) !== String(toPixels(viewport, handle.at));
  const isAtRight = (handle: Handle): boolean =>
    handlePixels(viewport, handle)[0] > viewport.left + viewport.width - 70;
  root
    .selectChildren<SVGGElement, Handle>()
    .data(handles, ({ key }) => key)
    .join((enter) => {
      const group = enter.append("g").attr("tabindex", 0).attr("role", "application");
      group.attr("aria-roledescription", "movable marker");
      group.append("circle").attr("class", "halo").attr("r", 15);
      appendKnob(group);
      group.append("text").attr("y", -12);
      return group;
    })
    .attr("class", ({ key }) => (key === "query" ? "handle query" : "handle"))
    .classed("away", isAway)
    .attr("aria-label", ({ title }) => `${title}. The arrow keys move it.`)
    .attr("transform", (handle) => `translate(${handlePixels(viewport, handle)})`)
    .select("text")
    .attr("x", (handle) => (isAtRight(handle) ? -11 : 11))
    .attr("text-anchor", (handle) => (isAtRight(handle) ? "end" : "start"))
    .text(({ label }) => label ?? "");
}

export function drawCurve(root: Layer, { regions }: SpacePicture, viewport: Viewport): void {
  layer(root, "fit")
    .selectAll("path")
    .data(regions?.kind === "curve" ? [regions.corners] : [])
    .join("path")
    .attr("d", (corners) => shapePath(viewport, { kind: "line", corners }));
}
