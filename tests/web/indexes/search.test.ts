import { describe, expect, test } from "vitest";
import { momentOf } from "../../../web/frame/moment";
import { listingOf, narrate } from "../../../web/frame/narrate";
import { KINDS } from "../../../web/indexes";
import { lineAt, SOURCES } from "../../../web/indexes/sources";
import { INDEX_KINDS } from "../../../web/scene";
import { table, work } from "../engine/work";

async function played(input) {
  const result = await work(input);
  const [run] = result.runs;
  return run.search.steps.map((step, at) => {
    const moment = momentOf({ ...result, scene: { ...result.scene, step: at + 1 } }, run);
    return { step, moment, ...narrate(moment) };
  });
}

const VARIANTS = [
  {},
  { alpha: 2 },
  { defeatist: true },
  { bound: "plane", check: "unwinding", trees: 3, budget: 12 },
];
const numberAfter = (pattern, sentence) => Number(sentence.match(pattern)?.[1]);

function checkAgainstNumbers({ step, sentence, moment }) {
  const near = (said, value) => Number.isNaN(said) || Math.abs(said - value) <= value * 0.006;
  const away = numberAfter(/([\d.e-]+) away/, sentence);
  const limit = numberAfter(/(?:radius,|radius is now|α,) (\d+(?:\.\d+)?)/, sentence);
  expect(near(away, step.distance ?? step.bound), sentence).toBe(true);
  expect(near(limit, step.kind === "examine" ? step.radius : step.reach), sentence).toBe(true);
  if (/, beyond|cut is beyond/.test(sentence)) expect(away, sentence).toBeGreaterThan(limit);
  if (/, within/.test(sentence)) expect(away, sentence).toBeLessThan(limit);
  if (/no radius/.test(sentence)) expect(step.radius, sentence).toBe(Infinity);
  if (/skip/i.test(sentence)) expect(step.kind, sentence).toBe("prune");
  if (/skip its/i.test(sentence)) expect(numberAfter(/skip its (\d+)/i, sentence)).toBe(step.size);
  if (/: (go|take) /.test(sentence)) {
    expect(moment.part[step.side][step.node], sentence).toBeGreaterThan(0);
  }
}

describe.each(INDEX_KINDS)("%s", (kind) => {
  const { path, lines } = KINDS[kind].search.source;
  const source = SOURCES[path].split("\n");

  test("each beat has one line of C++, of its own", () => {
    const found = Object.entries(lines).map(([beat, landmark]) => [beat, lineAt(source, landmark)]);
    expect(found.filter(([, line]) => line < 0)).toEqual([]);
    expect(new Set(found.map(([, line]) => line)).size).toBe(found.length);
  });

  test("over many seeds, each step lights its lines and is told with its own numbers", async () => {
    for (let seed = 1; seed <= 40; seed++) {
      const index = { kind, leafSize: 2, ...VARIANTS[seed % VARIANTS.length] };
      const data = { shape: seed % 3 ? "even" : "clusters", count: 40, seed };
      const query = [(seed * 0.37) % 1.2, (seed * 0.61) % 1.2];
      for (const told of await played({ data, index, query, k: 1 + (seed % 3) })) {
        checkAgainstNumbers(told);
        expect(listingOf(told.moment).lit, told.sentence).toBeGreaterThanOrEqual(0);
        expect(source[lineAt(source, lines[told.beat])], told.sentence).toMatch(
          {
            visit: /visit|goDown|root\(/,
            descend: /descend/,
            prune: /prune|giveUp/,
            examine: /examine|check|scanLeaf|voteFor/,
          }[told.step.kind],
        );
      }
    }
  });
});

test("the way down is told with its true bounds, and then the search backs up", async () => {
  const data = table({ x: [0, 1, 2, 3, 7, 8, 9, 10], y: [0, 1, 0, 1, 7, 8, 7, 8] });
  const told = await played({
    data,
    x: "x",
    y: "y",
    index: { kind: "kd", leafSize: 2 },
    query: [7.1, 0],
    k: 1,
  });
  expect(told.slice(0, 7).map(({ beat }) => beat)).toEqual([
    "start",
    "turn",
    "goDown",
    "turn",
    "goDown",
    "examineOwn",
    "examineOwn",
  ]);
  expect(told[2].sentence).toBe(
    "Enter this box, with 4 points. It is 7 away, but nothing is pruned on the way down.",
  );
  expect(told.find(({ beat }) => beat === "enterBranch").sentence).toMatch(
    /^Visit: the box is 4\.1 away, within the radius, 7\./,
  );
});

test("a landmark that is on several lines, or on none, lights nothing", () => {
  const lines = ["a", "b", "a", "c"];
  expect([["a"], ["d"], ["b", "a"]].map((each) => lineAt(lines, each))).toEqual([-1, -1, 2]);
});

test("a hurried search claims a proof only where it missed nothing, and not always then", async () => {
  const endings = new Set();
  for (let seed = 1; seed <= 60; seed++) {
    const index = { kind: seed % 2 ? "kd" : "rp", leafSize: 4, defeatist: true };
    const result = await work({
      data: { shape: "even", count: 40, seed },
      index,
      query: [0.3, 0.6],
      k: 1,
    });
    const [ending] = narrate(momentOf(result, result.runs[0])).sentence.match(
      /proved|chance|missed/,
    );
    expect(ending === "missed").toBe(result.runs[0].search.missed.length > 0);
    endings.add(ending);
  }
  expect(endings.size).toBe(3);
});
