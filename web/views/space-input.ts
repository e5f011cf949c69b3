import { pointer, select } from "d3-selection";
import type { Extent, Handle, SpacePicture, Spot } from "../frame/picture";
import type { Stage } from "./canvas-stack";
import { handlePixels, insidePlot, pixelsOf, pointRadius } from "./marks";
import { toData } from "./viewport";

/** What a feature space reports. Leave one out and its gesture is off. Places are in data units. */
export interface SpaceHandlers {
  /** A handle is dragged or moved by key. `done` is true when it is let go. */
  moveHandle?(key: string, to: Spot, done: boolean): void;
  movePoint?(row: number, to: Spot, done: boolean): void;
  /** A click or tap on a point, or Enter. */
  pickPoint?(row: number): void;
  /** A click or tap on empty space, or Enter on a handle. */
  pickSpace?(at: Spot): void;
  /** A click or tap that falls on a handle, but does not drag it. */
  tapHandle?(at: Spot): void;
  /** The Delete key. */
  removePoint?(row: number): void;
  /** The pointer or the keyboard's cursor is over this point, or place, or has left. */
  hover?(row: number | null, at: Spot | null): void;
  /** A zoom or pan asks for this `view`; null asks to fit the data. */
  zoom?(view: Extent | null, done: boolean): void;
  /** The pane has changed size, and `sight()` with it. */
  resize?(): void;
}

/** What is on show, for input to be read against. */
export interface Shown {
  picture: SpacePicture;
  stage: Stage;
}

export interface Surface {
  svg: SVGSVGElement;
  handlers: SpaceHandlers;
  shown(): Shown | undefined;
}

type Target = { at: Spot } & ({ handle: Handle } | { row: number });

/** How far the pointer may stray, in pixels, and still make a click. */
const SLOP = 5;

function targetAt({ handlers, shown }: Surface, [x, y]: Spot, isFinger: boolean): Target | null {
  const now = shown();
  if (!now) return null;
  const { picture, stage } = now;
  const gap = (at: Spot): number => Math.hypot(at[0] - x, at[1] - y);
  let best: Target | null = null;
  let reach = isFinger ? 24 : 15;
  for (const handle of handlers.moveHandle ? (picture.handles ?? []) : []) {
    const at = handlePixels(stage.viewport, handle);
    if (gap(at) <= reach) [best, reach] = [{ handle, at }, gap(at)];
  }
  // Among dots the handle always wins. A puffin is large enough to be meant when it is nearer.
  if (best && !stage.asPuffins) return best;
  reach = Math.min(best ? reach - 4 : Infinity, pointRadius(stage) + (isFinger ? 6 : 3));
  for (const row of stage.inSight.rows ?? []) {
    const at = pixelsOf(stage.viewport, picture.cloud, row);
    if (gap(at) <= reach) [best, reach] = [{ row, at }, gap(at)];
  }
  return best;
}

/** What a press here would drag. In a crowd a finger drags only a selected point, and else scrolls. */
export function draggableAt(surface: Surface, event: MouseEvent | Touch): Target | null {
  const isFinger = !("button" in event) || (event as PointerEvent).pointerType === "touch";
  const target = targetAt(surface, pointer(event, surface.svg), isFinger);
  if (!target || "handle" in target) return target;
  const { picture, stage } = surface.shown() as Shown;
  const isSelected = picture.marks?.some(
    ({ row, state }) => row === target.row && state === "selected",
  );
  const isInCrowd = isFinger && stage.inSight.count > 60 && !isSelected;
  return surface.handlers.movePoint && !isInCrowd ? target : null;
}

export function listenToPointer(surface: Surface): void {
  const { svg, handlers } = surface;
  let press: { id: number; from: Spot; target: Target | null; last?: Spot } | null = null;

  const inData = (pixels: Spot): Spot => {
    const { viewport } = (surface.shown() as Shown).stage;
    return toData(viewport, insidePlot(viewport, pixels));
  };
  const isInside = (pixels: Spot): boolean =>
    String(insidePlot((surface.shown() as Shown).stage.viewport, pixels)) === String(pixels);
  const move = (target: Target, to: Spot, done: boolean): void => {
    if ("handle" in target) handlers.moveHandle?.(target.handle.key, to, done);
    else handlers.movePoint?.(target.row, to, done);
  };

  const hover = (event: PointerEvent): void => {
    const at = pointer(event, svg);
    const target = targetAt(surface, at, false);
    const row = target && "row" in target ? target.row : null;
    const isPickable = row !== null && handlers.pickPoint;
    const canDrag = target && (row === null || handlers.movePoint);
    const plain = handlers.pickSpace && isInside(at) ? "crosshair" : "";
    svg.style.cursor = isPickable ? "pointer" : canDrag ? "grab" : plain;
    handlers.hover?.(row, isInside(at) && !(target && row === null) ? inData(at) : null);
  };

  const release = (event: PointerEvent): void => {
    if (press?.id !== event.pointerId) return;
    const { target, last, from } = press;
    press = null;
    if (last) {
      if (target) move(target, last, true);
    } else if (event.type === "pointerup") {
      const hit = targetAt(surface, from, event.pointerType === "touch");
      if (hit && "handle" in hit) handlers.tapHandle?.(inData(from));
      else if (hit && handlers.pickPoint) handlers.pickPoint(hit.row);
      else if (isInside(from)) handlers.pickSpace?.(inData(from));
    }
  };

  select(svg)
    .on("pointerdown", (event: PointerEvent) => {
      if (!surface.shown() || event.button !== 0) return;
      if (!event.isPrimary) {
        // A second finger makes a pinch, which must not end as a tap.
        if (press && !press.target) press = null;
        return;
      }
      const target = draggableAt(surface, event);
      press = { id: event.pointerId, from: pointer(event, svg), target };
      svg.setPointerCapture(event.pointerId);
      // A slide show would take the drag for a swipe.
      if (target) event.stopPropagation();
    })
    .on("pointermove", (event: PointerEvent) => {
      if (press?.id !== event.pointerId) {
        if (surface.shown() && event.pointerType !== "touch") hover(event);
        return;
      }
      const [x, y] = pointer(event, svg);
      const [dx, dy] = [x - press.from[0], y - press.from[1]];
      const mayTap = handlers.tapHandle && event.pointerType === "touch";
      const slop = press.target && "handle" in press.target && !mayTap ? 1 : SLOP;
      if (!press.last && Math.hypot(dx, dy) < slop) return;
      const [fromX, fromY] = press.target?.at ?? press.from;
      press.last = inData([fromX + dx, fromY + dy]);
      if (press.target) move(press.target, press.last, false);
    })
    .on("pointerup pointercancel", release)
    .on("pointerleave", () => handlers.hover?.(null, null))
    .on(
      "touchstart",
      (event: TouchEvent) => {
        // Only a finger on something draggable keeps the page from scrolling.
        if (!press?.target) return;
        event.preventDefault();
        event.stopPropagation();
      },
      { passive: false },
    );
}
