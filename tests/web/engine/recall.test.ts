import { expect, test } from "vitest";
import { missedOf, recalls } from "../../../web/engine/recall";

const neighbors = (pairs) => pairs.map(([id, distance]) => ({ id, distance }));
const batch = (...answers) => ({
  offsets: Uint32Array.from([[], ...answers], (_, at) => answers.slice(0, at).flat().length),
  ids: Uint32Array.from(answers.flat(), ({ id }) => id),
  distances: Float64Array.from(answers.flat(), ({ distance }) => distance),
});

const truth = neighbors([
  [0, 1],
  [1, 2],
]);

test.each([
  [
    "the true answer",
    [
      [0, 1],
      [1, 2],
    ],
    1,
    [],
  ],
  [
    "a tie for last place",
    [
      [0, 1],
      [7, 2],
    ],
    1,
    [],
  ],
  [
    "a farther point",
    [
      [0, 1],
      [7, 3],
    ],
    0.5,
    [1],
  ],
  ["too few points", [[1, 2]], 0.5, [0]],
  ["nothing", [], 0, [0, 1]],
])("finding %s", (_name, pairs, recall, missed) => {
  const found = neighbors(pairs);
  expect(recalls(batch(truth, found), batch(truth, truth))).toEqual([1, recall]);
  expect(missedOf(found, truth).map(({ id }) => id)).toEqual(missed);
});
