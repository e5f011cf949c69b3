import { PRUNED, VISITED } from "../engine/progress";
import { isFlat } from "../indexes/plane";
import { childrenOf, homeOf, isLeaf, pathTo } from "../indexes/tree/tree";
import { keyOf } from "./cells";
import { type Capacity, foldTree } from "./fold";
import type { Moment } from "./moment";
import type { TreeNode, TreePicture } from "./picture";
import * as words from "./words";

const MOST_FOLLOWED = 12;
const MOST_PUFFIN_NODES = 60;

type Look = Pick<TreeNode, "glyph" | "title" | "label" | "axis" | "color" | "count">;

function lookOf(moment: Moment, node: number, isOpen: boolean): Look {
  const { tree, result, run } = moment;
  const count = tree.size[node];
  const below = words.counted(result, count);
  if (moment.kind === "edit" && moment.unborn[node]) {
    return { glyph: "slot", count, title: `${below}, still to be built` };
  }
  if (!isOpen && !isLeaf(tree, node)) return { glyph: "folded", count, title: `${below}, folded` };
  const feature = words.cutFeature(moment, node);
  const at = feature && words.coordinate(result, tree.axis[node], tree.cut[node]);
  const cut = feature ? `cuts ${feature} at ${at}` : `holds ${below}`;
  const ownAxis = isFlat(result.scene.metric) && tree.axis[node] >= 0 ? tree.axis[node] : 2;
  if (tree.pointPerNode) {
    const row = words.rowAt(moment, node);
    const { palette, tone, puffins } = result.points.cloud;
    return {
      glyph: puffins && tree.length <= MOST_PUFFIN_NODES ? "puffin" : "point",
      color: palette === "ramp" ? undefined : palette[tone[row]],
      axis: ownAxis,
      label: words.labelOf(result, row),
      title: `${words.capitalised(words.nameOf(result, row))} ${cut}`,
    };
  }
  if (isLeaf(tree, node)) return { glyph: "leaf", count, title: `A leaf of ${below}` };
  if (run.settings.kind === "ball") return { glyph: "cut", title: `A ball round ${below}` };
  return { glyph: "cut", axis: ownAxis, label: at, title: `This node ${cut}` };
}

function stateOf(moment: Moment, node: number, way: Set<number>): TreeNode["state"] {
  if (moment.kind === "edit") return way.has(node) ? "visited" : undefined;
  const state = moment.progress?.states[moment.treeNumber][node];
  if (state === undefined) return undefined;
  return state === VISITED ? "visited" : state === PRUNED ? "pruned" : "unseen";
}

function noteOf({ run, treeNumber, tree, result }: Moment, top: number): string {
  if (tree.length === 0) return `No ${result.source.noun[1]}, so no tree`;
  return [
    top > 0 && `${words.whole(tree.depth[top])} levels above`,
    run.parts.length > 1 && `tree ${treeNumber + 1} of ${run.parts.length}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The tree at this moment, folded to fit, with the node that each key stands for. */
export function treeFrame(
  moment: Moment,
  capacity: Capacity,
  lit: number[],
  opened: number,
): TreePicture & { nodeOf: Map<number, number> } {
  const { tree, run, step } = moment;
  const isSearch = moment.kind === "search";
  const homes = (rows: { id: number }[] = []): number[] =>
    rows.slice(0, MOST_FOLLOWED).map(({ id }) => homeOf(tree, id));
  // Folded by the whole search, and not by the step, the tree holds still while it is played.
  const outcome = isSearch ? run.search?.outcome : undefined;
  const isBusy = (node: number): boolean => outcome?.states[moment.treeNumber][node] === VISITED;
  const wanted = homes(outcome?.best);
  const focus = step?.node ?? (opened >= 0 && opened < tree.length ? opened : (wanted[0] ?? -1));
  const { top, open } = foldTree(tree, capacity, focus, wanted, isBusy);

  const isUnborn = (node: number): boolean => !isSearch && moment.unborn[node] === 1;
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
      ...lookOf(moment, node, open.has(node)),
      state: stateOf(moment, node, way),
      current: node === step?.node,
      lit: onPath.has(node),
      neighbor: holders.has(node),
    };
  });
  return {
    title: `${words.INDEX_TITLES[run.settings.kind]}. The arrow keys move between nodes.`,
    nodes,
    note: noteOf(moment, top),
    nodeOf: new Map(queue.map((node) => [keyOf(tree, node), node])),
  };
}
