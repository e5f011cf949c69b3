import type { SearchStep } from "puffin-trees";
import { type Progress, progressAfter } from "../engine/progress";
import type { EditRecording, PlacedEditStep } from "../engine/record-edit";
import type { Result, Run } from "../engine/result";
import { rowsAt, rowsBelow, type Tree } from "../indexes/tree/tree";

interface Standing {
  result: Result;
  run: Run;
  /** The tree on show, and which of a forest's it is. */
  tree: Tree;
  treeNumber: number;
  /** Whether the operation has run to its end, and shows its result. */
  isFinished: boolean;
}

export interface SearchMoment extends Standing {
  kind: "search";
  /** What has just happened. */
  step: SearchStep | null;
  /** Null when there is no query. */
  progress: Progress | null;
}

export interface EditMoment extends Standing {
  kind: "edit";
  recording: EditRecording;
  step: PlacedEditStep | null;
  /** 1 for each node that is still to be made. */
  unborn: Uint8Array;
  /** The nodes whose point has been replaced so far, with the row that each now holds. */
  replaced: Map<number, number>;
  /** The rows that the step is about. */
  involved: number[] | null;
  /** Whether `tree` is the one that the edit began with. */
  isBefore: boolean;
}

/** One index, some way through an operation. It depends on nothing but the recording and the step. */
export type Moment = SearchMoment | EditMoment;

export function stepCountOf({ edit, search }: Run): number {
  return edit?.steps.length ?? search?.stepCount ?? 0;
}

function searchMoment(standing: Omit<Standing, "tree">, count: number): SearchMoment {
  const { search } = standing.run;
  const trees = standing.run.parts as Tree[];
  const steps = search?.steps ?? [];
  const step = standing.isFinished ? null : (steps[count - 1] ?? null);
  const treeNumber = step?.tree ?? standing.treeNumber;
  const progress =
    search &&
    (standing.isFinished
      ? search.outcome
      : progressAfter(steps, count, trees, standing.result.scene.k));
  return { ...standing, kind: "search", tree: trees[treeNumber], treeNumber, step, progress };
}

function involvedIn(
  recording: EditRecording,
  count: number,
  tree: Tree,
  unborn: Uint8Array,
): number[] | null {
  const step = recording.steps[count - 1];
  if (!step || step.node < 0) return null;
  if (["split", "leaf", "rebuild"].includes(step.kind)) return rowsBelow(tree, step.node);
  if (recording.kind !== "build") return null;
  const arrived = Array.from(unborn.keys()).flatMap((node) =>
    unborn[node] ? [] : [...rowsAt(tree, node)],
  );
  return [...arrived, step.subject];
}

function editMoment(
  standing: Omit<Standing, "tree">,
  recording: EditRecording,
  count: number,
): EditMoment {
  const { isFinished } = standing;
  const { steps, kind } = recording;
  const step = isFinished ? null : (steps[count - 1] ?? null);
  const treeNumber = isFinished ? standing.treeNumber : (step?.tree ?? 0);
  const isAfter = isFinished || (step?.isAfter ?? kind === "build");
  const tree = (isAfter ? recording.after : recording.before)[treeNumber] as Tree;
  const unborn = new Uint8Array(tree.length);
  const replaced = new Map<number, number>();
  if (!isFinished) {
    // A recording may stop short, so a build starts from nothing rather than from what it names.
    if (kind === "build" || (kind === "rebalance" && isAfter)) unborn.fill(1);
    for (const [at, each] of steps.entries()) {
      if (each.tree !== treeNumber || each.isAfter !== isAfter) continue;
      const makesNode =
        each.kind === "split" || each.kind === "leaf" || (each.kind === "add" && isAfter);
      if (makesNode) unborn[each.node] = Number(at >= count);
      if (each.kind === "replace" && at < count) replaced.set(each.node, each.id);
    }
  }
  const involved = isFinished ? null : involvedIn(recording, count, tree, unborn);
  const isBefore = !isAfter;
  return {
    ...standing,
    kind: "edit",
    recording,
    tree,
    treeNumber,
    step,
    unborn,
    replaced,
    involved,
    isBefore,
  };
}

export function momentOf(result: Result, run: Run): Moment {
  const { step, show } = result.scene;
  const isFinished = step === null || step > stepCountOf(run);
  const standing = {
    result,
    run,
    isFinished,
    treeNumber: Math.min(show.tree, run.parts.length - 1),
  };
  return run.edit ? editMoment(standing, run.edit, step ?? 0) : searchMoment(standing, step ?? 0);
}
