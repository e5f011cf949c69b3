import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { mark } from "../../../web/elements/exercise/model/marking";
import { readProgress } from "../../../web/elements/exercise/progress";
import { markResults } from "../../../web/elements/exercise/results";
import { Session } from "../../../web/elements/exercise/session";
import { PINNED, pinOf } from "../../fixtures/exercises/pins";
import { useStorage } from "./storage";
import "./learner";

const FOLDER = new URL("../../fixtures/exercises/", import.meta.url);
const text = (file) => readFileSync(new URL(file, FOLDER), "utf8");
const json = (file) => JSON.parse(text(file));
const pins = json("pins.json");

describe.each(Object.entries(PINNED))("%s", (name, exercise) => {
  const revisions = Array.from({ length: exercise.revision }, (_, at) => at + 1);

  test.each(revisions)("revision %i deals the puzzles that it always has", (revision) => {
    const rows = pins[`${name}@${revision}`];
    expect(rows, "Pin it: npx tsx tests/fixtures/exercises/make.ts").toBeDefined();
    for (const [seed, preset, pin, settings] of rows) {
      const task = exercise.make(seed, preset ?? undefined, revision);
      expect(pinOf(task), `seed ${seed} changed, so it needs a revision`).toBe(pin);
      if (settings) expect(mark(task, { settings }).passed, `seed ${seed}`).toBe(true);
    }
  });
});

test("no pinned exercise or revision has gone", () => {
  for (const [name, revision] of Object.keys(pins).map((key) => key.split("@"))) {
    expect(PINNED[name].revision).toBeGreaterThanOrEqual(Number(revision));
  }
});

const learners = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".results.json"))
  .map((file) => file.replace(".results.json", ""));

describe.each(learners)("the learner %s", (learner) => {
  const expected = json(`${learner}.expected.json`);

  test("has a result file that is marked as it was", () => {
    const { marks } = markResults(text(`${learner}.results.json`));
    expect(marks.filter(({ problem }) => problem)).toEqual([]);
    expect(marks.map(({ name, score, passed }) => [name, score, passed])).toEqual(expected.marks);
  });

  test("has progress that opens whole, at the puzzle and answer in hand", () => {
    const stored = json(`${learner}.storage.json`);
    useStorage(stored);
    const standings = [...readProgress()].map(([name, { score, passed }]) => [name, score, passed]);
    expect(standings).toEqual(expected.progress);
    for (const record of JSON.parse(Object.values<string>(stored)[0])) {
      const { name, attempts, solutions } = record;
      const { solutionSeen = solutions.length > 0, ...current } = record.current ?? attempts.at(-1);
      const exercise = Object.values(PINNED).find((known) => known.name === name);
      const { attempt, task, isPractice } = new Session(exercise, { preset: current.preset });
      expect(attempt).toMatchObject(current);
      expect(isPractice).toBe(solutionSeen);
      const { seed, preset, revision = 1 } = current;
      expect(pinOf(task)).toBe(pinOf(exercise.make(seed, preset, revision)));
    }
  });
});
