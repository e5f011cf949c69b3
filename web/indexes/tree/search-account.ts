import type { PruneStep, SearchStep, VisitStep } from "puffin-trees";
import { figure, withUnit } from "../../platform/words";
import type { Line, SearchAccount, Told } from "../kind";
import { previousStep, type SearchMoment } from "../moment";
import { measured } from "../sentences";
import type { Landmark } from "../sources";
import { judging } from "./judging";
import { isLeaf, pathTo, type Tree } from "./tree";
import { abandoned, asked, judged, limitIn, stillWaiting } from "./verdicts";
import { type SideReason, turned } from "./wording";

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
      : `${root}, which holds all ${inside}, and go down to the query’s own leaf.`;
  }
  return isEnd
    ? `The way down ends at the query’s own leaf, with ${inside}.`
    : `Enter this ${region}, with ${inside}.`;
}

/** The search of the k-d tree and of the ball tree: down to the query's own leaf, and back up. */
export function downAndBackUp(
  region: "box" | "ball",
  sideReason: SideReason,
): SearchAccount<Tree, Beat> {
  /** How the search has come to a node that is off the query's own path. */
  function arrival(moment: SearchMoment<Tree>, node: number): string {
    const parent = moment.part.parent[node];
    if (ownPath(moment).includes(parent)) return `Back up to the other side’s ${region}.`;
    return previousStep(moment)?.node === parent
      ? `Take the nearer ${region} inside, of ${moment.data.counted(moment.part.size[node])}.`
      : `Back up to the ${region} that waited.`;
  }

  function prune(moment: SearchMoment<Tree>, step: PruneStep): Told<Beat> {
    if (moment.settings.defeatist) {
      return ["giveUp", abandoned(moment, step, "A defeatist never backs up", `this ${region}`)];
    }
    const beat = step.beyondCut ? "pruneByCut" : "prune";
    if (step.size === 0) {
      return [
        beat,
        `${arrival(moment, step.node)} It is empty: skip it.${stillWaiting(moment, region)}`,
      ];
    }
    return [beat, judged(moment, step, region)];
  }

  function tell(moment: SearchMoment<Tree>, step: SearchStep): Told<Beat> {
    if (step.kind === "descend") return ["turn", turned(moment, step, sideReason)];
    if (step.kind === "prune") return prune(moment, step);
    const isOwn = ownPath(moment).includes(step.node) || previousStep(moment)?.kind === "descend";
    if (step.kind === "examine") return [isOwn ? "examineOwn" : "examine", measured(moment, step)];
    if (moment.isAsking) {
      return ["ask", `${arrival(moment, step.node)} ${asked(moment, step, "It is")}`];
    }
    if (!isOwn) {
      const beat = isLeaf(moment.part, step.node) ? "enterLeaf" : "enterBranch";
      return [beat, judged(moment, step, region)];
    }
    const away = withUnit(figure(step.bound), moment.data.unit);
    const aside =
      step.node > 0 && step.bound > 0 && step.bound < Infinity && !isLeaf(moment.part, step.node)
        ? ` It is ${away} away, but nothing is pruned on the way down.`
        : "";
    return [step.node === 0 ? "start" : "goDown", goingDown(moment, step, region) + aside];
  }

  return {
    ...judging(),
    tell,
    source: { path: "search/tree_search.hpp", lines: LINES },
    pseudoCode(moment) {
      const down: Line<Beat>[] = [
        ["go down to the query’s own leaf", "start", "turn", "goDown"],
        ["measure its points; keep the k best", "examineOwn"],
      ];
      if (moment.settings.defeatist) return [...down, ["stop, and never back up", "giveUp"]];
      const limit = limitIn(moment);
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
        [`  if its ${region} is beyond ${limit}:`, "ask", "enterLeaf", "enterBranch"],
        ["    prune it", "prune"],
        ["  else if it is a leaf: measure its points", "examine"],
        ["  else: look(nearer child); look(farther child)"],
      ];
    },
  };
}
