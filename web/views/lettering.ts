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
  /** Other points, whose name it must not seem to be. */
  rivals?: Spot[];
}

export type Placed = Label & Box;

const LINE_HEIGHT = 1.25;
const LONGEST_NAME = 28;
/** What counts against a place, where covering one thing counts 1. */
const COST_OF_DOUBT = 0.55;
const COST_PER_LINE_AWAY = 0.2;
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
  const fits = (line: string): boolean => width === Infinity || font.widthOf(line) <= width;
  if (letters.length <= most && fits(text)) return text;
  let count = Math.min(letters.length, most) - 1;
  const cut = (): string => `${letters.slice(0, count).join("").trimEnd()}…`;
  while (count > 1 && !fits(cut())) count--;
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

function nearestIn({ left, top, width, height }: Box, [x, y]: Spot): Spot {
  return [clamp(x, [left, left + width]), clamp(y, [top, top + height])];
}

/** Whether a name in this place would seem to be another point's. Readers look above a name first. */
function isInDoubt({ anchors, rivals = [] }: Label, box: Box): boolean {
  const distanceTo = (spot: Spot): number => {
    const [x, y] = nearestIn(box, spot);
    return Math.hypot(x - spot[0], y - spot[1]);
  };
  const own = distanceTo(anchors[0]);
  const isOver = ([x, y]: Spot): boolean => y < box.top && x > box.left && x < box.left + box.width;
  const margin = (rival: Spot): number =>
    isOver(rival) && !isOver(anchors[0]) ? box.height / 2 : 3;
  return rivals.some((rival) => distanceTo(rival) < own + margin(rival));
}

/**
 * Finds each label a place in the frame, in the order given. None lies over another or over what is
 * `taken`, and each covers as few of the `avoided` as it can and keeps away from its rivals. One
 * with no place is left out.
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
    let least = label.isOptional ? 1 : Infinity;
    for (const lines of label.isOptional ? [0] : [0, 1, 2]) {
      // Only a name has a line back to its point, so other words stay as near as they can.
      if (best && !label.rivals) break;
      const away = lines * COST_PER_LINE_AWAY;
      for (const box of placesFor(label, font, frame, lines * font.size)) {
        if (least <= away) break;
        if (!isFree(box)) continue;
        const covered = avoided.filter((other) => overlap(box, other)).length;
        const cost = away + covered + (isInDoubt(label, box) ? COST_OF_DOUBT : 0);
        if (cost < least) [best, least] = [box, cost];
      }
    }
    if (best) placed.push({ ...label, ...best });
  }
  return placed;
}

/** A line to a name from its point, where the name is not plainly that point's. */
function tetherOf(label: Placed): string | [] {
  const { anchors, gap, height } = label;
  const [[x, y]] = anchors;
  const end = nearestIn(label, [x, y]);
  const length = Math.hypot(end[0] - x, end[1] - y);
  const isNeeded = length > gap + height / 2 || (length > gap / 2 && isInDoubt(label, label));
  return isNeeded ? `M${between([x, y], end, gap / 2 / length)}L${end}` : [];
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
