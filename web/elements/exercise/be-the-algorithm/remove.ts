import { range } from "d3-array";
import type { EditStep, ReplaceStep } from "puffin-trees";
import { childrenOf, homeOf, rowsAt, rowsBelow, type Tree } from "../../../indexes/tree/tree";
import type { IndexSettings } from "../../../scene/schema";
import { type Dice, deal } from "../model/dice";
import { nameOf, type Plot } from "../model/figure";
import { flock } from "../model/plots";
import type { Question, Quiz } from "../model/task";
import {
  arrivals,
  edit,
  type Grown,
  grow,
  holdsPoints,
  nodeName,
  type Preset,
  presetSettings,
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
    alsoRight: candidates.filter((row) => row !== id && value(row) === value(id)).map(String),
    because: `${capital(nameOf(plot, id))}, at ${exactly(value(id))}, has ${rule}. Everyone else stays on the correct side of the new cut.`,
    whyNot(reply) {
      const row = Number(reply);
      const name = nameOf(plot, row);
      const home = homeOf(tree, row);
      const fault = !candidates.includes(row)
        ? `${capital(name)} is on the left, and this tree draws from the right when it can.`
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

/** The tree before a removal, the steps of it, and the tree after. */
function removal(
  plot: Plot,
  settings: IndexSettings,
  row: number,
): { before: Grown; steps: EditStep[]; replacements: ReplaceStep[]; after: Tree } {
  const before = grow(plot, settings);
  const { steps, after } = edit(before, "remove", row);
  const replacements = steps.filter((step) => step.kind === "replace");
  return { before, steps, replacements, after: after.tree };
}

/** The tree with each heir moved up. Inserting its points parents first gives it its shape. */
function mended({ plot, tree }: Grown, replacements: ReplaceStep[]): Tree {
  const heirs = new Map(replacements.map(({ node, id }) => [node, id]));
  const rows = range(tree.length).map((node) => heirs.get(node) ?? rowsAt(tree, node)[0]);
  return arrivals(plot, [...new Set(rows)]).tree;
}

/** `chosen` takes the place of the tree's own replacements, once a tie has gone the other way. */
export function removePoint(
  plot: Plot,
  settings: IndexSettings,
  row: number,
  chosen?: ReplaceStep[],
): Quiz {
  const { before, steps, after, ...own } = removal(plot, settings, row);
  const replacements = chosen ?? own.replacements;
  const gaps = replacements.map(
    (step, turn): Question => ({
      ...replacementQuestion(before, step, turn === 0),
      ifTied: (reply) =>
        removePoint(plot, settings, row, [
          ...replacements.slice(0, turn),
          { ...step, id: Number(reply) },
          ...removal(plot, settings, Number(reply)).replacements,
        ]),
    }),
  );
  return {
    type: "quiz",
    brief: `${capital(nameOf(plot, row))} is leaving. Find ${holdsPoints(before) ? "the node, then mend the tree so that every cut still tells the truth. Fill a gap from its right subtree. If it has only a left one, that moves to the right first" : "the leaf to take it from"}.`,
    hints: holdsPoints(before)
      ? [
          "The new cut must have the whole of the right subtree on its high side, so it goes through the lowest of them along the gap's own axis.",
          "The one that you want may be anywhere in that subtree, even down a right branch. Its old place is then filled in the same way.",
        ]
      : [
          "Go down as an insert would.",
          "Left of an upright cut, or below a flat one, is the left child.",
        ],
    questions: [...descentQuestions(before, steps, row, { plot, tree: before.tree }), ...gaps],
    ending: { plot, tree: chosen ? mended(before, chosen) : after, absent: [row] },
  };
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
