import { range } from "d3-array";
import type { EditStep } from "puffin-trees";
import { homeOf } from "../../../indexes/tree/tree";
import type { IndexSettings } from "../../../scene/schema";
import { type Dice, deal } from "../model/dice";
import { line, nameOf, type Plot, type TaskFigure, withMarks } from "../model/figure";
import { flock } from "../model/plots";
import type { Choice, Question, Quiz } from "../model/task";
import {
  boxOf,
  edit,
  type Grown,
  grow,
  holdsPoints,
  nodeName,
  type Preset,
  presetSettings,
} from "../model/trees";
import { capital, counted, exactly } from "../model/words";

/** A cut across a node's cell or box, at a value of one axis. */
export function cutLine(
  grown: Grown,
  node: number,
  axis: number,
  value: number,
): ReturnType<typeof line> {
  const { min, max } = boxOf(grown, node);
  return line(min.with(axis, value), max.with(axis, value), "lit");
}

export function axisChoices(
  { axes }: Plot,
  preview: (axis: number) => Choice["preview"],
): Choice[] {
  return ["│", "─"].map((bar, axis) => ({
    key: String(axis),
    label: `${bar} By ${axes.labels[axis]}`,
    preview: preview(axis),
  }));
}

/** Left or right, at each node on a point's way down. */
export function descentQuestions(
  grown: Grown,
  steps: EditStep[],
  row: number,
  base: TaskFigure,
): Question[] {
  const { plot, tree } = grown;
  const name = nameOf(plot, row);
  const descents = steps.filter((step) => step.kind === "descend");
  return descents.map(({ node, side, value, against }, depth): Question => {
    const feature = plot.axes.labels[tree.axis[node]];
    const sides = (["left", "right"] as const).map((way, at) => ({
      key: tree[way][node] < 0 ? -1 - at : tree[way][node],
      parent: node,
      side: way,
    }));
    const isOnCut = exactly(value) === exactly(against);
    const relation = isOnCut ? "equals" : value < against ? "is below" : "is above";
    const comparison = `${capital(name)}'s ${feature}, ${exactly(value)}, ${relation} the cut at ${exactly(against)}`;
    return {
      prompt: `${capital(name)} (${plot.points[row].map(exactly).join(", ")}) has reached ${nodeName(grown, node)}, whose cut is at ${exactly(against)}. Which way now?`,
      figure: {
        ...withMarks(base, { row, state: "selected" }, { cut: node, role: "current" }),
        current: node,
        slots: sides.filter(({ key }) => key < 0),
        states: new Map(descents.slice(0, depth + 1).map((step) => [step.node, "visited"])),
      },
      choices: sides.map(({ key, side }) => ({ key: side, label: capital(side), node: key })),
      answer: side,
      alsoRight: isOnCut ? [side === "left" ? "right" : "left"] : [],
      because: isOnCut
        ? `${comparison}, and this tree sends it ${side}.`
        : `${comparison}, so ${name} goes ${side}.`,
      whyNot: () => ({
        text: `This node looks at ${feature} alone. ${comparison}. Smaller values go left, and the others right.`,
      }),
    };
  });
}

/** Which way a point that has just become a node cuts. */
export function newCutQuestion(grown: Grown, row: number, figure: TaskFigure): Question {
  const { plot, tree } = grown;
  const node = homeOf(tree, row);
  const [name, depth, parent] = [capital(nameOf(plot, row)), tree.depth[node], tree.parent[node]];
  const axis = depth % 2;
  const [feature, other] = [plot.axes.labels[axis], plot.axes.labels[1 - axis]];
  const place = depth
    ? `hangs below ${nodeName(grown, parent)}, who cuts by ${other}`
    : "is the root";
  const followsArrival =
    row > 0 && (row % 2 !== axis || tree.depth[homeOf(tree, row - 1)] % 2 === axis);
  return {
    prompt: `${name}, arrival number ${row + 1}, becomes a node. Which way does the new cut run?`,
    figure: withMarks(figure, { row, state: "selected" }),
    choices: axisChoices(plot, (way) => [cutLine(grown, node, way, plot.points[row][way])]),
    answer: String(axis),
    because: `${name} ${place}, and so cuts by ${feature}.`,
    whyNot: () => ({
      text: `${name} ${place}. The root cuts by ${plot.axes.labels[0]}, and each level below it switches.`,
      misconception: followsArrival ? "axis-by-arrival" : undefined,
      marks: depth ? [{ cut: parent, role: "current" }] : [],
    }),
  };
}

/** The last `newcomers` points of the plot are inserted into a tree of the others. */
export function routeInserts(plot: Plot, settings: IndexSettings, newcomers: number): Quiz {
  const total = plot.points.length;
  let grown = grow(plot, settings, range(total - newcomers));
  const questions = range(total - newcomers, total).flatMap((row) => {
    const { steps, after } = edit(grown, "add", row);
    const figure = { plot, tree: grown.tree, absent: range(row + 1, total) };
    const way = descentQuestions(grown, steps, row, figure);
    grown = after;
    if (!holdsPoints(grown)) return way;
    const last = way[way.length - 1];
    const slots = last.figure.slots?.filter(({ side }) => side === last.answer);
    return [...way, newCutQuestion(grown, row, { ...figure, slots })];
  });
  return {
    type: "quiz",
    brief: `Lead ${counted(newcomers, `new ${plot.noun}`)} down the tree, from the root to the bottom.`,
    hints: [
      "Each node compares one feature only: an upright cut looks at the first number, a flat cut at the second.",
      "Left of an upright cut, or below a flat one, is the left child.",
      ...(settings.kind === "point-kd"
        ? ["A new cut always runs across its parent's cut, whoever came just before."]
        : []),
    ],
    questions,
    ending: { plot, tree: grown.tree },
  };
}

export function routeAnInsert(dice: Dice, preset: Preset = "puffins"): Quiz {
  const settings = presetSettings(preset);
  return deal(() => {
    const quiz = routeInserts(flock(dice, 9), settings, 2);
    // Two arrivals in a row that cut the same way catch anyone who simply takes turns.
    const cuts = quiz.questions.filter(({ choices }) => choices?.[0].node === undefined);
    const isTricky = cuts.every(({ answer }) => answer === cuts[0].answer);
    return isTricky && quiz.questions.length >= 5 && quiz.questions.length <= 9 && quiz;
  });
}
