import type { BuildStep, DescendStep, RebuildStep, ReplaceStep } from "puffin-trees";
import { capitalised, counted, figures, whole } from "../../platform/words";
import type { IndexSettings } from "../../scene/schema";
import type { EditAccount } from "../kind";
import type * as Any from "../moment";
import { editCode } from "./edit-code";
import { homeOf, pathTo, rowsAt, type Tree } from "./tree";
import { cutFeature, nameAt, type SideReason, sideOf } from "./wording";

type Moment = Any.Moment<Tree>;
type EditMoment = Any.EditMoment<Tree>;

/** How a kind of tree parts a node's points. */
export interface Splitting {
  /** Of `these` points, such as "12 puffins". */
  sentence(moment: EditMoment, node: number, these: string): string;
  pseudoCode(settings: IndexSettings): string;
  sideReason: SideReason;
}

function levels({ depth }: Tree): string {
  const count = depth.reduce((deepest, each) => Math.max(deepest, each + 1), 0);
  return counted(count, "level");
}

const MOST_NAMED = 3;

function leafMade(moment: EditMoment, { node, size }: BuildStep): string {
  const { data, part: tree, recording, position, partNumber } = moment;
  if (tree.pointPerNode) return `Only ${nameAt(moment, node)} is left here, and becomes a leaf.`;
  const leaves = recording.steps
    .slice(0, position)
    .filter((step) => step.kind === "leaf" && step.tree === partNumber);
  const names = size <= MOST_NAMED ? Array.from(rowsAt(tree, node), data.nameOf) : [];
  const held = new Intl.ListFormat("en-GB").format(names) || data.counted(size);
  return `No more cuts here: leaf ${whole(leaves.length)} takes ${held}.`;
}

function split(moment: EditMoment, { node, size }: BuildStep, splitting: Splitting): string {
  const { data, part: tree } = moment;
  const [left, right] = (["left", "right"] as const).map((side) => {
    const child = tree[side][node];
    return `${child < 0 ? "none" : whole(tree.size[child])} ${sideOf(moment, node, side).where}`;
  });
  return `${splitting.sentence(moment, node, data.counted(size))}: ${left} and ${right}.`;
}

/** "Back up. " where a build has finished one side of a node, and turns to the other. */
function backingUp({ recording, position, part }: EditMoment, { node, tree }: BuildStep): string {
  const before = recording.steps[position - 2];
  const isTurning = before?.kind === "leaf" && before.tree === tree && part.parent[node] >= 0;
  return isTurning ? "Back up. " : "";
}

function descended(
  moment: EditMoment,
  step: DescendStep,
  subject: string,
  splitting: Splitting,
): string {
  const { go, where } = sideOf(moment, step.node, step.side);
  const isFree =
    moment.part.pointPerNode && moment.recording.steps[moment.position]?.kind === "add";
  const why = splitting.sideReason(moment, step, subject);
  return `${why}: ${isFree ? `it belongs ${where}, where there is no node yet` : go}.`;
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
  const [low, high] = [sideOf(moment, node, "left"), sideOf(moment, node, "right")];
  const least = `${moment.data.nameOf(id)} has the least ${cutFeature(moment, node) ?? "value"}`;
  return side === "right"
    ? `Of those ${high.where}, ${least}, so fills the gap.`
    : `None is ${high.where}. Of those ${low.where}, ${least}, so fills the gap, and the rest are now ${high.where}.`;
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
      return descended(moment, step, data.nameOf(step.subject), splitting);
    case "split":
      return backingUp(moment, step) + split(moment, step, splitting);
    case "leaf":
      return backingUp(moment, step) + leafMade(moment, step);
    case "rebuild":
      return rebuilt(moment, step);
    case "replace":
      return replaced(moment, step);
    case "find":
      return `${name(step.id)} is here${tree.pointPerNode ? ", and will leave a gap" : ", in this leaf"}.`;
    case "drop":
      return tree.pointPerNode
        ? "The node that is left over is a leaf: drop it."
        : `${name(step.id)} is taken out of the leaf.`;
    case "add":
      if (!tree.pointPerNode) return `${name(step.id)} joins this leaf.`;
      return `${name(step.id)} takes the free place. ${cutAtDepth(moment, step.node)}`.trim();
  }
}

/** "Tree 2. " where a forest's edit comes to another tree. */
function treeInHand({ recording, position, step, partCount }: EditMoment): string {
  const isNew = step && partCount > 1 && recording.steps[position - 2]?.tree !== step.tree;
  return isNew ? `Tree ${step.tree + 1}. ` : "";
}

function cutAtDepth(moment: Moment, node: number): string {
  const feature = cutFeature(moment, node);
  return feature ? `At depth ${moment.part.depth[node]}, it cuts ${feature}.` : "";
}

const MOST_TURNS = 3;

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
      const side = `${sideOf(moment, node, isLeft ? "left" : "right").past} ${nameAt(moment, node)}`;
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
    tell: (moment) => treeInHand(moment) + tell(moment, splitting),
    pseudoCode: (moment) => editCode(moment, splitting.pseudoCode(moment.settings)),
    explainPlace,
  };
}
