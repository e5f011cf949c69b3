import { pointer, select } from "d3-selection";
import type { Extent, Handle, SpacePicture, Spot } from "../platform/picture";
import type { Stage } from "./canvas-stack";
import { holds } from "./lettering";
import { handlePixels, insidePlot, pixelsOf, pointRadius } from "./marks";
import { toData, type Viewport } from "./viewport";

/** What a feature space reports. Leave one out and its gesture is off. Places are in data units. */
export interface SpaceHandlers {
  /** A handle is dragged or moved by key. `done` is true when it is let go. */
  moveHandle?(key: string, to: Spot, done: boolean): void;
  movePoint?(row: number, to: Spot, done: boolean): void;
  /** A finger has rested on a point, and may now drag it. */
  holdPoint?(row: number): void;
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
  /** The view has glided on, and `sight()` with it. Without this, the same picture is drawn again. */
  glide?(): void;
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
  /** The inset in a corner, if there is one. */
  inset(): Viewport | null;
  /** The view must keep still from a press until its release. */
  hold(isHeld: boolean): void;
}

type Target = { at: Spot } & ({ handle: Handle } | { row: number });

/** How far the pointer may stray, in pixels, and still make a click. */
const SLOP = 5;
const FINGER_REACH = 24;
/** Among more points than this, a drag that starts on one is likelier meant to pan. */
const MOST_LOOSE = 60;
const HOLD_MS = 500;
const DOUBLE_TAP_MS = 350;

interface Press {
  id: number;
  from: Spot;
  /** What it drags. */
  target: Target | null;
  /** Where it has been dragged to, in the data. */
  last?: Spot;
  /** A hold, or the second half of a double click, is not a click. */
  isSpent?: boolean;
}

function insetAt({ inset }: Surface, at: Spot): Viewport | null {
  const shown = inset();
  return shown && holds(shown, at) ? shown : null;
}

function targetAt(surface: Surface, [x, y]: Spot, isFinger: boolean): Target | null {
  const { handlers, shown } = surface;
  const now = shown();
  if (!now) return null;
  const { picture, stage } = now;
  const gap = (at: Spot): number => Math.hypot(at[0] - x, at[1] - y);
  let best: Target | null = null;
  let reach = isFinger ? FINGER_REACH : 15;
  for (const handle of handlers.moveHandle ? (picture.handles ?? []) : []) {
    const at = handlePixels(stage.viewport, handle);
    if (gap(at) <= reach) [best, reach] = [{ handle, at }, gap(at)];
  }
  // Among dots the handle always wins. A puffin is large enough to be meant when it is nearer.
  if ((best && !stage.asPuffins) || insetAt(surface, [x, y])) return best;
  reach = Math.min(best ? reach - 4 : Infinity, pointRadius(stage) + (isFinger ? 6 : 3));
  for (const row of stage.inSight.rows ?? []) {
    const at = pixelsOf(stage.viewport, picture.cloud, row);
    if (gap(at) <= reach) [best, reach] = [{ row, at }, gap(at)];
  }
  return best;
}

/**
 * What a press here would drag at once. Scrolling and panning must move no point, so a finger has
 * to rest on one first, and in a crowd or a zoomed picture the mouse drags only the selected one.
 */
export function draggableAt(surface: Surface, event: MouseEvent): Target | null {
  const isFinger = isTouch(event);
  const target = targetAt(surface, pointer(event, surface.svg), isFinger);
  if (!target || "handle" in target) return target;
  if (isFinger || !surface.handlers.movePoint) return null;
  const { picture, stage } = surface.shown() as Shown;
  const isSelected = picture.marks?.some(
    ({ row, state }) => row === target.row && state === "selected",
  );
  return isSelected || (!picture.view && !picture.focus && stage.inSight.count <= MOST_LOOSE)
    ? target
    : null;
}

/** A pen scrolls the page as a finger does. */
function isTouch(event: MouseEvent): boolean {
  return ["touch", "pen"].includes((event as PointerEvent).pointerType);
}

export function listenToPointer(surface: Surface): void {
  const { svg, handlers } = surface;
  let press: Press | null = null;
  let lastTap: { at: Spot; time: number } | undefined;

  const inData = (pixels: Spot): Spot => {
    const { viewport } = (surface.shown() as Shown).stage;
    return toData(viewport, insidePlot(viewport, pixels));
  };
  const isInside = (pixels: Spot): boolean =>
    !insetAt(surface, pixels) &&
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
    const canDrag = draggableAt(surface, event);
    const plain = handlers.pickSpace && isInside(at) ? "crosshair" : "";
    const opensInset = !target && handlers.zoom && insetAt(surface, at);
    svg.style.cursor = isPickable || opensInset ? "pointer" : canDrag ? "grab" : plain;
    handlers.hover?.(row, isInside(at) && !(target && row === null) ? inData(at) : null);
  };

  const awaitHold = (held: Press): void => {
    const target = targetAt(surface, held.from, true);
    if (!target || !("row" in target) || !handlers.movePoint) return;
    setTimeout(() => {
      if (press !== held || held.last) return;
      Object.assign(held, { target, isSpent: true });
      handlers.holdPoint?.(target.row);
    }, HOLD_MS);
  };

  const isSecondTap = ([x, y]: Spot, time: number): boolean =>
    lastTap !== undefined &&
    time - lastTap.time < DOUBLE_TAP_MS &&
    Math.hypot(x - lastTap.at[0], y - lastTap.at[1]) < FINGER_REACH;

  const release = (event: PointerEvent): void => {
    if (press?.id !== event.pointerId) return;
    const { target, last, from, isSpent } = press;
    press = null;
    if (last) {
      if (target) move(target, last, true);
    } else if (event.type === "pointerup" && !isSpent) {
      if (isTouch(event)) lastTap = { at: from, time: event.timeStamp };
      const hit = targetAt(surface, from, isTouch(event));
      const inset = insetAt(surface, from);
      if (hit && "handle" in hit) handlers.tapHandle?.(inData(from));
      else if (hit && handlers.pickPoint) handlers.pickPoint(hit.row);
      else if (inset) handlers.zoom?.({ x: inset.x, y: inset.y }, true);
      else if (isInside(from)) handlers.pickSpace?.(inData(from));
    }
    surface.hold(false);
  };

  select(svg)
    .on("pointerdown", (event: PointerEvent) => {
      if (!surface.shown() || event.button !== 0) return;
      if (!event.isPrimary) {
        // A second finger makes a pinch, which must not end as a tap.
        if (press?.target) return;
        press = null;
        surface.hold(false);
        return;
      }
      const target = draggableAt(surface, event);
      press = { id: event.pointerId, from: pointer(event, svg), target };
      if (isTouch(event)) {
        press.isSpent = isSecondTap(press.from, event.timeStamp);
        awaitHold(press);
      }
      surface.hold(true);
      svg.setPointerCapture(event.pointerId);
      // A slide show would take the drag for a swipe.
      if (target) event.stopPropagation();
    })
    .on("mousedown", ({ detail }: MouseEvent) => {
      // Only mouse events count clicks, and they do so by the reader's own double-click time.
      if (press && detail > 1) press.isSpent = true;
    })
    .on("contextmenu", (event: MouseEvent) => {
      // Some phones open a menu under a resting finger.
      if (press && isTouch(event)) event.preventDefault();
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
    // A menu that opens under a press takes the pointer away with no release.
    .on("lostpointercapture", ({ isPrimary }: PointerEvent) => isPrimary && surface.hold(false))
    .on("pointerleave", () => handlers.hover?.(null, null))
    .on(
      "touchstart touchmove",
      (event: TouchEvent) => {
        // Only a finger on something draggable keeps the page from scrolling.
        if (!press?.target) return;
        if (event.cancelable) event.preventDefault();
        event.stopPropagation();
      },
      { passive: false },
    );
}
