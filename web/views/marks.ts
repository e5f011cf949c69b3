import type { BaseType, Selection } from "d3-selection";
import type { Cloud, Handle, Mark, SpacePicture, Spot } from "../platform/picture";
import type { Stage } from "./canvas-stack";
import { fillWithPuffin, type Layer, layer, updateAttributes } from "./layer";
import { dotRadius } from "./paint-points";
import { shapePath, toPixels, type Viewport } from "./viewport";

export function pixelsOf(viewport: Viewport, { x, y }: Cloud, row: number): Spot {
  return toPixels(viewport, [x[row], y[row]]);
}

/** Half the size at which a point is drawn. */
export function pointRadius({ asPuffins, hasOutlines, inSight, viewport }: Stage): number {
  if (!asPuffins) return dotRadius(inSight.count, viewport);
  const room = Math.sqrt((viewport.width * viewport.height) / Math.max(15, inSight.count));
  return Math.max(8, Math.min(hasOutlines ? 11 : 16, room / 5.5));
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

export function drawMarks(root: Layer, cloud: Cloud, marks: Mark[], stage: Stage): void {
  const radius = pointRadius(stage) + 3;
  root
    .selectAll<SVGCircleElement, Mark>("circle")
    .data(marks.filter(({ row }) => Number.isFinite(cloud.x[row])))
    .join("circle")
    .each(function ({ row, state }) {
      updateAttributes(this, {
        class: `mark ${state}`,
        "data-row": row,
        transform: `translate(${pixelsOf(stage.viewport, cloud, row)})`,
        r: state === "neighbor" ? radius : radius + 2.5,
      });
    });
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
  root
    .selectChildren<SVGGElement, Handle>()
    .data(handles, ({ key }) => key)
    .join((enter) => {
      const group = enter.append("g").attr("tabindex", 0).attr("role", "application");
      group.attr("aria-roledescription", "movable marker");
      group.append("circle").attr("class", "halo").attr("r", 15);
      appendKnob(group);
      return group;
    })
    .attr("class", ({ key }) => (key === "query" ? "handle query" : "handle"))
    .classed("away", isAway)
    .attr("aria-label", ({ title }) => `${title}. The arrow keys move it.`)
    .attr("transform", (handle) => `translate(${handlePixels(viewport, handle)})`);
}

export function drawCurve(root: Layer, { regions }: SpacePicture, viewport: Viewport): void {
  layer(root, "fit")
    .selectAll("path")
    .data(regions?.kind === "curve" ? [regions.corners] : [])
    .join("path")
    .attr("d", (corners) => shapePath(viewport, { kind: "line", corners }));
}
