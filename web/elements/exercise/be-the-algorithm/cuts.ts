import { extent, range } from "d3-array";
import { homeOf, isLeaf, rowsAt, rowsBelow } from "../../../indexes/tree/tree";
import type { IndexSettings } from "../../../scene/schema";
import { type Dice, deal } from "../model/dice";
import { nameOf, type Plot, type TaskFigure } from "../model/figure";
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
function awaiting({ plot, tree }: Grown, node: number, built: number[]): TaskFigure {
  const parent = tree.parent[node];
  const slots: TaskFigure["slots"] =
    parent < 0 ? [] : [{ key: -1, parent, side: tree.left[parent] === node ? "left" : "right" }];
  return { plot, tree, built, slots, marks: [{ cell: node, role: "current" }] };
}

function axisQuestion(grown: Grown, node: number, previous: number, figure: TaskFigure): Question {
  const { plot, tree } = grown;
  const axis = tree.axis[node];
  const [x, y] = [0, 1].map(
    (way) => extent(rowsBelow(tree, node), (row) => plot.points[row][way]) as number[],
  );
  const { labels } = plot.axes;
  const [region, above] = [regionWord(grown), tree.axis[tree.parent[node]]];
  const isFlat = [x, y].map(([low, high]) => !holdsPoints(grown) && low === high);
  const reason = isFlat[1 - axis]
    ? `Everyone in this box has the same ${labels[1 - axis]}`
    : above === axis
      ? `This ${region} is at depth ${tree.depth[node]}, where the root is at 0, and the axes take turns by depth`
      : `This ${region}'s parent was cut by ${labels[above]}`;
  return {
    prompt: `Which way is the outlined ${region} cut?`,
    figure,
    choices: axisChoices(plot, (way) => [
      cutLine(grown, node, way, ([x, y][way][0] + [x, y][way][1]) / 2),
    ]),
    answer: String(axis),
    alsoRight: isFlat[axis] ? [String(1 - axis)] : [],
    because: `${reason}, so it is cut by ${labels[axis]}.`,
    whyNot: () => ({
      text: `${reason}. The cut that you made last has no say.`,
      misconception: tree.axis[previous] === axis ? "axis-by-arrival" : undefined,
    }),
  };
}

function medianQuestion(grown: Grown, node: number, figure: TaskFigure): Question {
  const { plot, tree } = grown;
  const axis = tree.axis[node];
  const feature = plot.axes.labels[axis];
  const rows = rowsBelow(tree, node);
  const [median] = rowsAt(tree, node);
  const value = (row: number): number => plot.points[row][axis];
  const sides = (row: number): string => {
    const below = rows.filter((other) => value(other) < value(row)).length;
    return `A cut through ${nameOf(plot, row)} leaves ${below} on the low side and ${rows.length - below - 1} on the high side.`;
  };
  // Only the first revision refuses a tie.
  const fault = (row: number): string =>
    value(row) === value(median)
      ? "ties with another, and the earlier one is taken"
      : `is too ${value(row) < value(median) ? "low" : "high"}`;
  const place = `Counting from the lowest ${feature}, the median is number ${Math.floor(rows.length / 2) + 1} of the ${rows.length}.`;
  const equal =
    new Set(rows.map(value)).size < rows.length ? " Equal values go on the high side." : "";
  return {
    prompt: `Cut these ${rows.length} by ${feature}. Who is the median?${rows.length % 2 ? "" : " Of the two in the middle, take the higher."}`,
    figure: { ...figure, examined: rows },
    choices: pointChoices(plot, rows).map((choice) => ({
      ...choice,
      preview: [cutLine(grown, node, axis, value(Number(choice.key)))],
    })),
    answer: String(median),
    alsoRight: rows.filter((row) => row !== median && value(row) === value(median)).map(String),
    because: `${place} ${sides(median)}${equal}`,
    whyNot: (reply) => ({
      text: `${capital(nameOf(plot, Number(reply)))} ${fault(Number(reply))}. ${sides(Number(reply))} ${place}`,
      marks: [{ ...cutLine(grown, node, axis, value(Number(reply))), role: "wrong" }],
    }),
  };
}

function midpointQuestion(grown: Grown, node: number, figure: TaskFigure): Question {
  const axis = grown.tree.axis[node];
  const { min, max } = boxOf(grown, node);
  const feature = grown.plot.axes.labels[axis];
  const span = `In the outlined box, ${feature} runs from ${exactly(min[axis])} to ${exactly(max[axis])}`;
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

/** `cutThrough` gives the quiz whose first cuts go through these rows. */
function splitQuestions(grown: Grown, cutThrough: (rows: number[]) => Quiz): Question[] {
  const { tree } = grown;
  const splits = range(tree.length).filter((node) => !isLeaf(tree, node));
  return splits.flatMap((node, turn) => {
    const isDone = (other: number): boolean =>
      splits.slice(0, turn).includes(isLeaf(tree, other) ? tree.parent[other] : other);
    const figure = awaiting(grown, node, range(tree.length).filter(isDone));
    const earlier = (): number[] => splits.slice(0, turn).map((split) => rowsAt(tree, split)[0]);
    const where: Question = holdsPoints(grown)
      ? {
          ...medianQuestion(grown, node, figure),
          ifTied: (reply) => cutThrough([...earlier(), Number(reply)]),
        }
      : midpointQuestion(grown, node, figure);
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

/** Among equal values the tree cuts through the earliest, so the `favoured` rows are given to it first. */
export function placeCuts(plot: Plot, settings: IndexSettings, favoured: number[] = []): Quiz {
  const order = [...new Set([...favoured, ...plot.points.keys()])];
  const grown = grow(plot, settings, order);
  const [first, second] = plot.axes.labels;
  const inserts = holdsPoints(grown) && settings.build === "insert";
  const method = holdsPoints(grown)
    ? "Cut each cell through its median, which is the higher of the middle two where there are two"
    : `Cut each box in the middle until no leaf holds more than ${settings.leafSize}`;
  return {
    type: "quiz",
    brief: `Build a k-d tree of ${counted(plot.points.length, plot.noun)}. ${inserts ? "They arrive one at a time, and each cuts the cell that it lands in" : method}. ${grown.tree.axis[0] === 1 ? `They all have the same ${first}, so the root cuts by ${second}` : `The root cuts by ${first}`}.`,
    hints: [
      `The levels take turns: ${first}, ${second}, ${first}, and so on down.${holdsPoints(grown) ? "" : " A box with no width along that axis is cut along the other."}`,
      inserts || !holdsPoints(grown)
        ? "The dashed place in the tree shows which level you are on."
        : "Count only those in the outlined cell, from low to high. With an even number, take the higher of the middle two.",
    ],
    questions: inserts
      ? arrivalQuestions(grown)
      : splitQuestions(grown, (rows) => placeCuts(plot, settings, rows)),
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
