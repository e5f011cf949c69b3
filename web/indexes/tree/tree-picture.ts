import type { TreeNode } from "../../platform/picture";
import { capitalised, counted, whole } from "../../platform/words";
import type { Capacity, StructurePicture } from "../kind";
import type { Moment } from "../moment";
import { PRUNED, VISITED } from "../recording";
import { keyOf } from "./cells";
import { foldTree } from "./fold";
import { growthOf, rowAt } from "./growth";
import { childrenOf, homeOf, isLeaf, pathTo, rowsAt, type Tree } from "./tree";
import { cutFeature } from "./wording";

const MOST_FOLLOWED = 12;
const MOST_PUFFIN_NODES = 60;

const MOST_MEMBERS = 16;

type Look = Omit<TreeNode, "key" | "parent" | "side">;

/** How a node with children is drawn, given the points below it in words. */
export type BranchLook = (below: string) => Look;

function faceOf({ data, part }: Moment<Tree>, row: number): Pick<Look, "glyph" | "color"> {
  const isPuffin = data.arePuffins && part.length <= MOST_PUFFIN_NODES;
  return { glyph: isPuffin ? "puffin" : "point", color: data.colorOf(row) };
}

function leafLook({ data, part: tree }: Moment<Tree>, node: number): Look {
  const count = tree.size[node];
  const rows = count <= MOST_MEMBERS ? [...rowsAt(tree, node)] : [];
  const members = rows.map((row) => ({ label: data.labelOf(row), color: data.colorOf(row) }));
  const names = members.flatMap(({ label }) => label ?? []).join(", ");
  const title = `A leaf of ${data.counted(count)}${names && `: ${names}`}`;
  return { glyph: "leaf", count, members, title };
}

function lookOf(
  moment: Moment<Tree>,
  node: number,
  isOpen: boolean,
  branchLook?: BranchLook,
): Look {
  const { part: tree, data } = moment;
  const count = tree.size[node];
  const below = data.counted(count);
  if (growthOf(moment).unborn[node]) {
    return { glyph: "slot", count, title: `${below}, still to be built` };
  }
  if (!isOpen && !isLeaf(tree, node)) return { glyph: "folded", count, title: `${below}, folded` };
  const feature = cutFeature(moment, node);
  const at = feature && data.coordinate(tree.axis[node], tree.cut[node]);
  const cut = feature ? `cuts ${feature} at ${at}` : `holds ${below}`;
  const side = data.plane.axes?.indexOf(tree.axis[node]) ?? -1;
  const ownAxis = feature && side >= 0 ? side : 2;
  const test = feature && at && !isLeaf(tree, node) ? { feature, value: at } : undefined;
  if (tree.pointPerNode) {
    const row = rowAt(moment, node);
    return {
      ...faceOf(moment, row),
      test,
      axis: ownAxis,
      label: data.labelOf(row),
      title: `${capitalised(data.nameOf(row))} ${cut}`,
    };
  }
  if (isLeaf(tree, node)) return leafLook(moment, node);
  // A cut that is along no feature has no test that can be read, so the node says what it holds.
  const words = test ? { test } : { label: below, shortLabel: whole(count) };
  const own = branchLook?.(below) ?? { glyph: "cut", axis: ownAxis, title: `This node ${cut}` };
  return { ...words, ...own };
}

function stateOf(moment: Moment<Tree>, node: number, way: Set<number>): TreeNode["state"] {
  if (moment.kind === "edit") return way.has(node) ? "visited" : undefined;
  const state = moment.progress?.states[moment.partNumber][node];
  if (state === undefined) return undefined;
  return state === VISITED ? "visited" : state === PRUNED ? "pruned" : "unseen";
}

function noteOf({ data, part: tree, partNumber, partCount }: Moment<Tree>, top: number): string {
  if (tree.length === 0) return `No ${data.plural}, so no tree`;
  return [
    top > 0 && `${counted(tree.depth[top], "level")} above`,
    partCount > 1 && `tree ${partNumber + 1} of ${partCount}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The tree at this moment, folded to fit. */
export function treePicture(
  moment: Moment<Tree>,
  capacity: Capacity,
  lit: number[],
  opened: number,
  branchLook?: BranchLook,
): StructurePicture {
  const { part: tree, step } = moment;
  const isSearch = moment.kind === "search";
  const homes = (rows: { id: number }[] = []): number[] =>
    rows.slice(0, MOST_FOLLOWED).map(({ id }) => homeOf(tree, id));
  // Folded by what is still to come, the tree would give each verdict away.
  const sofar = isSearch ? moment.progress : undefined;
  const isBusy = (node: number): boolean => sofar?.states[moment.partNumber][node] === VISITED;
  const wanted = homes(sofar?.best);
  const focus = step?.node ?? (opened >= 0 && opened < tree.length ? opened : (wanted[0] ?? -1));
  const { top, open } = foldTree(tree, capacity, focus, wanted, isBusy);

  const isUnborn = (node: number): boolean => growthOf(moment).unborn[node] === 1;
  const isOpen = (node: number): boolean => open.has(node) && !isUnborn(node);
  const drawnFor = (node: number): number | undefined =>
    pathTo(tree, node).find((each) => tree.depth[each] >= tree.depth[top] && !isOpen(each)) ?? node;
  const holders = new Set(homes(isSearch ? moment.progress?.best : []).map(drawnFor));
  const way = new Set(pathTo(tree, step?.node ?? -1));
  const onPath = new Set(lit);
  // A point that has not arrived has no place waiting for it, as the points of a split have.
  const growsByPoint =
    !isSearch &&
    tree.pointPerNode &&
    moment.recording.steps[0]?.kind !== "split" &&
    moment.recording.kind !== "rebalance";
  const isDrawn = (node: number): boolean => !(growsByPoint && isUnborn(node));

  const queue = tree.length > 0 ? [top].filter(isDrawn) : [];
  for (const node of queue) if (isOpen(node)) queue.push(...childrenOf(tree, node).filter(isDrawn));
  const nodes = queue.map((node): TreeNode => {
    const parent = tree.parent[node];
    return {
      key: keyOf(tree, node),
      parent: node === top ? null : keyOf(tree, parent),
      side: tree.left[parent] === node ? "left" : "right",
      ...lookOf(moment, node, open.has(node), branchLook),
      state: stateOf(moment, node, way),
      busy: isBusy(node) || (!isSearch && way.has(node)),
      current: node === step?.node,
      waiting: isSearch && moment.waiting.includes(node),
      lit: onPath.has(node),
      neighbor: holders.has(node),
    };
  });
  const isArriving =
    !isSearch && moment.step?.kind === "descend" && moment.recording.kind !== "remove";
  return {
    nodes,
    traveller: isArriving && moment.step ? faceOf(moment, moment.step.subject) : undefined,
    note: noteOf(moment, top),
    nodeOf: new Map(queue.map((node) => [keyOf(tree, node), node])),
  };
}
