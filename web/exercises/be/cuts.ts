import { extent, range } from "d3-array";
import { homeOf, isLeaf, rowsAt, rowsBelow } from "../../engine/tree";
import type { IndexSettings } from "../../scene/schema";
import { type Dice, deal } from "../model/dice";
import { type Figure, nameOf, type Plot } from "../model/figure";
import { canName } from "../model/marking";
import { flock } from "../model/plots";
import type { Question, Quiz } from "../model/task";
import {
  boxOf,
  type Grown,
  grow,
  holdsPoints,
  type Preset,
  presetSettings,
  regionWord,
} from "../model/trees";
import { capital, counted, exactly } from "../model/words";
import { axisChoices, cutLine, newCutQuestion } from "./insert";
import { pointChoices } from "./nearest";

/** The tree so far, with an empty place where `node` will hang. */
function awaiting({ plot, tree }: Grown, node: number, built: number[]): Figure {
  const parent = tree.parent[node];
  const slots: Figure["slots"] =
    parent < 0 ? [] : [{ key: -1, parent, side: tree.left[parent] === node ? "left" : "right" }];
  return { plot, tree, built, slots, marks: [{ cell: node, role: "current" }] };
}

function axisQuestion(grown: Grown, node: number, previous: number, figure: Figure): Question {
  const { plot, tree } = grown;
  const axis = tree.axis[node];
  const [x, y] = [0, 1].map(
    (way) => extent(rowsBelow(tree, node), (row) => plot.points[row][way]) as number[],
  );
  const reason = `This ${regionWord(grown)} is at depth ${tree.depth[node]}, and its parent was cut by ${plot.axes.labels[tree.axis[tree.parent[node]]]}`;
  return {
    prompt: `Which way is the shaded ${regionWord(grown)} cut?`,
    figure,
    choices: axisChoices(plot, (way) => [
      cutLine(grown, node, way, ([x, y][way][0] + [x, y][way][1]) / 2),
    ]),
    answer: String(axis),
    because: `${reason}, so it is cut by ${plot.axes.labels[axis]}.`,
    whyNot: () => ({
      text: `${reason}. The parent decides, not the cut that you made last.`,
      misconception: tree.axis[previous] === axis ? "axis-by-arrival" : undefined,
    }),
  };
}

function medianQuestion(grown: Grown, node: number, figure: Figure): Question {
  const { plot, tree } = grown;
  const axis = tree.axis[node];
  const feature = plot.axes.labels[axis];
  const rows = rowsBelow(tree, node);
  const [median] = rowsAt(tree, node);
  const value = (row: number): number => plot.points[row][axis];
  const sides = (row: number): string => {
    const below = rows.filter((other) => value(other) < value(row)).length;
    return `${capital(nameOf(plot, row))} leaves ${below} on the low side and ${rows.length - below - 1} on the high side.`;
  };
  const isTied = new Set(rows.map(value)).size < rows.length;
  const rule = `${rows.length % 2 ? "The median has as many on each side." : "Of two middle ones, take the higher."}${isTied ? " Among equal values, the cut goes through the earliest." : ""}`;
  return {
    prompt: `Cut these ${rows.length} by ${feature}. Who is the median?`,
    figure: { ...figure, examined: rows },
    choices: pointChoices(plot, rows).map((choice) => ({
      ...choice,
      preview: [cutLine(grown, node, axis, value(Number(choice.key)))],
    })),
    answer: String(median),
    because: `${sides(median)} ${rule}`,
    whyNot: (reply) => ({
      text: `${sides(Number(reply))} ${rule}`,
      marks: [{ ...cutLine(grown, node, axis, value(Number(reply))), role: "wrong" }],
    }),
  };
}

function midpointQuestion(grown: Grown, node: number, figure: Figure): Question {
  const axis = grown.tree.axis[node];
  const { min, max } = boxOf(grown, node);
  const feature = grown.plot.axes.labels[axis];
  const span = `In this box, ${feature} runs from ${exactly(min[axis])} to ${exactly(max[axis])}`;
  return {
    prompt: `${span}. At what ${feature} is it cut?`,
    figure,
    answer: grown.tree.cut[node],
    tolerance: (max[axis] - min[axis]) / 50,
    because: `${span}, and the middle of that is ${exactly(grown.tree.cut[node])}.`,
    whyNot: (reply) => ({
      text: "This style cuts halfway along the box, however many points that leaves on each side.",
      marks: [{ ...cutLine(grown, node, axis, Number(reply)), role: "wrong" }],
    }),
  };
}

function splitQuestions(grown: Grown): Question[] {
  const { tree } = grown;
  const splits = range(tree.length).filter((node) => !isLeaf(tree, node));
  return splits.flatMap((node, turn) => {
    const isDone = (other: number): boolean =>
      splits.slice(0, turn).includes(isLeaf(tree, other) ? tree.parent[other] : other);
    const figure = awaiting(grown, node, range(tree.length).filter(isDone));
    const where = (holdsPoints(grown) ? medianQuestion : midpointQuestion)(grown, node, figure);
    return turn ? [axisQuestion(grown, node, splits[turn - 1], figure), where] : [where];
  });
}

function arrivalQuestions(grown: Grown): Question[] {
  const { plot, tree } = grown;
  return plot.points.map((_, row) => {
    const figure = awaiting(
      grown,
      homeOf(tree, row),
      range(row).map((earlier) => homeOf(tree, earlier)),
    );
    return newCutQuestion(grown, row, { ...figure, absent: range(row + 1, plot.points.length) });
  });
}

export function placeCuts(plot: Plot, settings: IndexSettings): Quiz {
  const grown = grow(plot, settings);
  const inserts = holdsPoints(grown) && settings.build === "insert";
  const method = holdsPoints(grown)
    ? "Cut each cell through its median"
    : `Cut each box in the middle until no leaf holds more than ${settings.leafSize}`;
  return {
    type: "quiz",
    brief: `Build a k-d tree of ${counted(plot.points.length, plot.noun)}. ${inserts ? "They arrive one at a time, and each cuts the cell that it lands in" : method}.`,
    hints: [
      `The root cuts by ${plot.axes.labels[0]}, its children by ${plot.axes.labels[1]}, and so on down.`,
      inserts || !holdsPoints(grown)
        ? "Look at the dashed place in the tree: a cut runs across its parent's."
        : "Count only those in the shaded cell, from low to high. With an even number, take the higher of the middle two.",
    ],
    questions: inserts ? arrivalQuestions(grown) : splitQuestions(grown),
    ending: { plot, tree: grown.tree },
  };
}

export function placeTheCuts(dice: Dice, preset: Preset = "wikipedia"): Quiz {
  const settings = presetSettings(preset);
  return deal(() => {
    const quiz = placeCuts(flock(dice, 10), settings);
    return canName(quiz, "axis-by-arrival") && quiz;
  });
}
