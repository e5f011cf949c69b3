import type { ReplaceStep } from "puffin-trees";
import { childrenOf, homeOf, rowsAt, rowsBelow, type Tree } from "../../engine/tree";
import type { IndexSettings } from "../../scene/schema";
import { type Dice, deal } from "../model/dice";
import { nameOf, type Plot } from "../model/figure";
import { flock } from "../model/plots";
import type { Question, Quiz } from "../model/task";
import {
  borrowing,
  buildIndex,
  type Grown,
  holdsPoints,
  nodeName,
  type Preset,
  presetSettings,
  renumbered,
  snapshot,
} from "../model/trees";
import { capital, exactly } from "../model/words";
import { cutLine, descentQuestions } from "./insert";
import { pointChoices } from "./nearest";

function leftmostBelow(tree: Tree, node: number): number {
  return tree.left[node] < 0 ? node : leftmostBelow(tree, tree.left[node]);
}

function replacementQuestion(
  grown: Grown,
  { node, id, side }: ReplaceStep,
  isFirst: boolean,
): Question {
  const { plot, tree } = grown;
  const axis = tree.axis[node];
  const feature = plot.axes.labels[axis];
  const value = (row: number): number => plot.points[row][axis];
  const [leaving] = rowsAt(tree, node);
  const candidates = rowsBelow(tree, tree[side][node]);
  const leftmost = leftmostBelow(tree, tree[side][node]);
  const rule =
    side === "right"
      ? `the lowest ${feature} in the right subtree`
      : `the lowest ${feature} in the left subtree, which then moves to the right, as there is no right subtree`;
  return {
    prompt: `${capital(nodeName(grown, node))} ${isFirst ? "leaves" : "will move up, and so leaves"} a node that cuts by ${feature}. Who fills the gap?`,
    figure: {
      plot,
      tree,
      current: node,
      examined: rowsBelow(tree, node),
      marks: [
        { row: leaving, state: "selected" },
        { cut: node, role: "current" },
      ],
    },
    choices: pointChoices(
      plot,
      rowsBelow(tree, node).filter((row) => row !== leaving),
    ),
    answer: String(id),
    because: `${capital(nameOf(plot, id))}, at ${exactly(value(id))}, has ${rule}. Everyone else stays on the correct side of the new cut.`,
    whyNot(reply) {
      const row = Number(reply);
      const name = nameOf(plot, row);
      const home = homeOf(tree, row);
      const fault = !candidates.includes(row)
        ? `${capital(name)} is on the left. Equal values must go right, so this tree always draws from the right when it can.`
        : value(row) === value(id)
          ? `${capital(name)} ties with another, and the earlier one is taken.`
          : `With the cut through ${name}, ${nameOf(plot, id)} would be on its low side but in the right subtree, where no search would look.`;
      return {
        text: `${fault} Look for ${rule}.`,
        misconception:
          home === leftmost || childrenOf(tree, node).includes(home) ? "bst-removal" : undefined,
        marks: [{ ...cutLine(grown, node, axis, value(row)), role: "wrong" }],
      };
    },
  };
}

export function removePoint(plot: Plot, settings: IndexSettings, row: number): Quiz {
  return borrowing(buildIndex(plot.points, settings), (index) => {
    const before = snapshot(plot, settings, index);
    const { steps } = index.traceRemove(row);
    const replacements = renumbered(before, steps).filter((step) => step.kind === "replace");
    return {
      type: "quiz",
      brief: `${capital(nameOf(plot, row))} is leaving. Find ${holdsPoints(before) ? "the node, then mend the tree so that every cut still tells the truth" : "the leaf to take it from"}.`,
      hints: holdsPoints(before)
        ? [
            "Use the feature space, not the tree: slide the cut towards its high side until it meets someone in the cell.",
            "The one that you want may be anywhere in the right subtree, even down a right branch. Its old place is then filled in the same way.",
          ]
        : [
            "Go down as an insert would.",
            "Left of an upright cut, or below a flat one, is the left child.",
          ],
      questions: [
        ...descentQuestions(before, steps, row, { plot, tree: before.tree }),
        ...replacements.map((step, turn) => replacementQuestion(before, step, turn === 0)),
      ],
      ending: { plot, tree: snapshot(plot, settings, index).tree, absent: [row] },
    };
  });
}

export function removeAPuffin(dice: Dice, preset: Preset = "puffins"): Quiz {
  const settings = presetSettings(preset);
  return deal(() => {
    const quiz = removePoint(flock(dice, 12), settings, dice.whole(0, 5));
    if (settings.kind !== "point-kd") return quiz.questions.length >= 3 && quiz;
    const gaps = quiz.questions.filter(({ choices }) => choices?.[0].point !== undefined);
    if (gaps.length < 2 || (gaps[0].choices?.length ?? 0) < 5) return false;
    // The rule for a binary search tree must not happen to give the right puffin.
    const { tree, current } = gaps[0].figure as { tree: Tree; current: number };
    const heir = homeOf(tree, Number(gaps[0].answer));
    return tree.right[current] >= 0 && leftmostBelow(tree, tree.right[current]) !== heir && quiz;
  });
}
