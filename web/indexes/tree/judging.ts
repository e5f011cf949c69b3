import type { SearchStep } from "puffin-trees";
import type { SearchAccount } from "../kind";
import { childrenOf, rowsAt, type Tree } from "./tree";

/** Whether a step enters the very side that the step before it turned to. */
export function followsTurn(tree: Tree, step: SearchStep, before?: SearchStep): boolean {
  return before?.kind === "descend" && tree[before.side][before.node] === step.node;
}

/** Whether each point of a tree was measured, or lies under a node that is `ruledOut`. */
function isAccountedFor(tree: Tree, measured: Set<number>, ruledOut: Set<number>): boolean {
  for (const nodes = [0]; nodes.length > 0; ) {
    const node = nodes.pop() as number;
    if (ruledOut.has(node)) continue;
    if (!rowsAt(tree, node).every((row) => measured.has(row))) return false;
    nodes.push(...childrenOf(tree, node));
  }
  return true;
}

/** `testsQuerySide` is for a search that tests even the side that it has just turned to. */
export function judging(
  testsQuerySide = false,
): Pick<SearchAccount<Tree>, "questions" | "waiting" | "proves"> {
  return {
    questions(steps, trees) {
      // Once a budget is spent, what is left is skipped whatever its bound.
      const isCutShort = steps.some((step) => step.kind === "prune" && step.reason === "budget");
      const last = isCutShort ? steps.findLastIndex(({ kind }) => kind !== "prune") : Infinity;
      return steps.flatMap((step, at) => {
        if ((step.kind !== "visit" && step.kind !== "prune") || at > last) return [];
        const tree = trees[step.tree];
        if (step.node === 0 || tree.size[step.node] === 0) return [];
        const isUntested =
          followsTurn(tree, step, steps[at - 1]) && !(testsQuerySide && step.bound > 0);
        return isUntested ? [] : [at + 1];
      });
    },
    waiting(steps, tree) {
      const [waiting, reached] = [new Set<number>(), new Set<number>()];
      for (const step of steps) {
        if (step.kind === "examine") continue;
        // A search that comes back to the root scans all that is left.
        if (step.kind === "visit" && step.node === 0 && reached.has(0)) return [];
        const isTurn = step.kind === "descend";
        const [parent, taken] = isTurn
          ? [step.node, tree[step.side][step.node]]
          : [tree.parent[step.node], step.node];
        reached.add(taken);
        waiting.delete(taken);
        if (parent < 0) continue;
        for (const child of childrenOf(tree, parent)) {
          if (!reached.has(child) && tree.size[child] > 0) waiting.add(child);
        }
      }
      return [...waiting].reverse();
    },
    proves(steps, trees, radius) {
      const measured = new Set<number>();
      const ruledOut = trees.map(() => new Set<number>());
      for (const step of steps) {
        if (step.kind === "examine") measured.add(step.id);
        if (step.kind === "prune" && step.bound >= radius) ruledOut[step.tree].add(step.node);
      }
      // A forest's trees all hold the same points, so any one of them is proof enough.
      return trees.some((tree, at) => isAccountedFor(tree, measured, ruledOut[at]));
    },
  };
}
