// Random edits and queries on awkward data, against a scan. For a longer hunt:
//   PUFFIN_TRIALS=200 PUFFIN_SEED=7 npx vitest run tests/api/property.test.ts

import { init } from "puffin-trees";
import { describe, test } from "vitest";
import { INDEXES, METRICS, PRECISIONS } from "./support/indexes";
import { Trial } from "./support/trial";

const TRIALS = Number(process.env.PUFFIN_TRIALS ?? 10);
const SEED = Number(process.env.PUFFIN_SEED ?? 0);
const EDITS = [
  "insert",
  "insert",
  "insertMany",
  "update",
  "update",
  "remove",
  "remove",
  "rebalance",
  "saveAndLoad",
];
const QUERIES = [
  "query",
  "query",
  "queryRoughly",
  "queryMany",
  "queryAll",
  "within",
  "withinMany",
  "inBox",
  "lookUp",
];

await init();

function run(trial, seed) {
  const done = [];
  const act = (action) => {
    done.push(action);
    trial[action]();
  };
  try {
    for (let round = 0; round < 8; round++) {
      if (round > 0) act(trial.random.pick(EDITS));
      if (round === 7 || trial.random.chance(0.2)) act("inspect");
      for (let i = 0; i < 4; i++) act(trial.random.pick(QUERIES));
    }
  } catch (cause) {
    throw new Error(`Seed ${seed}, ${JSON.stringify(trial.space)}: ${done.join(" ")}`, { cause });
  } finally {
    trial.index.dispose();
  }
}

let seedsTaken = SEED * 1_000_000;

describe.each(INDEXES)("$name agrees with a scan and keeps its invariants", (kind) => {
  for (const metric of METRICS) {
    for (const precision of PRECISIONS) {
      const first = seedsTaken;
      seedsTaken += 10_000;
      test(`${metric}, ${precision}`, () => {
        for (let seed = first; seed < first + TRIALS; seed++) {
          run(new Trial(kind, metric, precision, seed), seed);
        }
      });
    }
  }
});
