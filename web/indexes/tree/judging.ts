import type { SearchStep } from "puffin-trees";
import type { SearchAccount } from "../kind";
import { childrenOf, type Tree } from "./tree";

/** Whether a step enters the very side that the step before it turned to. */
export function followsTurn(tree: Tree, step: SearchStep, before?: SearchStep): boolean {
  return before?.kind === "descend" && tree[before.side][before.node] === step.node;
}

/** `testsQuerySide` is for a search that tests even the side that it has just turned to. */
export function judging(
  testsQuerySide = false,
): Pick<SearchAccount<Tree>, "questions" | "waiting"> {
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
  };
}
