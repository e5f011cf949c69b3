import { range } from "d3-array";
import { distance, distanceToBox } from "puffin-trees";
import type { Dice } from "../model/dice";
import {
  box,
  circle,
  cornersOf,
  line,
  nearestSpot,
  spotOf,
  type TaskFigure,
  withMarks,
} from "../model/figure";
import { dots } from "../model/plots";
import type { CodingTask } from "../model/task";
import { about } from "../model/words";
import { formulaTask } from "./coding";

type BoxCase = [query: number[], min: number[], max: number[]];

/** The query before, within and beyond the box on each axis: in whole numbers first, then not. */
function boxCases(dice: Dice): BoxCase[] {
  return [0, 0, 1, 1, 1, 1].flatMap((decimals) =>
    dice.order(9).map((zone): BoxCase => {
      const min = range(2).map(() => dice.between(3, 4, decimals));
      const max = range(2).map(() => dice.between(6, 7, decimals));
      const query = [zone % 3, Math.floor(zone / 3)].map((side, axis) => {
        const [low, high] = [
          [0.6, min[axis] - 0.6],
          [min[axis] + 0.6, max[axis] - 0.6],
          [max[axis] + 0.6, 9.4],
        ][side];
        return dice.between(low, high, decimals);
      });
      return [query, min, max];
    }),
  );
}

function boxFigure(...[query, min, max]: BoxCase): TaskFigure {
  const away = line(
    query,
    nearestSpot(query, { min, max }),
    "measure",
    about(distanceToBox(query, min, max)),
  );
  return { plot: dots([]), query: spotOf(query), marks: [box({ min, max }, "lit"), away] };
}

function toCorner(...[query, min, max]: BoxCase): number {
  return Math.min(...cornersOf({ min, max }).map((corner) => distance(query, corner)));
}

export function codeDistanceToBox(dice: Dice): CodingTask {
  const cutAlone = {
    text: "the gap along one axis alone.",
    misconception: "cut-is-cell",
  } as const;
  return formulaTask<BoxCase>({
    brief: "Return the Euclidean distance from the query to the nearest spot of a box.",
    hints: [
      "Take one axis at a time. How far is the query outside the range from min to max? Inside it, the gap is 0.",
      "Math.max(min[0] - query[0], 0, query[0] - max[0]) is the gap along x. Math.hypot combines two gaps.",
    ],
    functionName: "distanceToBox",
    head: "// Each argument is [x, y].\n// The box runs from min to max.\nfunction distanceToBox(query, min, max) {",
    stub: "return 0;",
    parts: [
      [
        "Along x the query is before the box, beyond it, or within it. At most one of the two differences is positive.",
        "const dx = Math.max(min[0] - query[0], 0, query[0] - max[0]);",
      ],
      ["The same goes for y.", "const dy = Math.max(min[1] - query[1], 0, query[1] - max[1]);"],
      [
        "Pythagoras does the rest. Two gaps reach a corner, one reaches a side, and none means inside.",
        "return Math.hypot(dx, dy);",
      ],
    ],
    inputs: boxCases(dice),
    example: [
      [1, 2],
      [4, 6],
      [8, 9],
    ],
    answer: (query, min, max) => distanceToBox(query, min, max),
    figure: boxFigure,
    mistakes: [
      {
        text: "the distance to the nearest corner.",
        misconception: "corner",
        answer: toCorner,
      },
      {
        text: "the square of the distance.",
        misconception: "squared",
        answer: (...args) => distanceToBox(...args) ** 2,
      },
      { ...cutAlone, answer: (...args) => distanceToBox(...args, { metric: "chebyshev" }) },
      {
        text: "the sum of the two gaps, which is the Manhattan distance.",
        answer: (...args) => distanceToBox(...args, { metric: "manhattan" }),
      },
    ],
  });
}

export function codePruneTest(dice: Dice): CodingTask {
  type PruneCase = [...BoxCase, radius: number];
  const inputs = boxCases(dice).map(([query, min, max], at): PruneCase => {
    const away = distanceToBox(query, min, max);
    const isTie = at < 18 && Number.isInteger(away) && away > 0 && at % 2 === 0;
    const radius = Math.max(
      0.15,
      Math.round(10 * away * dice.pick([0.6, 0.85, 1.15, 1.5])) / 10 + 0.05,
    );
    return [query, min, max, isTie ? away : Number(radius.toFixed(2))];
  });
  const height = dice.whole(4, 6);
  inputs.splice(
    18,
    0,
    [[1, height], [3, 3], [7, 7], 2],
    [[2.4, height], [3, 3], [7, 7], 0.5],
    [[1, 1], [3, 3], [7, 7], 2.5],
  );
  const prunesBy =
    (bound: (...args: BoxCase) => number) =>
    (...[query, min, max, radius]: PruneCase): boolean =>
      bound(query, min, max) > radius;
  return formulaTask<PruneCase>({
    brief:
      "Return true if the search may skip the box. A point exactly on the circle could still tie with the best, so it must be looked at.",
    hints: [
      "Prune when even the nearest spot of the box is farther than the radius.",
      "The helper returns a squared distance, and the radius is a plain one. Make them alike before you compare.",
    ],
    functionName: "canPrune",
    head: [
      "function squaredDistanceToBox(query, min, max) {",
      "  const gap = (i) =>",
      "    Math.max(min[i] - query[i], 0, query[i] - max[i]);",
      "  return gap(0) ** 2 + gap(1) ** 2;",
      "}",
      "",
      "// radius: the distance to the best so far.",
      "function canPrune(query, min, max, radius) {",
    ].join("\n"),
    stub: "return false;",
    parts: [
      [
        "No point in the box can be nearer than the box itself. The helper gives that bound, squared.",
        "const bound = squaredDistanceToBox(query, min, max);",
      ],
      [
        "Square the radius to match, which is cheaper than a square root. Only strictly farther is safe to skip.",
        "return bound > radius * radius;",
      ],
    ],
    inputs,
    example: [[2, 3], [5, 5], [9, 8], 2.5],
    answer: prunesBy(distanceToBox),
    figure: (query, min, max, radius) =>
      withMarks(boxFigure(query, min, max), circle(query, radius)),
    mistakes: [
      {
        text: "for a box that the circle just touches.",
        answer: (query, min, max, radius) => distanceToBox(query, min, max) >= radius,
      },
      {
        text: "what comes of comparing a squared distance with a plain radius.",
        misconception: "squared",
        answer: prunesBy((...args) => distanceToBox(...args) ** 2),
      },
      {
        text: "what comes of measuring to the nearest corner.",
        misconception: "corner",
        answer: prunesBy(toCorner),
      },
    ],
  });
}
