import type { BuildStep, RebuildStep, ReplaceStep } from "puffin-trees";
import { capitalised, counted, figures, whole } from "../../platform/words";
import type { IndexSettings } from "../../scene/schema";
import type { EditAccount } from "../kind";
import type * as Any from "../moment";
import { editCode } from "./edit-code";
import { homeOf, pathTo, type Tree } from "./tree";
import { cutFeature, nameAt, type SideReason } from "./wording";

type Moment = Any.Moment<Tree>;
type EditMoment = Any.EditMoment<Tree>;

/** How a kind of tree parts a node's points. */
export interface Splitting {
  /** Of `these` points, such as "12 puffins". */
  sentence(moment: EditMoment, node: number, these: string): string;
  pseudoCode(settings: IndexSettings): string;
  sideReason: SideReason;
}

function sizeOf(tree: Tree, node: number): string {
  return whole(node < 0 ? 0 : tree.size[node]);
}

function levels({ depth }: Tree): string {
  const count = depth.reduce((deepest, each) => Math.max(deepest, each + 1), 0);
  return counted(count, "level");
}

function made(moment: EditMoment, { kind, node, size }: BuildStep, splitting: Splitting): string {
  const { data, part: tree } = moment;
  const these = data.counted(size);
  const name = tree.pointPerNode && nameAt(moment, node);
  if (kind === "leaf") {
    return name
      ? `Only ${name} is left here, and becomes a leaf.`
      : `A leaf takes the ${these} here.`;
  }
  const sides = `${sizeOf(tree, tree.left[node])} to the left and ${sizeOf(tree, tree.right[node])} to the right`;
  return `${splitting.sentence(moment, node, these)}: ${sides}.`;
}

function rebuilt({ data, recording }: EditMoment, { reason, size }: RebuildStep): string {
  const these = data.counted(size);
  if (recording.kind === "rebalance")
    return `Take all ${these} out, and build again from the medians.`;
  return {
    full: `The leaf is too full, with ${these}: split it.`,
    lopsided: `One side here has most of the ${these}: build this part afresh.`,
    sparse: `Only ${these} remain here: build this part afresh.`,
    stale: `The points have changed since this tree chose its directions: plant it afresh.`,
  }[reason];
}

function replaced(moment: EditMoment, { id, node, side }: ReplaceStep): string {
  const least = `${capitalised(moment.data.nameOf(id))} has the least ${cutFeature(moment, node) ?? "value"}`;
  return side === "right"
    ? `${least} on the right, so moves up to fill the gap.`
    : `Nothing is on the right. ${least} on the left, so moves up, and the left side becomes the right.`;
}

function overall({ data, recording, part: tree, isFinished }: EditMoment): string {
  const { kind, steps } = recording;
  const all = data.counted(tree.size[0] ?? 0);
  if (isFinished) return `The tree holds ${all} in ${levels(tree)}.`;
  if (kind === "build") return `We have ${all}, and no tree yet.`;
  if (kind === "rebalance") return `Before rebalancing, the ${all} take ${levels(tree)}.`;
  const name = data.nameOf(steps[0]?.subject);
  return `To ${kind === "add" ? "insert" : "remove"} ${name}, start at the root.`;
}

function tell(moment: EditMoment, splitting: Splitting): string {
  const { step, data, part: tree } = moment;
  if (!step) return overall(moment);
  const name = (row: number): string => capitalised(data.nameOf(row));
  switch (step.kind) {
    case "descend":
      return `${splitting.sideReason(moment, step, data.nameOf(step.subject))}: go ${step.side}.`;
    case "split":
    case "leaf":
      return made(moment, step, splitting);
    case "rebuild":
      return rebuilt(moment, step);
    case "replace":
      return replaced(moment, step);
    case "find":
      return `${name(step.id)} is here.`;
    case "drop":
      return tree.pointPerNode
        ? "The node that is left over is a leaf: drop it."
        : `${name(step.id)} leaves the leaf.`;
    case "add":
      if (!tree.pointPerNode) return `${name(step.id)} joins this leaf.`;
      return `The place is free, so ${data.nameOf(step.id)} takes it. ${cutAtDepth(moment, step.node)}`;
  }
}

function cutAtDepth(moment: Moment, node: number): string {
  const feature = cutFeature(moment, node);
  return feature ? `At depth ${moment.part.depth[node]}, it cuts ${feature}.` : "";
}

const MOST_TURNS = 4;

/** Why a point is where it is in the tree. */
function explainPlace(moment: Moment, row: number): string {
  const { data, part: tree } = moment;
  const name = capitalised(data.nameOf(row));
  const home = homeOf(tree, row);
  const path = pathTo(tree, home);
  if (home < 0) return "";
  if (!tree.pointPerNode) {
    return `${name} is in a leaf of ${data.counted(tree.size[home])}, at depth ${tree.depth[home]}.`;
  }
  if (home === 0) return `${name} is the root. ${cutAtDepth(moment, home)}`;
  const turns = path
    .slice(0, -1)
    .slice(-MOST_TURNS)
    .map((node) => {
      const isLeft = tree.left[node] === path[tree.depth[node] + 1];
      const side = `${isLeft ? "left" : "right"} at ${nameAt(moment, node)}`;
      const [feature, axis] = [cutFeature(moment, node), tree.axis[node]];
      if (!feature) return side;
      const [value, cut] = figures(data.valueAt(row, axis), tree.cut[node]);
      return `${side} (${feature} ${value} ${isLeft ? "<" : "≥"} ${cut})`;
    });
  if (path.length - 1 > MOST_TURNS) turns.unshift(`down to depth ${path.length - 1 - MOST_TURNS}`);
  return `${name} goes ${turns.join(", then ")}. ${cutAtDepth(moment, home)}`;
}

export function explainRebalance({ data, part: tree }: Moment): string {
  return `Each node is now the median of those below it, and ${data.counted(tree.length)} fit in ${levels(tree)}.`;
}

export function treeEdits(splitting: Splitting): EditAccount<Tree> {
  return {
    tell: (moment) => tell(moment, splitting),
    pseudoCode: (moment) => editCode(moment, splitting.pseudoCode(moment.settings)),
    explainPlace,
  };
}
