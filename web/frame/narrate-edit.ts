import type { BuildStep, RebuildStep, ReplaceStep } from "puffin-trees";
import { homeOf, pathTo, type Tree } from "../indexes/tree/tree";
import type { EditMoment, Moment } from "./moment";
import { sideReason } from "./narrate-search";
import * as words from "./words";

const { capitalised, counted, cutFeature, nameOf, rowAt, whole } = words;

function sizeOf(tree: Tree, node: number): string {
  return whole(node < 0 ? 0 : tree.size[node]);
}

function levels({ depth }: Tree): string {
  const count = depth.reduce((deepest, each) => Math.max(deepest, each + 1), 0);
  return `${whole(count)} level${count === 1 ? "" : "s"}`;
}

function made(moment: EditMoment, { kind, node, size }: BuildStep): string {
  const { result, tree, run } = moment;
  const these = counted(result, size);
  const name = tree.pointPerNode && nameOf(result, rowAt(moment, node));
  if (run.settings.kind === "brute")
    return `Brute force builds nothing: it keeps the ${these} in a list.`;
  if (kind === "leaf") {
    return name
      ? `Only ${name} is left here, and becomes a leaf.`
      : `A leaf takes the ${these} here.`;
  }
  const sides = `${sizeOf(tree, tree.left[node])} to the left and ${sizeOf(tree, tree.right[node])} to the right`;
  if (run.settings.kind === "ball")
    return `Part the ${these} in this ball between two smaller ones: ${sides}.`;
  const feature = cutFeature(moment, node);
  if (run.settings.kind === "rp") return `Cut these ${these} across a random direction: ${sides}.`;
  const at = feature
    ? `${feature} ${words.coordinate(result, tree.axis[node], tree.cut[node])}`
    : "this axis";
  if (name) return `Of these ${these}, ${name} is the median, at ${at}: ${sides}.`;
  const rule = run.settings.splitValue === "median" ? "their median" : "the middle of their range";
  return `Cut these ${these} at ${rule}, ${at}: ${sides}.`;
}

function rebuilt({ result, recording }: EditMoment, { reason, size }: RebuildStep): string {
  const these = counted(result, size);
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
  const least = `${capitalised(nameOf(moment.result, id))} has the least ${cutFeature(moment, node) ?? "value"}`;
  return side === "right"
    ? `${least} on the right, so moves up to fill the gap.`
    : `Nothing is on the right. ${least} on the left, so moves up, and the left side becomes the right.`;
}

function overall({ result, recording, tree, isFinished }: EditMoment): string {
  const { kind, steps } = recording;
  const all = counted(result, tree.size[0] ?? 0);
  if (isFinished) return `The tree holds ${all} in ${levels(tree)}.`;
  if (kind === "build") return `We have ${all}, and no tree yet.`;
  if (kind === "rebalance") return `Before rebalancing, the ${all} take ${levels(tree)}.`;
  const name = nameOf(result, steps[0]?.subject);
  return `To ${kind === "add" ? "insert" : "remove"} ${name}, start at the root.`;
}

export function narrateEdit(moment: EditMoment): string {
  const { step, result, tree } = moment;
  if (!step) return overall(moment);
  const name = (row: number): string => capitalised(nameOf(result, row));
  switch (step.kind) {
    case "descend":
      return `${sideReason(moment, step, nameOf(result, step.subject))}: go ${step.side}.`;
    case "split":
    case "leaf":
      return made(moment, step);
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
      return `The place is free, so ${nameOf(result, step.id)} takes it. ${cutAtDepth(moment, step.node)}`;
  }
}

function cutAtDepth(moment: Moment, node: number): string {
  const feature = cutFeature(moment, node);
  return feature ? `At depth ${moment.tree.depth[node]}, it cuts ${feature}.` : "";
}

const MOST_TURNS = 4;

/** Why a point is where it is in the tree. */
export function explainPlace(moment: Moment, row: number): string {
  const { result, tree } = moment;
  const name = capitalised(nameOf(result, row));
  const home = homeOf(tree, row);
  const path = pathTo(tree, home);
  if (home < 0) return "";
  if (!tree.pointPerNode) {
    return `${name} is in a leaf of ${counted(result, tree.size[home])}, at depth ${tree.depth[home]}.`;
  }
  if (home === 0) return `${name} is the root. ${cutAtDepth(moment, home)}`;
  const turns = path
    .slice(0, -1)
    .slice(-MOST_TURNS)
    .map((node) => {
      const isLeft = tree.left[node] === path[tree.depth[node] + 1];
      const side = `${isLeft ? "left" : "right"} at ${nameOf(result, rowAt(moment, node))}`;
      const [feature, axis] = [cutFeature(moment, node), tree.axis[node]];
      if (!feature) return side;
      const { coordinates, dimensions } = result.points.rows;
      const [value, cut] = words.figures(coordinates[row * dimensions + axis], tree.cut[node]);
      return `${side} (${feature} ${value} ${isLeft ? "<" : "≥"} ${cut})`;
    });
  if (path.length - 1 > MOST_TURNS) turns.unshift(`down to depth ${path.length - 1 - MOST_TURNS}`);
  return `${name} goes ${turns.join(", then ")}. ${cutAtDepth(moment, home)}`;
}

export function explainRebalance({ tree, result }: Moment): string {
  return `Each node is now the median of those below it, and ${counted(result, tree.length)} fit in ${levels(tree)}.`;
}
