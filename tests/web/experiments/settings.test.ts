import { readFileSync } from "node:fs";
import { init } from "puffin-trees";
import { beforeAll, describe, expect, test } from "vitest";
import { catalogue } from "../../../web/elements/experiment/catalogue";
import {
  fits,
  ROOM,
  readRequest,
  readSettings,
  writeSettings,
} from "../../../web/elements/experiment/lab/request";
import { loadExperiment } from "../../../web/elements/experiment/load";
import { measured } from "./measured";

beforeAll(() => init());

const manual = readFileSync(new URL("../../../docs/experiments.md", import.meta.url), "utf8");

describe.each(catalogue.map(({ name }) => name))("%s", (name) => {
  test("its settings survive a link, and its manual entry is whole", async () => {
    const experiment = await loadExperiment(name);
    const settings = readSettings(experiment, null);
    expect(readSettings(experiment, writeSettings(settings))).toEqual(settings);
    expect(fits(experiment, settings, ROOM.page)).toBe(true);
    const entry = manual.match(new RegExp(`^\\| \`${name}\` +\\| \`.*`, "m"))?.[0];
    for (const word of [...Object.keys(settings), ...experiment.figures.map((each) => each.name)]) {
      expect(entry).toContain(`\`${word}\``);
    }
  });
});

test("a seed fixes the rows", async () => {
  const rowsFor = async (seed) =>
    (await measured("alpha", "work", "points=1024", { seed })).measure();
  expect(await rowsFor(5)).toEqual(await rowsFor(5));
  expect(await rowsFor(5)).not.toEqual(await rowsFor(6));
});

test.each([
  [{ settings: "point=8192" }, '"point" is not a setting'],
  [{ settings: "leaf=3" }, "leaf cannot be"],
  [{ settings: "v=2" }, "newer release"],
  [{ settings: "points=1048576 dimensions=16" }, "would not fit"],
  [{ seed: "-1" }, "The seed must be"],
  [{ figures: "wrok" }, '"wrok" is not a figure'],
])("%o is refused with its cause", async (wrong, cause) => {
  const request = { name: "size", seed: null, settings: null, figures: null, controls: null };
  const experiment = await loadExperiment("size");
  expect(() => readRequest(experiment, { ...request, ...wrong }, ROOM.worker)).toThrow(cause);
});
