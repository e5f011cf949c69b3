import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom } from "d3-zoom";
import { isResolved, span } from "../platform/extent";
import type { Extent, Range } from "../platform/picture";
import { draggableAt, type Shown, type Surface } from "./space-input";
import { uncropped, type Viewport } from "./viewport";

const FARTHEST = 30;
const CLOSEST = 1e-6;

/** Whether a view is neither lost in space nor too close for the numbers to tell apart. */
export function isSensibleView(view: Extent, whole: Extent): boolean {
  const share = span(view.x) / span(whole.x);
  return share > CLOSEST && share < FARTHEST && isResolved(view.x) && isResolved(view.y);
}

/**
 * Dragging the background pans, and two fingers or Ctrl and the wheel zoom. The plain wheel and
 * one finger are left to scroll the page.
 */
export function listenToZoom(surface: Surface): void {
  const { svg, handlers } = surface;
  let start: { viewport: Viewport; transform: ZoomTransform };
  let view: Extent | null = null;

  const behavior = zoom<SVGSVGElement, unknown>()
    .touchable(true)
    .filter((event: MouseEvent | TouchEvent) => {
      if (!handlers.zoom || !surface.shown() || event.type === "dblclick") return false;
      if ("touches" in event) return event.touches.length > 1;
      if (event.type === "wheel") return event.ctrlKey || event.metaKey;
      return event.button === 0 && !draggableAt(surface, event);
    })
    .wheelDelta(({ deltaY, deltaMode, ctrlKey }: WheelEvent) => {
      const amount = -deltaY * (deltaMode ? 0.05 : ctrlKey ? 0.02 : 0.003);
      return Math.max(-0.5, Math.min(0.5, amount));
    })
    .on("start", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      start = { viewport: uncropped((surface.shown() as Shown).stage.viewport), transform };
      view = null;
    })
    .on("zoom", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      // The scene owns the view, so only the change since the gesture began is taken from D3.
      const { k, x, y } = start.transform;
      const change = transform.scale(1 / k).translate(-x, -y);
      if (!view && change.k === 1 && Math.hypot(change.x, change.y) < 5) return;
      const next = {
        x: change.rescaleX(start.viewport.scaleX).domain() as Range,
        y: change.rescaleY(start.viewport.scaleY).domain() as Range,
      };
      if (!isSensibleView(next, (surface.shown() as Shown).picture.axes)) return;
      view = next;
      handlers.zoom?.(view, false);
    })
    .on("end", () => view && handlers.zoom?.(view, true));
  select(svg).call(behavior);
}
