import { hierarchy, tree } from "d3-hierarchy";
import type { TreeNode } from "../platform/picture";

export interface Placed {
  node: TreeNode;
  parent?: Placed;
  x: number;
  y: number;
  /** The width that the node has to itself. */
  room: number;
}

export interface TreeLayout {
  placed: Placed[];
  levelHeight: number;
}

const MARGIN = { top: 38, bottom: 38, side: 4 };
const WIDEST_SLOT = 96;
const TALLEST_LEVEL = 84;

/** A stand-in that holds the empty side, so that an only child still leans its own way. */
const GAP = null;

function widthOf(node: TreeNode | typeof GAP): number {
  if (node === GAP) return 0.3;
  return node.glyph === "folded" ? 1.5 : 1;
}

export function layOutTree(nodes: TreeNode[], width: number, height: number): TreeLayout {
  if (nodes.length === 0) return { placed: [], levelHeight: 0 };
  const children = new Map<number | null, (TreeNode | typeof GAP)[]>();
  for (const node of nodes) {
    const pair = children.get(node.parent) ?? [GAP, GAP];
    pair[node.side === "left" ? 0 : 1] = node;
    children.set(node.parent, pair);
  }
  const root = tree<TreeNode | typeof GAP>()
    .nodeSize([1, 1])
    .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2)(
    hierarchy<TreeNode | typeof GAP>(nodes[0], (node) => node && children.get(node.key)),
  );
  const real = root.descendants().filter(({ data }) => data !== GAP);
  const left = Math.min(...real.map(({ x, data }) => x - widthOf(data) / 2));
  const right = Math.max(...real.map(({ x, data }) => x + widthOf(data) / 2));
  const slot = Math.min(WIDEST_SLOT, (width - 2 * MARGIN.side) / (right - left));
  const levelHeight = Math.min(
    TALLEST_LEVEL,
    (height - MARGIN.top - MARGIN.bottom) / Math.max(1, root.height),
  );

  const placed = new Map<unknown, Placed>();
  for (const [at, point] of real.entries()) {
    const gaps = [real[at - 1], real[at + 1]]
      .filter((other) => other?.depth === point.depth)
      .map((other) => Math.abs(other.x - point.x) * slot);
    const x = width / 2 + (point.x - (left + right) / 2) * slot;
    placed.set(point, {
      node: point.data as TreeNode,
      parent: placed.get(point.parent),
      x,
      y: MARGIN.top + point.depth * levelHeight,
      room: Math.min(2 * x, 2 * (width - x), ...gaps),
    });
  }
  return { placed: [...placed.values()], levelHeight };
}

/** How many leaves side by side, and how many levels, a pane can show legibly. */
export function treeCapacity(width: number, height: number): { leaves: number; levels: number } {
  return {
    leaves: Math.max(4, Math.floor(width / 14)),
    levels: Math.max(4, Math.floor((height - MARGIN.top - MARGIN.bottom) / 13)),
  };
}
