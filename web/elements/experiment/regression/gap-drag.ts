import { pointer, select } from "d3-selection";
import { mendScreenMatrix } from "../../../views/screen-matrix";
import type { Frame } from "../charts/frame";
import type { Group } from "../charts/painted";
import { GAP_STEP, readGap, writeGap } from "./gap";

type Ends = [number, number];

/** In pixels: how near to an end counts as holding it, and how far a tap may slip. */
const GRIP = 14;
const SLIP = 5;

/** What a drag that starts at `from` does to the gap's ends, all in pixels. */
function gripAt(from: number, ends: Ends | null, [left, right]: number[]) {
  const inFrame = (to: number): number => Math.max(left, Math.min(right, to));
  if (ends) {
    const [low, high] = ends;
    const [held, fixed] = from < (low + high) / 2 ? [low, high] : [high, low];
    if (Math.abs(from - held) <= GRIP) {
      return {
        cursor: "ew-resize",
        move: (to: number): Ends => [fixed, inFrame(held + to - from)],
      };
    }
    if (low < from && from < high) {
      const move = (to: number): Ends => {
        const shift = Math.max(left - low, Math.min(right - high, to - from));
        return [low + shift, high + shift];
      };
      return { cursor: "move", move };
    }
  }
  return { cursor: "crosshair", move: (to: number): Ends => [from, inFrame(to)] };
}

/** Lets the reader drag out a gap, move it, or pull at its ends. */
export function listenForGap(
  layer: Group,
  { x, top, bottom }: Frame,
  gap: string,
  change: (gap: string) => void,
): void {
  const [left, right] = x.range();
  const ends = (readGap(gap)?.map(x) ?? null) as Ends | null;
  const across = (event: PointerEvent): number => pointer(event, layer.node())[0];
  const areaAt = (pixel: number): number => Math.round(x.invert(pixel) / GAP_STEP) * GAP_STEP;
  mendScreenMatrix(layer.node() as SVGGElement);

  const press = (down: PointerEvent): void => {
    if (down.button !== 0 || !down.isPrimary) return;
    const surface = down.currentTarget as Element;
    const from = Math.max(left, Math.min(right, across(down)));
    const { move } = gripAt(from, ends, [left, right]);
    let moved = false;
    surface.setPointerCapture(down.pointerId);
    select(surface)
      .on("pointermove.drag", (event: PointerEvent) => {
        if (event.pointerId !== down.pointerId) return;
        moved ||= Math.abs(event.clientX - down.clientX) > SLIP;
        const [one, other] = move(across(event)).map(areaAt);
        if (moved) change(writeGap([one, other]));
      })
      // The browser has taken the finger, to scroll the page.
      .on("pointercancel.drag", () => moved && change(gap))
      .on("lostpointercapture.drag", () => select(surface).on(".drag", null));
  };

  const surface = layer
    .selectAll("rect")
    .data([gap])
    .join("rect")
    .attr("class", "gap-surface")
    .attr("x", left - GRIP)
    .attr("y", top)
    .attr("width", right - left + 2 * GRIP)
    .attr("height", bottom - top)
    .on("pointerdown", press)
    .on("pointermove", (event: PointerEvent) => {
      surface.attr("cursor", gripAt(across(event), ends, [left, right]).cursor);
    });
}
