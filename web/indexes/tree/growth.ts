import type { Moment } from "../moment";
import type { Tree } from "./tree";

/** How a tree part way through an edit differs from the recorded one. */
interface Growth {
  /** 1 for each node that is still to be made. */
  unborn: Uint8Array;
  /** The nodes whose point has been replaced so far, with the row that each now holds. */
  replaced: Map<number, number>;
}

const GROWN: Growth = { unborn: new Uint8Array(), replaced: new Map() };
const known = new WeakMap<Moment, Growth>();

export function growthOf(moment: Moment<Tree>): Growth {
  if (moment.kind === "search" || moment.isFinished) return GROWN;
  const held = known.get(moment);
  if (held) return held;
  const { recording, part, partNumber, position, isBefore } = moment;
  const growth: Growth = { unborn: new Uint8Array(part.length), replaced: new Map() };
  // A recording may stop short, so a build starts from nothing rather than from what it names.
  if (recording.kind === "build" || (recording.kind === "rebalance" && !isBefore))
    growth.unborn.fill(1);
  for (const [at, step] of recording.steps.entries()) {
    if (step.tree !== partNumber || step.isAfter === isBefore) continue;
    const makesNode =
      step.kind === "split" || step.kind === "leaf" || (step.kind === "add" && !isBefore);
    if (makesNode) growth.unborn[step.node] = Number(at >= position);
    if (step.kind === "replace" && at < position) growth.replaced.set(step.node, step.id);
  }
  known.set(moment, growth);
  return growth;
}

/** The row at a node of a tree that has a point in each. */
export function rowAt(moment: Moment<Tree>, node: number): number {
  const { rows, offsets } = moment.part;
  return growthOf(moment).replaced.get(node) ?? rows[offsets[node]];
}
