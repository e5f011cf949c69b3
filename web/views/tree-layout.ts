import { cross, greatest, group, max, min, sum } from "d3-array";
import { hierarchy, tree } from "d3-hierarchy";
import type { TreeNode } from "../platform/picture";
import type { Font } from "./lettering";
import { type Form, formsOf, LINE_HEIGHT } from "./tree-forms";

/** A node with its form, whose middle is at `x` and `y`. */
export interface Placed {
  node: TreeNode;
  parent?: Placed;
  depth: number;
  form: Form;
  /** The forms that it can still give way to. */
  narrower: Form[];
  x: number;
  y: number;
}

export interface TreeBox {
  width: number;
  height: number;
  /** Kept clear at the top, for a note. */
  top: number;
}

/** Room for the halo of a node at the edge. */
const MARGIN = 6;
const BETWEEN = 5;
const LEAN = 10;
const WIDEST_STRETCH = 1.8;
const LONGEST_EDGE = 110;

/** Holds the empty side, so that an only child still leans its own way. */
const GAP = null;

function widthOf(level: Placed[]): number {
  return sum(level, ({ form }) => form.width + BETWEEN) - BETWEEN;
}

/** Moves a level's nodes clear of one another and of the sides: half way each, where two meet. */
function spreadOut(level: Placed[], width: number): void {
  const pushed = (row: Placed[], places: number[]): number[] => {
    let edge = MARGIN;
    return row.map(({ form }, at) => {
      const x = Math.max(places[at], edge + form.width / 2);
      edge = x + form.width / 2 + BETWEEN;
      return x;
    });
  };
  const mirrored = (places: number[]): number[] => places.map((x) => width - x).reverse();
  const right = (places: number[]): number[] => pushed(level, places);
  const left = (places: number[]): number[] =>
    mirrored(pushed([...level].reverse(), mirrored(places)));
  const wanted = level.map(({ x }) => x);
  const [one, other] = [left(right(wanted)), right(left(wanted))];
  for (const [at, placed] of level.entries()) placed.x = (one[at] + other[at]) / 2;
}

/** A tidy tree of the nodes' own widths, stretched or squeezed to the pane. */
function placeAcross(levels: Placed[][], width: number): void {
  const children = new Map<Placed | undefined, (Placed | typeof GAP)[]>();
  for (const placed of levels.flat()) {
    const pair = children.get(placed.parent) ?? [GAP, GAP];
    pair[placed.node.side === "left" ? 0 : 1] = placed;
    children.set(placed.parent, pair);
  }
  const half = (placed: Placed | typeof GAP): number => (placed?.form.width ?? 0) / 2;
  const points = tree<Placed | typeof GAP>()
    .nodeSize([1, 1])
    .separation((a, b) => half(a.data) + half(b.data) + 2 * BETWEEN)(
      hierarchy<Placed | typeof GAP>(levels[0][0], (placed) => placed && children.get(placed)),
    )
    .descendants()
    .filter(({ data }) => data);
  // Only the gaps stretch, so each pair of nodes that could be the outermost sets a limit.
  const ends = levels.flatMap((level) => [level[0], level[level.length - 1]]);
  const outer = points.filter(({ data }) => data && ends.includes(data));
  const limits = cross(outer, outer, (a, b) =>
    b.x > a.x ? (width - 2 * MARGIN - half(a.data) - half(b.data)) / (b.x - a.x) : Infinity,
  );
  const stretch = Math.max(0, Math.min(WIDEST_STRETCH, min(limits) ?? 0));
  const left = min(outer, ({ x, data }) => x * stretch - half(data)) ?? 0;
  const right = max(outer, ({ x, data }) => x * stretch + half(data)) ?? 0;
  for (const { x, data } of points) (data as Placed).x = x * stretch + (width - left - right) / 2;
  // Spreading a level may carry a child past its parent, so parents follow, and then children.
  for (const level of [...levels].reverse()) {
    spreadOut(level, width);
    for (const placed of level) if (placed.parent) placed.parent.x -= leanLacking(placed);
  }
  for (const level of levels) {
    for (const placed of level) placed.x += leanLacking(placed);
    spreadOut(level, width);
  }
}

/** How far a node must move to be clearly on its own side of its parent. */
function leanLacking({ node, parent, x }: Placed): number {
  if (!parent) return 0;
  return node.side === "left" ? Math.min(0, parent.x - LEAN - x) : Math.max(0, parent.x + LEAN - x);
}

function leansWrongly(placed: Placed): boolean {
  return Math.abs(leanLacking(placed)) > 0.7 * LEAN;
}

/** What the next narrower form would cost. What the operation passes through keeps its words longest. */
function costOf({ node, narrower }: Placed): number {
  return narrower.length > 0 ? narrower[0].loss * (node.busy ? 1.6 : 1) : Infinity;
}

/** Narrows the nodes that lose least by it, on the widest of these levels that has any. */
function giveWay(levels: Placed[][]): boolean {
  const cheapest = min(levels.flat(), costOf) ?? Infinity;
  if (cheapest === Infinity) return false;
  const gives = (placed: Placed): boolean => costOf(placed) === cheapest;
  const able = levels.filter((level) => level.some(gives));
  for (const placed of greatest(able, widthOf)?.filter(gives) ?? [])
    placed.form = placed.narrower.shift() as Form;
  return true;
}

function placeDown(levels: Placed[][], { height, top }: TreeBox): void {
  const heights = levels.map((level) => max(level, ({ form }) => form.height) ?? 0);
  const spare = height - top - 2 * MARGIN - sum(heights);
  const edge = Math.min(LONGEST_EDGE, spare / Math.max(1, levels.length - 1));
  let y = top + MARGIN;
  for (const [depth, level] of levels.entries()) {
    for (const placed of level) placed.y = y + placed.form.height / 2;
    y += heights[depth] + edge;
  }
}

/** Places the nodes, level by level from the left, each saying as much as there is room for. */
export function layOutTree(
  nodes: TreeNode[],
  box: TreeBox,
  { size, widthOf: measure }: Font,
): Placed[] {
  if (nodes.length === 0) return [];
  // A node's forms share their words, and many nodes share a feature's name.
  const widths = new Map<string, number>();
  const font: Font = {
    size,
    widthOf(text) {
      if (!widths.has(text)) widths.set(text, measure(text));
      return widths.get(text) as number;
    },
  };
  const below = group(nodes, ({ parent }) => parent);
  const isRight = ({ side }: TreeNode): number => Number(side === "right");
  const root = hierarchy(nodes[0], ({ key }) =>
    below.get(key)?.sort((a, b) => isRight(a) - isRight(b)),
  );
  const room = box.height - box.top - 2 * MARGIN;
  const share = room / (root.height + 1);
  const shortestEdge = Math.min(16, 0.4 * share);
  // Edges give way before names do.
  const oneLine = Math.min(share, LINE_HEIGHT * font.size + 2);
  const tallest = Math.max(oneLine, share - (shortestEdge * root.height) / (root.height + 1));
  const byKey = new Map<number | null, Placed>();
  for (const { data: node, depth } of root.descendants()) {
    const [form, ...narrower] = formsOf(node, tallest, font);
    const parent = byKey.get(node.parent);
    byKey.set(node.key, { node, parent, depth, form, narrower, x: 0, y: 0 });
  }
  const all = [...byKey.values()];
  const levels = [...group(all, ({ depth }) => depth).values()];
  for (const level of levels) while (widthOf(level) > box.width - 2 * MARGIN && giveWay([level]));
  for (;;) {
    placeAcross(levels, box.width);
    const crossed = all.find(leansWrongly);
    if (!crossed || !giveWay(levels.slice(crossed.depth - 1, crossed.depth + 1))) break;
  }
  placeDown(levels, box);
  return all;
}

/** How many leaves side by side, and how many levels, a pane can show legibly. */
export function treeCapacity(
  width: number,
  height: number,
  letterSize: number,
): { leaves: number; levels: number } {
  return {
    leaves: Math.max(4, Math.floor(width / (2.5 * letterSize))),
    levels: Math.max(4, Math.floor((height - 2 * MARGIN) / (1.8 * letterSize) - 0.8)),
  };
}
