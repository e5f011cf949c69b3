import { beforeEach, describe, expect, test } from "vitest";
import { builtInExercise } from "../../../web/elements/exercise/built-in";
import { clearProgress, readProgress } from "../../../web/elements/exercise/progress";
import { hasOneSolution } from "../../../web/elements/exercise/puzzles";
import { Session } from "../../../web/elements/exercise/session";
import { statusOf } from "../../../web/elements/exercise/status";
import { PINNED, pinOf } from "../../fixtures/exercises/pins";
import { begin, fail, pass } from "./attempts";
import { useStorage } from "./storage";

let scores = [];
beforeEach(() => {
  useStorage();
  scores = [];
});

const open = (name, options = {}) =>
  new Session(PINNED[name], { ...options, onScore: (score) => scores.push(score) });
const status = (session) => statusOf(session.exercise, session.record).text;

function expectNoMarks(session) {
  pass(session);
  expect(scores.at(-1)).toMatchObject({ score: 0, passed: false });
  expect(readProgress().get(session.exercise.name)).toMatchObject({ score: 0, passed: false });
}

describe("a puzzle whose solution has been seen earns nothing", () => {
  test.each(Object.keys(PINNED))("%s, with a fixed seed, after Retry and a reload", (name) => {
    const session = open(name, { seed: 5 });
    session.seeSolution();
    session.retry();
    expectNoMarks(session);
    session.retry();
    expectNoMarks(open(name, { seed: 5 }));
    expect(scores.at(-1)).toMatchObject({ tries: 0, solutionsSeen: 1 });
  });

  test.each([
    "code-cosine",
    "own a fixed query",
    "own place-the-cuts",
    "own how-tall",
    "own deepest-tree",
    "own choose-k",
  ])("%s, under any other seed", (name) => {
    const session = open(name);
    expect(session.hasAnotherPuzzle).toBe(false);
    session.seeSolution();
    session.retry();
    expectNoMarks(session);
    expectNoMarks(open(name, { seed: 0 }));
  });

  test("in a tab that was already open", () => {
    const [first, second] = [1, 2].map(() => open("choose-k", { seed: 5 }));
    first.seeSolution();
    expectNoMarks(second);
  });

  test("after a visit to another seed", () => {
    open("how-tall", { seed: 5 }).seeSolution();
    open("how-tall", { seed: 6 }).takeHint();
    expectNoMarks(open("how-tall", { seed: 5 }));
  });

  test.each([
    ["route-an-insert", "puffins", "algs4"],
    ["how-tall", undefined, "moore"],
  ])("%s, under a preset that changes nothing", (name, first, second) => {
    open(name, { seed: 5, preset: first }).seeSolution();
    expectNoMarks(open(name, { seed: 5, preset: second }));
  });

  test("after Retry in release 0.1, which did not note the puzzle", () => {
    const current = { seed: 9, answer: {}, hints: 0, solutionSeen: false };
    const record = { tries: 2, hints: 0, solutionsSeen: 1, misconceptions: [], current };
    const records = ["code-cosine", "how-tall"].map((name) => ({ name, ...record }));
    useStorage({ "puffin-trees:exercises-v1": JSON.stringify(records) });
    expectNoMarks(open("code-cosine"));
    expect(open("how-tall").isPractice).toBe(false);
  });
});

test.each(["how-tall", "choose-k", "own find-the-nearest", "own remove-a-point"])(
  "%s is marked again on another puzzle",
  (name) => {
    const session = open(name);
    session.seeSolution();
    session.retry();
    pass(session);
    expect(scores.at(-1)).toMatchObject({ score: 1, passed: true, tries: 1, solutionsSeen: 1 });
  },
);

test("a pass stands after its solution is seen, and after a later failure", () => {
  const session = open("code-cosine");
  pass(session);
  fail(session);
  session.seeSolution();
  fail(session);
  expect(status(session)).toBe("passed");
});

test("the teachers' tasks that are taken to ignore their seed do so", () => {
  const fixed = Object.values(PINNED).filter((each) => each.definition && hasOneSolution(each));
  expect(fixed).toHaveLength(6);
  for (const { make } of fixed) expect(pinOf(make(1))).toBe(pinOf(make(99)));
});

describe("tries are marked attempts", () => {
  test.each(["code-cosine", "deepest-tree"])("15 failures and a pass at %s are 16", (name) => {
    const session = open(name);
    for (let run = 0; run < 15; run++) fail(session);
    pass(session);
    expect(scores.map(({ tries }) => tries)).toEqual(Array.from({ length: 16 }, (_, at) => at + 1));
  });

  test("Retry with no answer is none", () => {
    const session = open("how-tall");
    session.takeHint();
    for (let press = 0; press < 4; press++) session.retry();
    expect(session.record.tries).toBe(0);
  });

  test("a go at a quiz is one, finished or not, however often it is undone", () => {
    const session = open("prune-or-visit", { seed: 7 });
    begin(session);
    session.undo();
    begin(session);
    session.retry();
    pass(session);
    expect(scores).toMatchObject([{ tries: 2 }]);
  });
});

test("unchecked and unfinished work is not called wrong", () => {
  const quiz = open("prune-or-visit", { seed: 7 });
  begin(quiz);
  expect(status(quiz)).toBe(`1 of ${quiz.task.questions.length} answered`);
  quiz.retry();
  fail(quiz);
  expect(status(quiz)).toBe("not passed");

  for (const session of [open("deepest-tree"), open("code-cosine")]) {
    begin(session);
    expect(status(session)).toBe("not checked");
    fail(session);
    expect(status(session)).toBe("not passed");
    begin(session);
    expect(status(session)).toBe("latest answer not checked");
  }
});

describe("nothing is lost", () => {
  test("code outlives Retry, a reload, another seed and a stale tab", () => {
    const [session, stale] = [open("code-cosine"), open("code-cosine", { seed: 3 })];
    session.write("mine");
    session.retry();
    stale.takeHint();
    expect(stale.refresh()).toBe(true);
    for (const each of [session, stale, open("code-cosine"), open("code-cosine", { seed: 4 })]) {
      expect(each.attempt.answer.code).toBe("mine");
    }
  });

  test("Undo takes back Retry, even two", () => {
    const session = open("prune-or-visit");
    begin(session);
    const { attempt } = session;
    session.retry();
    session.retry();
    session.undo();
    expect(open("prune-or-visit").attempt).toEqual(attempt);
  });

  test("two pages with different seeds each keep their answer", () => {
    const sessions = [1, 2].map((seed) => open("prune-or-visit", { seed }));
    sessions.forEach(begin);
    for (const { attempt } of sessions) {
      expect(open("prune-or-visit", { seed: attempt.seed }).attempt).toEqual(attempt);
    }
  });

  test("a damaged record costs no other", () => {
    const store = useStorage();
    pass(open("how-tall"));
    const [[key, text]] = store;
    store.set(key, JSON.stringify([{ name: "choose-k" }, null, ...JSON.parse(text)]));
    expect([...readProgress().keys()]).toEqual(["how-tall"]);
  });
});

test("clearing progress also clears an exercise that is open", () => {
  const session = open("code-cosine");
  session.write("mine");
  clearProgress();
  expect(session.refresh()).toBe(true);
  expect(session.attempt.answer).toEqual({});
});

test("an attempt keeps its revision until Retry, and a later release's is refused", () => {
  const original = builtInExercise("how-tall");
  const make = (seed, preset, revision) => original.make(seed + revision - 1, preset, 1);
  const [before, after] = [1, 2].map((revision) => ({ ...original, revision, make }));
  new Session(before, { seed: 5 }).takeHint();
  const session = new Session(after, { seed: 5 });
  expect(pinOf(session.task)).toBe(pinOf(original.make(5, undefined, 1)));
  session.retry();
  expect(pinOf(session.task)).toBe(pinOf(original.make(6, undefined, 1)));
  expect(() => original.make(5, undefined, 99)).toThrow(/Revision 99.*newer/);
});
