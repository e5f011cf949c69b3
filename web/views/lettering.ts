import { between, clamp } from "../platform/extent";
import type { Spot } from "../platform/picture";
import { drawPaths, type Layer } from "./layer";

/** A part of the pane, in pixels. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The type that labels are set in. */
export interface Font {
  size: number;
  /** How wide a text is when bold, which is as wide as it gets. */
  widthOf(text: string): number;
}

export interface Label {
  text: string;
  /** Its class. */
  look: string;
  /** What it may be written beside, best first. */
  anchors: Spot[];
  /** How far it keeps from its anchor. */
  gap: number;
  /** The direction that it prefers, in pixels. */
  toward?: Spot;
  /** Whether it is left out rather than written over a point. */
  isOptional?: boolean;
}

export type Placed = Label & Box;

const LINE_HEIGHT = 1.25;
const LONGEST_NAME = 28;
const DIAGONAL = Math.SQRT1_2;
const DIRECTIONS: Spot[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [DIAGONAL, -DIAGONAL],
  [DIAGONAL, DIAGONAL],
  [-DIAGONAL, -DIAGONAL],
  [-DIAGONAL, DIAGONAL],
];

let pen: CanvasRenderingContext2D | undefined;
let penFont = "";

export function fontOf(element: Element): Font {
  const { fontSize, fontFamily } = getComputedStyle(element);
  const font = `600 ${fontSize} ${fontFamily}`;
  return {
    size: Number.parseFloat(fontSize) || 12,
    widthOf(text) {
      pen ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
      if (penFont !== font) [pen.font, penFont] = [font, font];
      return pen.measureText(text).width;
    },
  };
}

/** A text, cut short if it is too long or too wide. */
export function shortened(text: string, font: Font, width: number, most = LONGEST_NAME): string {
  const letters = [...text.slice(0, 2 * most + 2)];
  if (letters.length <= most && font.widthOf(text) <= width) return text;
  let count = Math.min(letters.length, most) - 1;
  const cut = (): string => `${letters.slice(0, count).join("").trimEnd()}…`;
  while (count > 1 && font.widthOf(cut()) > width) count--;
  return cut();
}

export function boxAround([x, y]: Spot, radius: number): Box {
  return { left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius };
}

export function overlap(a: Box, b: Box): boolean {
  return (
    a.left < b.left + b.width &&
    b.left < a.left + a.width &&
    a.top < b.top + b.height &&
    b.top < a.top + a.height
  );
}

export function holds(box: Box, spot: Spot): boolean {
  return overlap(box, boxAround(spot, 0.5));
}

function placesFor(label: Label, font: Font, frame: Box, extraGap: number): Box[] {
  const [width, height] = [font.widthOf(label.text) + 4, font.size * LINE_HEIGHT];
  if (width > frame.width) return [];
  const [towardX, towardY] = label.toward ?? [0, 0];
  const lean = ([x, y]: Spot): number => x * towardX + y * towardY;
  const directions = DIRECTIONS.toSorted((a, b) => lean(b) - lean(a));
  const gap = label.gap + extraGap;
  return label.anchors
    .filter((anchor) => holds(frame, anchor))
    .flatMap(([x, y]) =>
      directions.map(([dx, dy]) => {
        const left = x + dx * gap + ((Math.sign(dx) - 1) * width) / 2;
        const top = y + dy * gap + ((Math.sign(dy) - 1) * height) / 2;
        return {
          left: clamp(left, [frame.left, frame.left + frame.width - width]),
          top: clamp(top, [frame.top, frame.top + frame.height - height]),
          width,
          height,
        };
      }),
    );
}

/**
 * Finds each label a place in the frame, in the order given. None lies over another or over what is
 * `taken`, and each covers as few of the `avoided` as it can. One with no place is left out.
 */
export function placeLabels(
  labels: Label[],
  font: Font,
  frame: Box,
  taken: Box[],
  avoided: Box[],
): Placed[] {
  const placed: Placed[] = [];
  const isFree = (box: Box): boolean =>
    !taken.some((other) => overlap(box, other)) && !placed.some((other) => overlap(box, other));
  for (const label of labels) {
    let best: Box | undefined;
    let fewest = label.isOptional ? 1 : Infinity;
    for (const extraGap of label.isOptional ? [0] : [0, font.size, 2 * font.size]) {
      for (const box of best ? [] : placesFor(label, font, frame, extraGap)) {
        if (!isFree(box)) continue;
        const covered = avoided.filter((other) => overlap(box, other)).length;
        if (covered < fewest) [best, fewest] = [box, covered];
        if (fewest === 0) break;
      }
    }
    if (best) placed.push({ ...label, ...best });
  }
  return placed;
}

/** A line to a name from its point, where the name had to go too far to be plainly that point's. */
function tetherOf({ anchors, gap, left, top, width, height }: Placed): string | [] {
  const [[x, y]] = anchors;
  const end: Spot = [clamp(x, [left, left + width]), clamp(y, [top, top + height])];
  const length = Math.hypot(end[0] - x, end[1] - y);
  return length > gap + height / 2 ? `M${between([x, y], end, gap / 2 / length)}L${end}` : [];
}

export function drawLabels(root: Layer, labels: Placed[]): void {
  drawPaths(root, "tether", labels.filter(({ look }) => look.startsWith("name")).flatMap(tetherOf));
  root
    .selectAll("text")
    .data(labels)
    .join("text")
    .attr("class", ({ look }) => `word ${look}`)
    .attr("x", ({ left, width }) => left + width / 2)
    .attr("y", ({ top, height }) => top + 0.77 * height)
    .text(({ text }) => text);
}
