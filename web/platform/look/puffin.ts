import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Colors } from "./colors";
import { cssColor } from "./palette";

/** One filled path of the drawing, which is 100 units square and centred on the origin. */
export interface PuffinShape {
  d: string;
  fill: string;
}

const WHITE = "#fffdf7";
const DARK = "#1d2730";
const ORANGE = "#f58220";

const WINGS_UP =
  "M-20 18C-40 14-51-6-49-32Q-45-30-42-25L-40-29Q-36-25-34-18C-30-12-24-8-16-6ZM20 18C40 14 51-6 49-32Q45-30 42-25L40-29Q36-25 34-18C30-12 24-8 16-6Z";
const WINGS_DOWN =
  "M-18-7C-32 0-38 16-35 34C-28 30-22 24-18 16ZM19-6C32 1 37 16 34 34C28 30 22 24 19 16Z";
const FEET_TUCKED = "M-12 36L-19 47Q-13 50-7 49L-5 38ZM5 38L3 49Q10 50 15 47L12 36Z";
const FEET_STANDING = "M-13 38L-21 47Q-22 49-19 49H-3L-6 38ZM6 38L3 49H19Q22 49 21 47L13 38Z";
const BODY =
  "M-2-46C11-46 19-37 19-24C19-16 18-12 21-6C24 2 27 8 27 17C27 33 16 42 0 42C-16 42-27 33-27 17C-27 4-23-6-23-22C-23-37-15-46-2-46Z";
const FACE_AND_BELLY =
  "M11-38C0-42-16-38-16-26C-16-14 0-11 11-15ZM1-5C13-5 20 8 20 19C20 31 12 38 0 38C-11 38-19 31-19 19C-19 8-11-5 1-5Z";
const BEAK = "M10-41C22-41 31-33 34-22C28-15 19-12 10-13C7-22 7-32 10-41Z";
const BEAK_BAND = "M10-41L16-40.4C19-31 19-22 17-13L10-13C7-22 7-32 10-41Z";
const BEAK_BASE = "M10-41L12.5-40.9C15.5-31 15.5-22 13.5-12.8L10-13C7-22 7-32 10-41Z";
const EYE = "M-1.5-31.5a3.9 3.9 0 1 0 .01 0ZM-4-25.7Q-7-24.5-10-22Q-7-26.5-5-27.5Z";

/** The drawing, back to front. Green with wings up flies; red with wings down does not. */
export function puffinShapes(flies: boolean, plumage?: string): PuffinShape[] {
  return [
    { d: flies ? FEET_TUCKED : FEET_STANDING, fill: ORANGE },
    ...[flies ? WINGS_UP : WINGS_DOWN, BODY].map((d) => ({
      d,
      fill: plumage ?? cssColor(flies ? "flies" : "grounded"),
    })),
    { d: FACE_AND_BELLY, fill: WHITE },
    { d: BEAK, fill: ORANGE },
    { d: BEAK_BAND, fill: "#ffd45e" },
    { d: BEAK_BASE, fill: "#46586b" },
    { d: EYE, fill: DARK },
  ];
}

/** A puffin for a Lit template, inside an `<svg>`: `size` units tall, centred on (x, y). */
export function puffinSvg(flies: boolean, x = 0, y = 0, size = 100): SVGTemplateResult {
  return svg`<g transform="translate(${x} ${y}) scale(${size / 100})">${puffinShapes(flies).map(
    ({ d, fill }) => svg`<path d=${d} fill=${fill} />`,
  )}</g>`;
}

/** A puffin as a whole `<svg>`, to stand beside text that says the same. */
export function puffinIcon(flies: boolean, size = 22): TemplateResult {
  return html`<svg width=${size} height=${size} viewBox="-50 -50 100 100" aria-hidden="true">${puffinSvg(flies)}</svg>`;
}

const parsedPaths = new Map<string, Path2D>();

/** Paints a puffin `size` pixels tall, centred on (x, y). */
export function drawPuffin(
  context: CanvasRenderingContext2D,
  colors: Colors,
  flies: boolean,
  x: number,
  y: number,
  size: number,
): void {
  context.save();
  context.translate(x, y);
  context.scale(size / 100, size / 100);
  for (const { d, fill } of puffinShapes(flies, flies ? colors.flies : colors.grounded)) {
    const path = parsedPaths.get(d) ?? new Path2D(d);
    parsedPaths.set(d, path);
    context.fillStyle = fill;
    context.fill(path);
  }
  context.restore();
}
