import { randomLcg } from "d3-random";
import { describe, expect, test } from "vitest";
import { catalogue } from "../../../web/elements/exercise/catalogue";
import { teachersExercise } from "../../../web/elements/exercise/custom/exercise";
import { mark, markQuiz } from "../../../web/elements/exercise/model/marking";
import { make } from "./learner";
import { meet } from "./shown/challenges";
import { unusedClaims } from "./shown/claims";
import { write } from "./shown/programs";
import { take } from "./shown/quizzes";

// The learners in shown/ are given only what is on the page, and never a task's own solution.

const COUNT = Number(process.env.EXERCISE_SEEDS ?? 200);
const SEEDS = [352_799, 677_867, ...Array(COUNT - 2).keys()];
const PRESETS = ["puffins", "kelleher", "wikipedia", "moore"];

function forEach(items, check) {
  for (const [turn, item] of items.entries()) {
    try {
      check(item, turn);
    } catch (error) {
      error.message = `With ${JSON.stringify(item)}: ${error.message}`;
      throw error;
    }
  }
}

describe("the page is enough to pass, and all that it says is true", () => {
  test.each(catalogue.map(({ name }) => name))("%s", (name) => {
    forEach(SEEDS, (seed, turn) => {
      // A quiz on a tree follows each textbook in turn, on every other seed.
      const hasPreset =
        turn % 2 === 1 && catalogue.find((entry) => entry.name === name).kind === "be";
      const task = make(name, seed, hasPreset ? PRESETS[(turn >> 1) % 4] : undefined);
      if (task.type === "quiz") take(task, turn);
      else (task.type === "code" ? write : meet)(name, task, turn);
    });
  });

  test("every claim that is checked has been made", () => {
    expect(unusedClaims()).toEqual([]);
  });
});

/** A few points on a small grid, where ties of every kind abound. Tenths add rounding errors. */
function crowded(seed) {
  const next = randomLcg((seed + 1) / (COUNT + 2));
  const step = () => Math.floor(5 * next()) / (seed % 3 ? 1 : 10);
  const points = Array.from({ length: 5 + (seed % 5) }, () => [step(), step()]);
  const names = points.map((_, row) => `P${row}`);
  const labels = points.map(() => "abc"[Math.floor(3 * next())]);
  return {
    points,
    names,
    labels,
    query: [step(), step()],
    k: 1 + (seed % 4),
    preset: PRESETS[(seed >> 2) % 4],
  };
}

const own = (fields) => teachersExercise({ title: "Ties", ...fields });

describe("on a teacher's points, any tied answer is right and is said to be", () => {
  test.each([
    ["find-the-nearest", "labels", "query", "k"],
    ["call-the-vote", "labels", "query"],
    ["place-the-cuts", "preset"],
    ["route-an-insert", "preset"],
    ["remove-a-point", "preset"],
    ["prune-or-visit", "preset", "query", "k"],
    ["visiting-order", "preset", "query", "k"],
    ["count-the-distances", "preset", "query", "k"],
    ["how-tall"],
  ])("%s", (task, ...fields) => {
    let ties = 0;
    forEach([...Array(COUNT).keys()], (seed) => {
      const given = crowded(seed);
      const wanted = ["points", "names", ...fields].map((field) => [field, given[field]]);
      const alpha =
        fields.includes("k") && fields.includes("preset") && seed % 7 === 0 ? { alpha: 2 } : {};
      const exercise = own({ task, ...Object.fromEntries(wanted), ...alpha });
      try {
        ties += take(exercise.make(seed), seed);
      } catch (error) {
        if (!/nothing to prune or visit/.test(error.message)) throw error;
      }
    });
    expect(ties).toBeGreaterThan(COUNT / 20);
  });

  test("deepest-tree", () => {
    forEach([...Array(COUNT).keys()], (seed) =>
      meet(
        "deepest-tree",
        own({ task: "deepest-tree", points: crowded(seed).points }).make(seed),
        seed,
      ),
    );
  });

  test("outvote-the-nearest, where the vote is level", () => {
    const points = [
      [0, 0],
      [2, 0],
      [0, 2],
      [2, 2],
      [9, 0],
      [8, 2],
      [9, 3],
      [8, 4],
    ];
    const labels = [..."aabbabbb"];
    const task = own({ task: "outvote-the-nearest", points, labels, k: 4 }).make(1);
    const { passed, feedback } = mark(task, { settings: { spot: [0.2, 0.3] } });
    expect([passed, feedback.text]).toEqual([true, expect.stringContaining("There is a tie")]);
    expect(mark(task, { settings: task.start }).passed).toBe(false);
  });

  describe("with two points equally near", () => {
    const pair = own({
      task: "find-the-nearest",
      points: [
        [1, 2],
        [3, 2],
      ],
      query: [2, 2],
      k: 2,
    });

    test("the one that is picked is the one that is spoken of, and cannot be picked again", () => {
      expect(markQuiz(pair.make(1), ["1"]).feedback.text).toMatch(/^\(3, 2\) is 1 away.*a tie/);
      expect(mark(pair.make(1), { moves: ["1", "0"] }).passed).toBe(true);
      expect(mark(pair.make(1), { moves: ["1", "1"] }).passed).toBe(false);
    });

    test("a pass of the first revision stays a pass", () => {
      expect(mark(pair.make(1, undefined, 1), { moves: ["1", "1"] }).passed).toBe(true);
    });
  });
});

describe("a search that crosses a cut with nothing to decide says why", () => {
  const points = [
    [4, 5],
    [5, 9],
    [6, 5],
  ];
  test.each([
    [{ query: [5, 5] }, "it is no distance from the query"],
    [{ query: [3, 5], k: 3 }, "fewer than 3 have been measured"],
  ])("%j", (fields, why) => {
    const { questions } = own({ task: "visiting-order", points, ...fields }).make(1);
    expect(questions[1].because).toContain("Going on down");
    expect(questions[2].because).toContain(why);
    expect(questions[2].because).not.toContain("Going on down");
  });
});

test("points in one place have buttons that can be told apart", () => {
  const points = [
    [5, 4],
    [1, 1],
    [5, 4],
  ];
  const [{ choices }] = own({ task: "find-the-nearest", points, query: [2, 2], k: 1 }).make(
    1,
  ).questions;
  expect(choices.map(({ label }) => label)).toEqual(["(5, 4) no. 1", "(1, 1)", "(5, 4) no. 3"]);
});

test("both circles are in view while the reason that names them is shown", () => {
  const { because, reveal } = make("what-alpha-promises", 1).questions[1];
  expect(because).toContain("the two circles");
  for (const { marks } of reveal)
    expect(marks.map(({ role }) => role)).toEqual(expect.arrayContaining(["radius", "reach"]));
});

test.each([
  [0, false],
  [1, true],
])("alpha gets the credit for a prune only if an exact search must go in, at y = %d", (y, is) => {
  const points = [
    [-3, 0],
    [2, 0],
    [4, 0],
  ];
  const fields = { task: "prune-or-visit", preset: "wikipedia", points, query: [0, y], alpha: 2 };
  const { feedback } = markQuiz(own(fields).make(1), ["visit"]);
  expect([feedback.right, feedback.text.includes("An exact search would go in")]).toEqual([
    false,
    is,
  ]);
});
