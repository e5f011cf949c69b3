import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { teachersExercise } from "../../../web/elements/exercise/custom/exercise";
import { MISCONCEPTIONS } from "../../../web/elements/exercise/misconceptions";
import { mark } from "../../../web/elements/exercise/model/marking";
import { coded, make, SEEDS, solved } from "./learner";

// The learners here work from the picture alone, by rules of their own, and never see the answer.

const away = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const keyOf = (question, wanted) => question.choices?.find(wanted)?.key;
const pointOf = ({ plot, tree }, node) => plot.points[tree.rows[tree.offsets[node]]];

/** What a learner is told who tries this way of thinking first, wherever it gives a reply. */
function namedFor(quiz, think) {
  const { moves } = solved(quiz);
  return quiz.questions.flatMap((question, at) => {
    const reply = think(question, at, quiz);
    if (reply === undefined) return [];
    return mark(quiz, { moves: [...moves.slice(0, at), reply] }).misconceptions;
  });
}

/** The box that a question outlines, with the query and the radius that are drawn. */
function outlined({ figure: { tree, current, query, marks } }) {
  const [min, max] = [
    [-Infinity, -Infinity],
    [Infinity, Infinity],
  ];
  for (let node = current; node > 0; node = tree.parent[node]) {
    const parent = tree.parent[node];
    const [axis, cut] = [tree.axis[parent], tree.cut[parent]];
    if (tree.left[parent] === node) max[axis] = Math.min(max[axis], cut);
    else min[axis] = Math.max(min[axis], cut);
  }
  const parent = tree.parent[current];
  const gap = query[tree.axis[parent]] - tree.cut[parent];
  return {
    toCut: Math.max(0, tree.left[parent] === current ? gap : -gap),
    toCell: Math.hypot(...query.map((x, axis) => Math.max(min[axis] - x, 0, x - max[axis]))),
    radius: marks.find(({ role }) => role === "radius").shape.radii[0],
  };
}

const prunesBy = (bound) => (question) =>
  outlined(question)[bound] > outlined(question).radius ? "prune" : "visit";

function ownPath({ tree, query }) {
  const path = [];
  for (let node = 0; node >= 0; ) {
    path.push(node);
    node = query[tree.axis[node]] < tree.cut[node] ? tree.left[node] : tree.right[node];
  }
  return path;
}

function textbookOrder(figure, check) {
  const { tree, query } = figure;
  const order = [];
  let radius = Infinity;
  const measure = (node) => {
    order.push(String(node));
    radius = Math.min(radius, away(query, pointOf(figure, node)));
  };
  const visit = (node) => {
    if (node < 0) return;
    const gap = query[tree.axis[node]] - tree.cut[node];
    const [near, far] = gap < 0 ? [tree.left, tree.right] : [tree.right, tree.left];
    if (check === "descending") measure(node);
    visit(near[node]);
    if (check === "unwinding") measure(node);
    if (Math.abs(gap) <= radius) visit(far[node]);
  };
  visit(0);
  return [...order, "stop"];
}

describe("a learner who reasons rightly passes", () => {
  test.each([
    ["puffins", "toCell"],
    ["wikipedia", "toCut"],
    ["kelleher", "toCut"],
  ])("prune-or-visit, %s", (preset, bound) => {
    for (const seed of SEEDS) {
      const quiz = make("prune-or-visit", seed, preset);
      expect(mark(quiz, { moves: quiz.questions.map(prunesBy(bound)) }).passed).toBe(true);
    }
  });

  test.each([
    ["wikipedia", "descending"],
    ["kelleher", "unwinding"],
  ])("visiting-order, %s", (preset, check) => {
    for (const seed of SEEDS) {
      const quiz = make("visiting-order", seed, preset);
      const moves = textbookOrder(quiz.questions[0].figure, check);
      expect(mark(quiz, { moves }).passed).toBe(true);
    }
  });

  const { cases } = JSON.parse(readFileSync("tests/cases/textbook.json", "utf8"));
  test.each(["kelleher", "wikipedia", "algs4"])("the worked example of %s", (preset) => {
    const { points, queries } = cases.find(({ name }) => name.toLowerCase().includes(preset));
    for (const { query, examined } of queries) {
      const definition = { title: "T", task: "visiting-order", preset, points, query };
      const quiz = teachersExercise(definition).make(1);
      const moves = examined.map((row) => keyOf(quiz.questions[0], ({ point }) => point === row));
      expect(mark(quiz, { moves: [...moves, "stop"] }).passed).toBe(true);
    }
  });

  test("fool-the-defeatist: wherever the true nearest is outside the query's leaf", () => {
    for (const seed of SEEDS) {
      const task = make("fool-the-defeatist", seed);
      const { plot, tree } = task.show(task.start).figure;
      for (let at = 0; at < 100; at++) {
        const query = [(at % 10) + 0.4321, Math.floor(at / 10) + 0.5678];
        const leaf = ownPath({ tree, query }).at(-1);
        const seen = [...tree.rows.slice(tree.offsets[leaf], tree.offsets[leaf + 1])];
        const gaps = plot.points.map((point) => away(point, query));
        const isFooled = !seen.includes(gaps.indexOf(Math.min(...gaps)));
        expect(mark(task, { settings: { spot: query } }).passed).toBe(isFooled);
      }
    }
  });

  test("deepest-tree: from the highest down, where the solution goes from the lowest up", () => {
    for (const seed of SEEDS) {
      const task = make("deepest-tree", seed);
      const { points } = task.show(task.start).figure.plot;
      const waiting = [...points.keys()];
      const order = points.map((_, depth) =>
        waiting.sort((a, b) => points[a][depth % 2] - points[b][depth % 2]).pop(),
      );
      expect(order).not.toEqual(task.solution.order);
      expect(mark(task, { settings: { order } }).passed).toBe(true);
      for (const cheat of [[...points.keys()], order.with(1, order[0]), order.slice(1)]) {
        expect(mark(task, { settings: { order: cheat } }).passed).toBe(false);
      }
    }
  });

  test("code-search: checking a node on the way back up, with squared distances", () => {
    const code = `const square = (a, b) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;
      function nearest(root, query) {
        let [best, limit] = [null, Infinity];
        (function visit(node) {
          if (!node) return;
          const gap = query[node.axis] - node.point[node.axis];
          visit(gap < 0 ? node.left : node.right);
          if (square(query, node.point) < limit) [best, limit] = [node.point, square(query, node.point)];
          if (gap * gap <= limit) visit(gap < 0 ? node.right : node.left);
        })(root);
        return best;
      }`;
    for (const seed of SEEDS.slice(0, 4)) {
      const task = make("code-search", seed);
      expect(mark(task, coded(task, code)).passed).toBe(true);
    }
  });
});

const BELIEVERS = [
  ["own-leaf", "visiting-order", ({ figure }, at) => String(ownPath(figure)[at] ?? "stop")],
  ["cut-is-cell", "prune-or-visit", prunesBy("toCut")],
  [
    "cut-is-cell",
    "reach-the-box",
    (question, at) => {
      const [x, y] = question.figure.query;
      return at === 1 ? keyOf(question, ({ at }) => at[0] === x || at[1] === y) : undefined;
    },
  ],
  [
    "corner",
    "reach-the-box",
    (question) => {
      const { x, y } = question.figure.marks[0].shape;
      return keyOf(question, ({ at }) => x.includes(at[0]) && y.includes(at[1]));
    },
  ],
  [
    "child-order",
    "visiting-order",
    ({ figure: { tree, query, current } }) => {
      const children = [tree.left[current], tree.right[current]];
      if (!children.every((child) => child >= 0)) return undefined;
      return String(children[query[tree.axis[current]] < tree.cut[current] ? 1 : 0]);
    },
  ],
  [
    "squared",
    "reach-the-box",
    ({ figure: { query, marks } }, at) => {
      const { x, y } = marks[0].shape;
      const gap = ([low, high], value) => Math.max(low - value, 0, value - high);
      return at === 2 ? gap(x, query[0]) ** 2 + gap(y, query[1]) ** 2 : undefined;
    },
  ],
  [
    "axis-by-arrival",
    "route-an-insert",
    ({ prompt }) => {
      const arrival = prompt.match(/arrival number (\d+)/)?.[1];
      return arrival && String((arrival - 1) % 2);
    },
  ],
  [
    "axis-by-arrival",
    "place-the-cuts",
    ({ prompt }, at) => (prompt.startsWith("Which way") ? String(((at + 1) / 2) % 2) : undefined),
  ],
  ["insert-balances", "how-tall", () => "3"],
  [
    "bst-removal",
    "remove-a-puffin",
    ({ prompt, figure: { tree, current } }) => {
      if (!prompt.includes("fills the gap")) return undefined;
      let node = tree.right[current] < 0 ? tree.left[current] : tree.right[current];
      while (tree.right[current] >= 0 && tree.left[node] >= 0) node = tree.left[node];
      return String(tree.rows[tree.offsets[node]]);
    },
  ],
  ["always-log", "count-the-work", () => "0"],
  [
    "scale",
    "change-the-units",
    (_, __, { questions: [{ figure }] }) => {
      const gaps = figure.plot.points.map((point) => away(point, figure.query));
      return String(gaps.indexOf(Math.min(...gaps)));
    },
  ],
  ["two-ks", "two-kinds-of-k", (question) => keyOf(question, ({ label }) => /-d tree/.test(label))],
];

describe("a learner who holds a misconception is told which", () => {
  test("every misconception has a believer", () => {
    expect(new Set(BELIEVERS.map(([id]) => id))).toEqual(new Set(Object.keys(MISCONCEPTIONS)));
  });

  test.each(BELIEVERS)("%s, in %s", (misconception, name, think) => {
    for (const seed of SEEDS) expect(namedFor(make(name, seed), think)).toContain(misconception);
  });
});

const CORNER =
  "return Math.hypot(...[0, 1].map((i) => Math.min(Math.abs(query[i] - min[i]), Math.abs(query[i] - max[i]))));";

test.each([
  ["code-distance-to-box", "return Math.hypot(dx, dy);", CORNER, /nearest corner/, "corner"],
  ["code-distance-to-box", "Math.hypot(dx, dy)", "dx * dx + dy * dy", /square of/, "squared"],
  ["code-distance-to-box", "Math.hypot", "Math.max", /one axis/, "cut-is-cell"],
  ["code-distance-to-box", "Math.hypot(dx, dy)", "dx + dy", /Manhattan/],
  ["code-distance-to-box", "return ", "", /returned undefined/],
  ["code-distance-to-box", "(dx, dy)", "(dx, dz)", /threw ReferenceError: dz/],
  ["code-prune-test", "radius * radius", "radius", /squared distance with a plain/, "squared"],
  ["code-prune-test", "bound >", "bound >=", /just touches/],
  ["code-brute-force", "return best", "return radius", /return the position/],
  ["code-cosine", "1 - cosine", "cosine", /similarity/],
  ["code-search", "Math.abs(gap) <= distance(query, best)", "false", /never backs up/, "own-leaf"],
  ["code-search", "Math.abs(gap) <= distance(query, best)", "true", /never prunes/],
  ["code-search", "Math.abs(gap) <=", "gap * gap <=", /both squared/, "squared"],
  [
    "code-search",
    /best = nearest\(near.*\n.*/,
    `for (const child of [left, right]) {
      if (child === near || Math.abs(gap) <= distance(query, best)) best = nearest(child, query, best);
    }`,
    /far side of a cut first/,
    "child-order",
  ],
])("%s with %s changed to %s is diagnosed", (name, from, to, words, misconception?) => {
  for (const seed of SEEDS.slice(0, SEEDS.length / 3)) {
    const task = make(name, seed);
    const { passed, feedback } = mark(task, coded(task, task.solution.replace(from, to)));
    expect(passed).toBe(false);
    expect(feedback.text).toMatch(words);
    expect(feedback.misconception).toBe(misconception);
  }
});
