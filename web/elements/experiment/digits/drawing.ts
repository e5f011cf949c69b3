import { extent, range } from "d3-array";

export type Place = readonly [x: number, y: number];
export type Stroke = readonly Place[];

/** The pad is this many steps across, so each coordinate is one letter in a link. */
export const PAD = 64;
export const MOST_LETTERS = 2000;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** Strokes parted by full stops, two letters a place. */
export const DRAWING_PATTERN = /^((?:[\w-]{2})+(\.(?:[\w-]{2})+)*)?$/;

export function writeDrawing(strokes: readonly Stroke[]): string {
  return strokes
    .map((stroke) => stroke.map(([x, y]) => LETTERS[x] + LETTERS[y]).join(""))
    .join(".");
}

export function readDrawing(text: string): Stroke[] {
  return (text.match(/[^.]+/g) ?? []).map((stroke) =>
    range(0, stroke.length, 2).map((at) => [
      LETTERS.indexOf(stroke[at]),
      LETTERS.indexOf(stroke[at + 1]),
    ]),
  );
}

const BITMAP = 32;
const BLOCK = 4;
export const SIDE = BITMAP / BLOCK;
export const FULL_INK = BLOCK * BLOCK;
/** In bitmap dots. These two match the weight and width of the real digits. */
const PEN_RADIUS = 2.9;
const USUAL_WIDTH = 16;
/** A narrow digit is widened by no more than this, or a 1 would become a blot. */
const MOST_WIDENING = 1.4;

/** Scales the strokes to the bitmap's height, and centres them. */
function fitted(strokes: readonly Stroke[]): Stroke[] {
  const [[left, right], [top, bottom]] = [0, 1].map(
    (axis) => extent(strokes.flat(), (place) => place[axis]) as [number, number],
  );
  const yScale = (BITMAP - 2 * PEN_RADIUS) / Math.max(bottom - top, (right - left) / 2, 1);
  const xScale = Math.min(USUAL_WIDTH / Math.max(right - left, 1), MOST_WIDENING * yScale);
  return strokes.map((stroke) =>
    stroke.map(([x, y]) => [
      BITMAP / 2 + (x - (left + right) / 2) * xScale,
      BITMAP / 2 + (y - (top + bottom) / 2) * yScale,
    ]),
  );
}

/**
 * The 64 features of a drawing, made as the real digits' were: a 32 by 32 bitmap, with the inked
 * dots counted in blocks of 4 by 4. No canvas is used, as browsers differ in what one reads back.
 */
export function pixelsOf(strokes: readonly Stroke[]): number[] {
  const inked = new Set<number>();
  const dab = (x: number, y: number): void => {
    for (let row = Math.ceil(y - PEN_RADIUS - 0.5); row + 0.5 <= y + PEN_RADIUS; row++) {
      const half = Math.sqrt(Math.max(0, PEN_RADIUS ** 2 - (row + 0.5 - y) ** 2));
      for (let column = Math.ceil(x - half - 0.5); column + 0.5 <= x + half; column++) {
        inked.add(row * BITMAP + column);
      }
    }
  };
  for (const stroke of strokes.length > 0 ? fitted(strokes) : []) {
    for (const [at, [x, y]] of stroke.entries()) {
      const [fromX, fromY] = stroke[Math.max(0, at - 1)];
      const dabs = 1 + Math.ceil(Math.abs(x - fromX) + Math.abs(y - fromY));
      for (let step = 1; step <= dabs; step++) {
        dab(fromX + ((x - fromX) * step) / dabs, fromY + ((y - fromY) * step) / dabs);
      }
    }
  }
  const pixels = new Array<number>(SIDE * SIDE).fill(0);
  for (const dot of inked) {
    pixels[Math.floor(dot / BITMAP / BLOCK) * SIDE + Math.floor((dot % BITMAP) / BLOCK)]++;
  }
  return pixels;
}
