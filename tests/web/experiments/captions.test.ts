import { init } from "puffin-trees";
import { beforeAll, describe, expect, test } from "vitest";
import { catalogue } from "../../../web/elements/experiment/catalogue";
import { loadExperiment } from "../../../web/elements/experiment/load";
import { articles } from "./captions/articles";
import { faultsOf } from "./captions/audit";
import { defeatist } from "./captions/defeatist";
import { curse, digits, regression } from "./captions/prediction";
import { allNeighbors, alpha, circle, dimension, size } from "./captions/trees";
import { ENDS, trialSettings } from "./ends";
import { measured } from "./measured";

beforeAll(() => init());

const CLAIMS = {
  ...{ size, dimension, circle, alpha, defeatist, curse, regression, articles, digits },
  "all-neighbors": allNeighbors,
};

test("the audit finds a wrong number, a false claim and an unchecked one", () => {
  const caption = "It takes 1,200 steps, or 30%. It wins.";
  const audit = (steps, share, wins) =>
    faultsOf(caption, [
      ["It takes # steps, or #.", steps, share],
      ["It wins.", wins],
    ]);
  expect(audit(1200.4, 0.304, true)).toEqual([]);
  expect(audit(1201, 0.31, false)).toHaveLength(3);
  expect(audit(Number.NaN, 0.3, true)).toHaveLength(1);
  expect(faultsOf(caption, [["It takes # steps, or #.", 1200, 0.3]])).toEqual([
    "Unchecked: It wins.",
  ]);
});

describe.each(catalogue.map(({ name }) => name))("%s", (name) => {
  test("the ends that are tried are those of its controls", async () => {
    const choices = Object.entries((await loadExperiment(name)).settings).flatMap(
      ([key, setting]) =>
        setting.kind === "text" ? [] : [[key, [setting.values[0], setting.values.at(-1)]]],
    );
    expect(ENDS[name]).toEqual(Object.fromEntries(choices));
  });

  test.each(trialSettings(name))("its captions are true at “%s”", async (settings) => {
    for (const figure of (await loadExperiment(name)).figures) {
      // Some of the fit's repeats have no score, which its caption must allow for.
      const repeats = figure.name === "fit" ? 8 : settings === "" ? 2 : 1;
      const run = await measured(name, figure.name, settings, { repeats });
      expect
        .soft(faultsOf(run.caption(), CLAIMS[name](run, figure.name)), run.caption())
        .toEqual([]);
    }
  });
});
