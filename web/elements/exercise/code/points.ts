import { range, sum } from "d3-array";
import { distance } from "puffin-trees";
import { type Dice, deal } from "../model/dice";
import { circle, line, spotOf } from "../model/figure";
import { anywhere, dots } from "../model/plots";
import type { CodingTask } from "../model/task";
import { nearest, neighborMarks } from "../model/trees";
import { formulaTask } from "./coding";

export function codeBruteForce(dice: Dice): CodingTask {
  type ScanCase = [points: number[][], query: number[]];
  const scanCase = (count: number): ScanCase =>
    deal(() => {
      const [query, ...points] = range(count + 1).map(() => anywhere(dice, count < 6 ? 0 : 1));
      const [first, second] = nearest(points, query, 2);
      const isApart = new Set([query, ...points].map(String)).size > count;
      return isApart && (!second || second.distance > first.distance + 0.01) && [points, query];
    });
  const position = (points: number[][], query: number[], metric?: "manhattan"): number =>
    nearest(points, query, 1, { metric })[0].id;
  return formulaTask<ScanCase>({
    brief:
      "Return the position in the list of the point nearest to the query, by Euclidean distance. There is always at least one point, and never a tie.",
    hints: [
      "Go through the points, remembering the smallest distance so far and where you saw it.",
      "Start the smallest distance at Infinity. Math.hypot(dx, dy) is the length of a step.",
    ],
    functionName: "nearest",
    head: "// points: a list of [x, y]. query: one [x, y].\nfunction nearest(points, query) {",
    stub: "return 0;",
    parts: [
      [
        "Keep the best so far. Until something is measured, anything beats it.",
        "let best = -1;\nlet radius = Infinity;",
      ],
      [
        "Measure every point, and take each one that is nearer.",
        "points.forEach(([x, y], i) => {\n  const distance = Math.hypot(x - query[0], y - query[1]);\n  if (distance < radius) [best, radius] = [i, distance];\n});",
      ],
      [
        "Only after the last point can we be sure. That is why brute force costs N distances.",
        "return best;",
      ],
    ],
    inputs: range(60).map((at) => scanCase(1 + Math.floor(at / 5))),
    example: scanCase(6),
    answer: (points, query) => position(points, query),
    figure(points, query) {
      const plot = { ...dots(points), names: points.map((_, row) => String(row)) };
      const best = nearest(points, query);
      return {
        plot,
        query: spotOf(query),
        marks: [circle(query, best[0].distance), ...neighborMarks(plot, query, best)],
      };
    },
    mistakes: [
      {
        text: "the position of the farthest point.",
        answer: (points, query) => nearest(points, query, Infinity)[points.length - 1].id,
      },
      {
        text: "the nearest by Manhattan distance, which adds the two gaps.",
        answer: (points, query) => position(points, query, "manhattan"),
      },
      {
        text: "the distance to the nearest point: return the position.",
        answer: (points, query) => nearest(points, query)[0].distance,
      },
    ],
  });
}

export function codeCosine(dice: Dice): CodingTask {
  type Pair = [a: number[], b: number[]];
  const counts = (words: number): number[] =>
    deal(() => {
      const row = range(words).map(() => dice.whole(0, 9));
      return sum(row) > 0 && row;
    });
  const cosine = (...[a, b]: Pair): number => distance(a, b, { metric: "cosine" });
  return formulaTask<Pair>({
    brief:
      "Two articles are lists of word counts, of the same length and never all zero. Return their cosine distance: 1 minus the cosine of the angle between them.",
    hints: [
      "The cosine is the dot product, divided by both lengths.",
      "The dot product is the sum of a[i] * b[i]. Math.hypot(...a) is the length of a.",
    ],
    functionName: "cosineDistance",
    head: "// a[i] and b[i] count the same word.\nfunction cosineDistance(a, b) {",
    stub: "return 0;",
    parts: [
      [
        "The dot product is large when both articles use the same words.",
        "const dot = a.reduce((sum, count, i) => sum + count * b[i], 0);",
      ],
      [
        "Dividing by both lengths takes away the advantage of being long.",
        "const cosine = dot / (Math.hypot(...a) * Math.hypot(...b));",
      ],
      [
        "A cosine of 1 means the same direction, which should be a distance of 0.",
        "return 1 - cosine;",
      ],
    ],
    inputs: range(50).map((at) => [
      counts(2 + Math.floor(at / 10)),
      counts(2 + Math.floor(at / 10)),
    ]),
    example: [
      [8, 3],
      [2, 5],
    ],
    answer: cosine,
    figure: (a, b) =>
      a.length > 2
        ? {
            table: {
              title: "Word counts",
              head: ["", ...a.map((_, word) => `word ${word}`)],
              rows: [
                ["a", ...a],
                ["b", ...b],
              ],
            },
          }
        : {
            plot: { ...dots([a, b], { labels: ["word 0", "word 1"] }), names: ["a", "b"] },
            marks: [line([0, 0], a, "measure"), line([0, 0], b, "measure")],
          },
    mistakes: [
      {
        text: "the cosine itself, a similarity. Take it from 1.",
        answer: (a, b) => 1 - cosine(a, b),
      },
      {
        text: "1 minus the dot product, which must first be divided by both lengths.",
        answer: (a, b) => 1 - sum(a, (count, word) => count * b[word]),
      },
      {
        text: "the Euclidean distance, which grows with length.",
        answer: (a, b) => distance(a, b),
      },
    ],
  });
}
