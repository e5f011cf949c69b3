import { brushX, type D3BrushEvent } from "d3-brush";
import { mendScreenMatrix } from "../../views/screen-matrix";
import type { Frame } from "../charts/frame";
import type { Group } from "../charts/painted";
import { GAP_STEP, readGap, writeGap } from "./gap";

/** Lets the reader drag out a gap, move it, or pull at its ends. */
export function drawGapBrush(
  layer: Group,
  { x, top, bottom }: Frame,
  gap: string,
  change: (gap: string) => void,
): void {
  if (layer.classed("dragging")) return;
  const [left, right] = x.range();
  const brush = brushX()
    .extent([
      [left, top],
      [right, bottom],
    ])
    .handleSize(20)
    // A finger on the background must still scroll the page.
    .filter((event) => !event.button && (!event.touches || event.target.matches(".handle")))
    .on("start brush end", ({ type, sourceEvent, selection }: D3BrushEvent<unknown>) => {
      if (!sourceEvent) return;
      layer.classed("dragging", type !== "end");
      if (type === "start") return;
      const ends = (selection as number[] | null)?.map(
        (pixel) => Math.round(x.invert(pixel) / GAP_STEP) * GAP_STEP,
      );
      change(writeGap(ends ? [ends[0], ends[1]] : null));
    });
  mendScreenMatrix(layer.node() as SVGGElement);
  layer.attr("class", "brush").call(brush);
  layer.call(brush.move, (readGap(gap)?.map(x) ?? null) as [number, number] | null);
  layer.style("touch-action", "pan-y");
}
