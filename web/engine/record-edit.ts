import type { EditStep } from "puffin-trees";
import { kindOf } from "../indexes";
import type { Snapshot } from "../indexes/kind";
import type { EditRecording, PlacedEditStep } from "../indexes/recording";
import type { IndexPlan } from "./index-plan";
import { LiveIndex, replay } from "./live-index";
import { afterChanges, type Change, type Rows } from "./rows";

/** The last change to the index, if it is one that can be played. */
export function playableChange(changes: Change[], kind: IndexPlan["kind"]): number {
  const at = changes.findLastIndex((change) => change.kind !== "label");
  const playable = ["add", "remove", ...(kindOf({ kind }).rebalance ? ["rebalance"] : [])];
  return playable.includes(changes[at]?.kind) ? at : -1;
}

function place(steps: EditStep[], live: LiveIndex, before: Snapshot | null): PlacedEditStep[] {
  const after = live.snapshot();
  const placed: PlacedEditStep[] = [];
  let subject = -1;
  // Backwards, since the steps down a tree do not name the point that they are for.
  for (let at = steps.length - 1; at >= 0; at--) {
    const step = steps[at];
    if (step.kind === "add" || step.kind === "find") subject = live.rowOf(step.id);
    const isSettled = step.kind === "add" && steps[at + 1]?.kind !== "rebuild";
    const isAfter = !before || isSettled || step.kind === "split" || step.kind === "leaf";
    const { nodeOf } = before && !isAfter ? before : after;
    placed[at] = {
      ...step,
      ...("id" in step && { id: live.rowOf(step.id) }),
      ...(step.kind === "replace" && { from: nodeOf({ tree: step.tree, node: step.from }) }),
      node: nodeOf(step),
      isAfter,
      subject,
    };
  }
  return placed;
}

/** Builds the index afresh from the points as they now stand. */
export function recordBuild(plan: IndexPlan, base: Rows, changes: Change[]): EditRecording {
  const byInsertion = plan.byInsertion && !changes.some(({ kind }) => kind === "rebalance");
  const live = new LiveIndex({ ...plan, byInsertion }, afterChanges(base, changes), [], true);
  try {
    const { steps, truncated } = live.building;
    const { parts } = live.snapshot();
    return {
      kind: "build",
      steps: place(steps, live, null),
      truncated,
      before: parts,
      after: parts,
    };
  } finally {
    live.dispose();
  }
}

export function recordChange(plan: IndexPlan, base: Rows, changes: Change[]): EditRecording | null {
  const at = playableChange(changes, plan.kind);
  if (at < 0) return null;
  const live = replay(plan, base, changes, at);
  try {
    const before = live.snapshot();
    const { steps = [], truncated = false } = live.apply(changes[at], true) ?? {};
    return {
      kind: changes[at].kind as EditRecording["kind"],
      steps: place(steps, live, before),
      truncated,
      before: before.parts,
      after: live.snapshot().parts,
    };
  } finally {
    live.dispose();
  }
}
