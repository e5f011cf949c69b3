import { format } from "d3-format";
import type { TreeNode } from "../platform/picture";
import { type Font, shortened } from "./lettering";

/** One way to draw a node. A `disc` or a `fold` has its lines beneath it, and a `pill` inside. */
export interface Form {
  shape: "disc" | "pill" | "fold";
  lines: string[];
  /** The size of the disc or the fold, or of the face at the left of a pill. */
  icon: number;
  /** How many of a leaf's members stand in a row, as dots. */
  across?: number;
  width: number;
  height: number;
  /** How much it leaves unsaid. */
  loss: number;
}

const LOSS = { none: 0, members: 1, test: 2, name: 5 };
export const LINE_HEIGHT = 1.15;
export const DOT_PITCH = 0.62;
export const PILL_PADDING = 0.36;

const SHORTEST_NAME = 5;
const MOST_NAMED = 4;
const shortCount = format(".2~s");

/** The test on one line, on two, and with a long feature's name parted as well. */
function testLines({ test }: TreeNode, font: Font): string[][] {
  if (!test) return [];
  const [feature, limit] = [shortened(test.feature, font, Infinity), `< ${test.value}`];
  const parting = feature.indexOf(" ", feature.length / 2 - 1);
  const parted = [feature.slice(0, parting), feature.slice(parting + 1), limit];
  return [[`${feature} ${limit}`], [feature, limit], ...(parting > 0 ? [parted] : [])];
}

/** The ways to draw a node in at most this height, each narrower than the one before. */
export function formsOf(node: TreeNode, tallest: number, font: Font): Form[] {
  const { size, widthOf } = font;
  const short = (text: string, most?: number): string => shortened(text, font, Infinity, most);
  const { glyph, count, members = [] } = node;
  const widest = (lines: string[]): number => Math.max(0, ...lines.map(widthOf));
  const depth = (lines: string[]): number => lines.length * LINE_HEIGHT * size;
  const above = (shape: Form["shape"], most: number, lines: string[], loss: number): Form => {
    const least = lines.length > 0 ? 0.68 * most : 5;
    const icon = Math.max(least, Math.min(most, tallest - depth(lines) - 2));
    const height = icon + (lines.length > 0 ? depth(lines) + 2 : 0);
    return { shape, lines, icon, loss, width: Math.max(icon, widest(lines)), height };
  };
  const pill = (lines: string[], loss: number, icon = 0): Form => ({
    ...{ shape: "pill", lines, icon, loss },
    width: Math.max(1.4 * size, widest(lines) + icon + 2 * PILL_PADDING * size),
    height: Math.max(depth(lines) + 2, Math.min(tallest - 2, depth(lines) + 0.7 * size)),
  });
  const dots = (across: number): Form => ({
    ...pill([], members.some(({ label }) => label) ? LOSS.members : LOSS.none),
    across,
    width: (Math.min(across, members.length) * DOT_PITCH + 0.6) * size,
    height: (Math.ceil(members.length / across) * DOT_PITCH + 0.6) * size,
  });

  const name = node.label ? [short(node.label)] : [];
  const number = count === undefined ? [] : [count < 1000 ? String(count) : shortCount(count)];
  const tests = testLines(node, font);
  const said = [
    ...tests.map((lines): [string[], number] => [[...name, ...lines], LOSS.none]),
    ...(name.length > 0 ? [[name, LOSS.test] as [string[], number]] : []),
  ];

  const forms: Form[] = [];
  if (glyph === "puffin" || glyph === "point") {
    const disc = (glyph === "puffin" ? 2.9 : 1.5) * size;
    // Among short edges, such wide pills would hide the tree's shape.
    const isOneLine = tallest > 1.8 * size && pill([...name, ""], 0).height > tallest;
    if (name.length > 0 && node.test && isOneLine)
      forms.push(pill([`${name[0]}: ${tests[0][0]}`], LOSS.none, 1.3 * size));
    // Discs and pills do not mix well, so pills are for trees too low for discs.
    const hasDiscs = name.length > 0 && above("disc", disc, [...name, ""], 0).height <= tallest;
    for (const [lines, loss] of said) {
      if (hasDiscs) forms.push(above("disc", disc, lines, loss));
      else forms.push(pill(lines, loss, 1.3 * size), pill(lines, loss + 0.5));
    }
    for (const whole of name) {
      const snug = (line: string, loss: number): Form => ({
        ...pill([line], loss),
        width: widthOf(line) + 0.3 * size,
      });
      forms.push(snug(whole, LOSS.test + 0.7));
      // Part of a name still tells; part of a number misleads.
      if (!/\d/.test(whole)) forms.push(snug(short(whole, SHORTEST_NAME), LOSS.name - 0.1));
    }
    forms.push(above("disc", disc, [], LOSS.name));
  } else if (glyph === "folded") {
    forms.push(above("fold", 1.7 * size, number, LOSS.none), pill(number, LOSS.members));
  } else if (glyph === "cut") {
    forms.push(...said.map(([lines, loss]) => pill(lines, loss)));
  } else {
    const names = members.flatMap(({ label }) => (label ? short(label) : []));
    if (names.length > 0 && names.length === count && count <= MOST_NAMED) {
      const listed = pill([...name, ...names], LOSS.none);
      forms.push(listed, { ...listed, width: widest(listed.lines) + 0.3 * size });
    }
    if (name.length > 0) forms.push(pill(name, LOSS.members));
    else {
      if (members.length > 0) forms.push(dots(4), dots(3));
      if (number.length > 0) forms.push(pill(number, LOSS.members));
    }
  }
  if (node.shortLabel) forms.push(pill([node.shortLabel], LOSS.test + 0.5));
  const bare = glyph === "folded" ? "fold" : "disc";
  forms.push(above(bare, (glyph === "slot" ? 1.9 : 1.3) * size, [], LOSS.name));
  const speck = above(bare, 0.6 * size, [], LOSS.name + 2);

  const kept: Form[] = [];
  for (const form of [...forms.filter(({ height }) => height <= tallest), speck])
    if (form.width < (kept.at(-1)?.width ?? Infinity)) kept.push(form);
  return kept;
}
