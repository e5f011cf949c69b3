import type { PruneStep, SearchStep, VisitStep } from "puffin-trees";
import type { Line, SearchAccount, Told } from "../kind";
import { previousStep, type SearchMoment } from "../moment";
import { compared, judged, measured, skipped } from "../sentences";
import type { Landmark } from "../sources";
import { judging } from "./judging";
import { isLeaf, pathTo, type Tree } from "./tree";
import { limitIn, type SideReason } from "./wording";

const LINES = {
  start: [" goDown(NodeId", "observer.visitOnWayDown("],
  turn: ["observer.descendTo("],
  goDown: ["observer.descendTo(", "observer.visitOnWayDown("],
  examineOwn: ["examinePointsOf(leaf)"],
  giveUp: ["observer.giveUp("],
  pruneByCut: ["observer.pruneBeyondCut("],
  ask: ["results.excludes("],
  prune: ["observer.prune("],
  enterLeaf: ["observer.prune(", "observer.visit("],
  examine: ["examinePointsOf(cell.node)"],
  enterBranch: ["examinePointsOf(cell.node)", "observer.visit("],
} satisfies Record<string, Landmark>;

type Beat = keyof typeof LINES;

/** The nodes from the root to the query's own leaf. The way down opens the recording. */
function ownPath({ recording, part }: SearchMoment<Tree>): number[] {
  const leaf = recording?.steps?.find(({ kind, node }) => kind === "visit" && isLeaf(part, node));
  return pathTo(part, leaf?.node ?? -1);
}

/** Nothing is tested on the way down, so the bound is only remarked on. */
export function goingDown(moment: SearchMoment<Tree>, step: VisitStep, region: string): string {
  const { data, part, partCount } = moment;
  const inside = data.counted(part.size[step.node]);
  const isEnd = isLeaf(part, step.node);
  if (step.node === 0) {
    const root = `Start at the root${partCount > 1 ? ` of tree ${step.tree + 1}` : ""}`;
    return isEnd
      ? `${root}, which is a leaf of ${inside}.`
      : `${root}, above all ${inside}, and go down to the query’s own leaf.`;
  }
  return isEnd
    ? `The way down ends at this leaf, with ${inside}.`
    : `Go down into this ${region}, with ${inside}.`;
}

/** The search of the k-d tree and of the ball tree: down to the query's own leaf, and back up. */
export function downAndBackUp(
  region: "box" | "ball",
  sideReason: SideReason,
): SearchAccount<Tree, Beat> {
  function giveUp(moment: SearchMoment<Tree>, step: PruneStep): string {
    const never = `A defeatist search never backs up to this ${region}: ${skipped(moment, step)}.`;
    if (step.reason !== "bound" || step.size === 0) return never;
    const [away, limit] = compared(moment, step);
    return `${never} It is ${away}, beyond ${limit}, so a full search would prune it too.`;
  }

  function lookInto(moment: SearchMoment<Tree>, step: VisitStep | PruneStep): string {
    const parent = moment.part.parent[step.node];
    if (ownPath(moment).includes(parent)) {
      return `Back up. ${judged(moment, step, `The ${region} on the other side is`)}`;
    }
    const isFirst = previousStep(moment)?.node === parent;
    return judged(
      moment,
      step,
      isFirst
        ? `The first of the two ${region === "box" ? "boxes" : "balls"} inside is`
        : `The ${region} that was left waiting is`,
    );
  }

  function tell(moment: SearchMoment<Tree>, step: SearchStep): Told<Beat> {
    if (step.kind === "descend") {
      return ["turn", `${sideReason(moment, step, "the query")}: go ${step.side}.`];
    }
    if (moment.isAsking && step.kind === "visit") return ["ask", lookInto(moment, step)];
    const isOwn = ownPath(moment).includes(step.node) || previousStep(moment)?.kind === "descend";
    if (step.kind === "examine") return [isOwn ? "examineOwn" : "examine", measured(moment, step)];
    const [away, limit] = compared(moment, step);
    if (step.kind === "prune") {
      if (moment.settings.defeatist) return ["giveUp", giveUp(moment, step)];
      if (!step.beyondCut) return ["prune", lookInto(moment, step)];
      const behind =
        step.size > 0
          ? `, and the ${region} behind it is ${away}: ${skipped(moment, step)}`
          : ": skip the other side";
      return ["pruneByCut", `Back up. Even the cut is beyond ${limit}${behind}.`];
    }
    if (!isOwn) {
      return [isLeaf(moment.part, step.node) ? "enterLeaf" : "enterBranch", lookInto(moment, step)];
    }
    const aside =
      step.bound > 0 && step.bound < Infinity
        ? ` It is ${away}, but nothing is pruned on the way down.`
        : "";
    return [step.node === 0 ? "start" : "goDown", goingDown(moment, step, region) + aside];
  }

  return {
    ...judging(),
    tell,
    source: { path: "search/tree_search.hpp", lines: LINES },
    pseudoCode(settings) {
      const down: Line<Beat>[] = [
        ["go down to the query’s own leaf", "start", "turn", "goDown"],
        ["measure its points; keep the k best", "examineOwn"],
      ];
      if (settings.defeatist) return [...down, ["stop, and never back up", "giveUp"]];
      const limit = limitIn(settings);
      const atEachLevel: Line<Beat>[] =
        region === "box"
          ? [
              [`  if the cut is beyond ${limit}: prune the other side`, "pruneByCut"],
              ["  else: look(the other side)"],
            ]
          : [["  look(the other side)"]];
      return [
        ...down,
        ["back up, and at each level:"],
        ...atEachLevel,
        ["look(node):"],
        [`  if its ${region} is beyond ${limit}: prune it`, "ask", "prune"],
        ["  else if it is a leaf: measure its points", "enterLeaf", "examine"],
        ["  else: look(nearer child); look(farther child)", "enterBranch"],
      ];
    },
  };
}
