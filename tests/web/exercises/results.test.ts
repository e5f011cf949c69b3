import { readFileSync } from "node:fs";
import { csvParse } from "d3-dsv";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import {
  exportResults,
  otherOwner,
  restoreResults,
  unfinishedWork,
} from "../../../web/elements/exercise/hand-in";
import { readProgress, unsavedExercises } from "../../../web/elements/exercise/progress";
import { parseResults } from "../../../web/elements/exercise/records/file";
import { readRecords } from "../../../web/elements/exercise/records/store";
import { markResults } from "../../../web/elements/exercise/results";
import { Session } from "../../../web/elements/exercise/session";
import { Batch } from "../../../web/site/teacher/batch";
import { marksToCsv } from "../../../web/site/teacher/csv";
import { PINNED } from "../../fixtures/exercises/pins";
import { begin, fail, pass } from "./attempts";
import { useStorage } from "./storage";

const onDay = (day) => vi.setSystemTime(new Date(Date.UTC(2027, 0, day)));
beforeEach(() => {
  useStorage();
  onDay(1);
});
afterEach(() => vi.useRealTimers());

const open = (name) => new Session(PINNED[name], { seed: 7 });
const released = (name) =>
  readFileSync(new URL(`../../fixtures/exercises/v1/${name}.json`, import.meta.url), "utf8");
const restore = (text) => restoreResults(parseResults(text));

async function batchOf(...texts) {
  const batch = new Batch();
  for (const [at, text] of texts.entries()) await batch.add(new File([text], `${at}.json`));
  return batch;
}

const csvOf = (batch) => [...csvParse(marksToCsv(batch.learners).slice(1))];

/** A file saved from a browser of its own. */
function fileOf(learner, day, work) {
  useStorage();
  onDay(day);
  work();
  return exportResults(learner);
}

test("unfinished work has the same words in the warning, the file and the CSV", async () => {
  const quiz = open("prune-or-visit");
  const partly = `1 of ${quiz.task.questions.length} answered`;
  begin(open("code-brute-force"));
  fail(open("deepest-tree"));
  begin(quiz);
  pass(open("similar-article"));
  expect(unfinishedWork().map(({ text }) => text)).toEqual(["not checked", partly]);

  const statuses = ["not checked", "not passed", partly, "passed"];
  const text = exportResults(" Ada ");
  expect(JSON.parse(text).exercises.map(({ status }) => status)).toEqual(statuses);
  expect(text).not.toMatch(/"score"|"passed":/);
  const rows = csvOf(await batchOf(text.replaceAll("not checked", "passed")));
  expect(rows.map(({ status }) => status)).toEqual(statuses);
  expect(rows.map(({ passed }) => passed)).toEqual(["", "no", "", "yes"]);
  expect(rows.map(({ tries }) => tries)).toEqual(["0", "1", "1", "1"]);
  expect(rows[0]).toMatchObject({ learner: "Ada", saved: "2027-01-01T00:00:00.000Z", score: "" });
});

test("a file of release 0.1 gets the same words, and its count of starts is not called tries", () => {
  const byName = (learner) =>
    Object.fromEntries(
      markResults(released(`${learner}.results`)).marks.map((mark) => [mark.name, mark]),
    );
  const begun = byName("begun");
  expect(begun["choose-k"]).toMatchObject({ status: "not checked", tries: 0, earlierStarts: 1 });
  expect(begun["prune-or-visit"].status).toMatch(/^1 of \d+ answered$/);
  expect(byName("solution-seen")["choose-k"].status).toBe("solution seen");
  expect(byName("passed-on-retry")["choose-k"]).toMatchObject({ tries: 1, earlierStarts: 3 });
});

test("a result needs a name and a date, and its faults are named", () => {
  expect(() => exportResults("Ada")).toThrow(/nothing to hand in/);
  pass(open("how-tall"));
  expect(() => exportResults("  ")).toThrow(/name/);
  const file = JSON.parse(exportResults("Ada"));
  const opening = (change) => () => parseResults(JSON.stringify({ ...file, ...change }));
  expect(opening({ learner: " " })).toThrow(/"learner" must be a name/);
  expect(opening({ saved: undefined })).toThrow(/"saved" is missing/);
  expect(opening({ saved: "Monday" })).toThrow(/"saved" must be a date/);
  expect(opening({ version: 3 })).toThrow(/"version".*newest is 2/);
  expect(opening({ learner: "x".repeat(2e6) })).toThrow(/over 2 MB/);
  expect(parseResults(`\ufeff${JSON.stringify(file, null, 2)}\r\n`).learner).toBe("Ada");
});

test("an exercise that cannot be made again costs no other", () => {
  pass(open("how-tall"));
  fail(open("deepest-tree"));
  const file = JSON.parse(exportResults("Ada"));
  file.exercises[1].attempts[0].revision = file.exercises[1].best.revision = 99;
  expect(markResults(JSON.stringify(file)).marks).toMatchObject([
    { status: "passed" },
    { status: "not marked", problem: expect.stringMatching(/Revision 99/) },
  ]);
});

describe("a learner's second file", () => {
  const twoFiles = () => [
    fileOf("Zoë Ng", 1, () => [pass(open("how-tall")), fail(open("deepest-tree"))]),
    fileOf("  zoe\u0308  ng", 2, () => [fail(open("how-tall")), pass(open("deepest-tree"))]),
  ];

  test("adds to the first, in whichever order they are opened", async () => {
    const files = twoFiles();
    for (const texts of [files, files.toReversed()]) {
      const batch = await batchOf(...texts);
      expect(batch.learners).toHaveLength(1);
      expect(csvOf(batch).map(({ passed, answered, saved }) => [passed, answered, saved])).toEqual([
        ["yes", "2027-01-01T00:00:00.000Z", "2027-01-02T00:00:00.000Z"],
        ["yes", "2027-01-02T00:00:00.000Z", "2027-01-02T00:00:00.000Z"],
      ]);
    }
  });

  test("can be given to a namesake", async () => {
    const batch = await batchOf(...twoFiles());
    batch.separate(batch.learners[0], batch.learners[0].submissions[1]);
    const passes = batch.learners.map(({ marks }) => marks.filter(({ passed }) => passed).length);
    expect(passes).toEqual([1, 1]);
  });

  test("does not count the first one's tries again", async () => {
    const first = fileOf("Ada", 1, () => fail(open("deepest-tree")));
    onDay(2);
    pass(open("deepest-tree"));
    expect(csvOf(await batchOf(first, exportResults("Ada")))).toMatchObject([{ tries: "2" }]);
  });

  test.each([
    [1, 2, "no"],
    [2, 1, "yes"],
  ])("with the solution on day %i and a pass elsewhere on day %i: %s", async (a, b, passed) => {
    const seen = fileOf("Ada", a, () => open("code-cosine").seeSolution());
    const solved = fileOf("Ada", b, () => pass(open("code-cosine")));
    expect(csvOf(await batchOf(seen, solved))).toMatchObject([{ passed }]);
  });

  test("is not presumed of two files with no name", async () => {
    const nameless = (name) => JSON.stringify({ ...JSON.parse(released(name)), learner: "" });
    const batch = await batchOf(nameless("begun.results"), nameless("solution-seen.results"));
    expect(batch.learners).toHaveLength(2);
  });
});

describe("bringing a file back", () => {
  test("restores everything to an empty browser, and again changes nothing", () => {
    const text = fileOf("Ada", 1, () => {
      pass(open("own a fixed query"));
      begin(open("code-cosine"));
      fail(open("prune-or-visit"));
      open("how-tall").seeSolution();
    });
    const before = readRecords();
    expect(unsavedExercises()).toHaveLength(4);
    useStorage();
    for (const _ of [1, 2]) {
      expect(restore(text)).toEqual({ restored: 4, leftOut: [] });
      expect(readRecords()).toEqual(before);
      expect(unsavedExercises()).toEqual([]);
    }
    expect(otherOwner(parseResults(text))).toBeUndefined();
    expect(otherOwner({ learner: "Bo", exercises: [] })).toBe("Ada");
  });

  test("keeps newer work, and both versions of the code", () => {
    const text = fileOf("Ada", 1, () => [open("code-cosine").write("old"), fail(open("how-tall"))]);
    fileOf("Ada", 2, () => [open("code-cosine").write("new"), pass(open("how-tall"))]);
    restore(text);
    const { attempt, record } = open("code-cosine");
    expect([attempt.answer.code, record.drafts]).toEqual(["new", ["old"]]);
    expect(readProgress().get("how-tall").passed).toBe(true);
  });

  test("does not undo a solution seen since", () => {
    const text = fileOf("Ada", 1, () => begin(open("code-cosine")));
    onDay(2);
    open("code-cosine").seeSolution();
    restore(text);
    expect(open("code-cosine").isPractice).toBe(true);
  });

  test("names what it cannot mark, and takes the rest", () => {
    const text = fileOf("Ada", 1, () => [pass(open("how-tall")), pass(open("deepest-tree"))]);
    useStorage();
    expect(restore(text.replace("how-tall", "juggle"))).toEqual({
      restored: 1,
      leftOut: [{ name: "juggle", problem: "This release has no such exercise." }],
    });
  });

  test("works from release 0.1, and what is saved afterwards is marked the same", () => {
    const scores = (text) => markResults(text).marks.map(({ name, score }) => [name, score]);
    const { marks } = JSON.parse(released("failed.expected"));
    const expected = marks.map(([name, score]) => [name, score]);
    restore(released("failed.results"));
    expect(scores(exportResults("Ada"))).toEqual(expected);
    useStorage(JSON.parse(released("failed.storage")));
    expect(scores(exportResults("Ada"))).toEqual(expected);
  });
});
