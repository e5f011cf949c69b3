import { describe, expect, test } from "vitest";
import { momentOf, stepCountOf } from "../../../web/frame/moment";
import { listingOf, narrate } from "../../../web/frame/narrate";
import { kindOf } from "../../../web/indexes";
import { INDEX_KINDS } from "../../../web/scene";
import { table, work } from "../engine/work";

/** Three lines on a phone. */
const LONGEST = 140;
const VARIANTS = [
  {},
  { alpha: 2 },
  { defeatist: true, trees: 2 },
  { bound: "plane", check: "unwinding", trees: 3, budget: 12 },
  { splitValue: "midpoint", build: "insert", trees: 2, budget: 1000 },
];
const SEEDS = Array.from({ length: 30 }, (_, at) => at + 1);

function sceneOf(kind, seed) {
  const index = { kind, leafSize: 1 + (seed % 4), ...VARIANTS[seed % VARIANTS.length] };
  const scene = { index, k: 1 + (seed % 3), query: [(seed * 0.37) % 1.2, (seed * 0.61) % 1.2] };
  if (seed % 6)
    return { ...scene, data: { shape: seed % 2 ? "even" : "clusters", count: 30, seed } };
  // A lattice, for its ties.
  const places = Array.from({ length: 25 }, (_, at) => at);
  const data = table({ x: places.map((at) => at % 5), y: places.map((at) => Math.floor(at / 5)) });
  return { ...scene, data, x: "x", y: "y", query: [seed / 12, 2] };
}

/** Every beat, as the player shows them. */
async function beatsOf(scene) {
  const result = await work(scene);
  const [run] = result.runs;
  const beats = [];
  for (let step = 1; step <= stepCountOf(run); step++) {
    const isAsked = !run.edit && run.search.questions.includes(step);
    for (const isEarly of isAsked ? [true, false] : [false]) {
      const moment = momentOf({ ...result, scene: { ...result.scene, step } }, run, isEarly);
      beats.push({ ...moment, sentence: narrate(moment).sentence });
    }
  }
  return beats;
}

const litLine = (beat) => listingOf(beat).lines[listingOf(beat).lit];

function checkReading(beats) {
  const steps = beats.filter(({ isAsking }) => !isAsking).map(({ sentence }) => sentence);
  for (const [at, sentence] of steps.entries()) {
    expect(sentence === steps[at + 1] && sentence === steps[at + 2], sentence).toBe(false);
  }
  for (const { sentence, step, part } of beats) {
    expect(sentence.length, sentence).toBeLessThanOrEqual(LONGEST);
    expect(sentence).not.toMatch(/undefined|NaN|∞| {2}|\s$/);
    if (step.kind !== "descend" && step.kind !== "split") continue;
    const axis = part.axis[step.node];
    if (axis === 0) expect(sentence).not.toMatch(/above|below/);
    if (axis === 1) expect(sentence).not.toMatch(/left|right/);
    if (step.kind === "split") continue;
    const way = axis === 1 ? { left: "below", right: "above" }[step.side] : step.side;
    expect(sentence).toMatch(new RegExp(`(go|take the|belongs|its side,)( on the)? ${way}`));
    if (part[step.side][step.node] < 0) expect(sentence).toMatch(/is empty|no node yet/);
  }
}

function checkQuestion(question, before, verdict) {
  const { sentence, step } = question;
  expect(sentence).toMatch(/Prune or visit\?$/);
  expect(sentence).not.toMatch(/beyond|within|just at|skip/i);
  expect(question.progress).toEqual(before.progress);
  const { tree, node, bound, radius, reach } = verdict.step;
  expect(step).toEqual({ kind: "visit", tree, node, bound, radius, reach });
  const folded = (moment) =>
    kindOf(moment.settings).diagram.structure(moment, { leaves: 10, levels: 8 }, [], -1).nodes;
  expect(folded(question)).toEqual(folded({ ...question, recording: null }));
  const said = (pattern) => Number(sentence.match(pattern)[1]);
  expect(Math.abs(said(/([\d.e-]+) away/) - bound)).toBeLessThanOrEqual(bound * 0.006);
  if (reach === Infinity) expect(sentence).toMatch(/no radius yet/);
  else expect(Math.abs(said(/is ([\d.e-]+)\. P/) - reach)).toBeLessThanOrEqual(reach * 0.006);

  expect(litLine(question)).toMatch(/^ *if .* beyond .*:$/);
  const isVisit = verdict.step.kind === "visit";
  expect(verdict.sentence).toMatch(isVisit ? /^Visit: / : /^Prune: /);
  expect(isVisit ? bound <= reach : bound >= reach).toBe(true);
  if (isVisit) expect(litLine(verdict)).toBe(litLine(question));
  else expect(litLine(verdict)).toMatch(/prune/);
  const isBackingUp = before.step.tree !== tree || before.step.node !== question.part.parent[node];
  if (before.partCount === 1) expect(/^Back up/.test(sentence), sentence).toBe(isBackingUp);
}

/** What waits is unseen so far, and has its turn later. */
function checkWaiting(beat, later) {
  const { waiting, partNumber, progress, sentence, step, part } = beat;
  for (const node of waiting) {
    expect(progress.states[partNumber][node]).toBe(0);
    expect(later.some((each) => each.step.tree === partNumber && each.step.node === node)).toBe(
      true,
    );
  }
  if (step.kind === "descend") {
    const other = part[step.side === "left" ? "right" : "left"][step.node];
    const waits = other >= 0 && part.size[other] > 0 && !beat.settings.defeatist;
    expect(/waits/.test(sentence), sentence).toBe(waits);
  }
  if (/^Prune: /.test(sentence)) {
    expect(Number(sentence.match(/(\d+) \w+ still wait/)?.[1] ?? 0)).toBe(beat.waitingCount);
  }
}

describe.each(INDEX_KINDS)("%s", (kind) => {
  test("a search asks before it judges, and says where it goes and what waits", async () => {
    let questions = 0;
    for (const seed of SEEDS) {
      const beats = await beatsOf(sceneOf(kind, seed));
      checkReading(beats);
      const bottom = beats.findIndex(({ part, step }) =>
        (step.side ? [step.side] : ["left", "right"]).every((side) => part[side][step.node] < 0),
      );
      const scans = beats.some(({ sentence }) => /measure them all/.test(sentence));
      for (const [at, beat] of beats.entries()) {
        if (!scans) checkWaiting(beat, beats.slice(at + 1));
        if (/^Visit: /.test(beat.sentence)) expect(beats[at - 1].isAsking).toBe(true);
        if (!beat.isAsking) continue;
        questions++;
        expect(at).toBeGreaterThan(bottom);
        checkQuestion(beat, beats[at - 1], beats[at + 1]);
      }
    }
    expect(questions > 0).toBe(kind !== "brute");
  });

  test("a build, an insert and a removal read as their steps go", async () => {
    for (const seed of SEEDS) {
      const scene = sceneOf(kind, seed);
      const { features } = (await work(scene)).layout;
      const at = Object.fromEntries(features.map(({ name }, axis) => [name, scene.query[axis]]));
      checkReading(await beatsOf({ ...scene, operation: "build" }));
      for (const edit of [
        { kind: "add", at },
        { kind: "remove", row: seed % 25 },
      ]) {
        checkReading(await beatsOf({ ...scene, operation: "edit", edits: [edit] }));
      }
    }
  });

  test("alpha is named only where it is at work and has its control", async () => {
    const said = (beats, hidesAlpha) =>
      beats
        .map((beat) => ({ ...beat, hidesAlpha }))
        .flatMap((beat) => [narrate(beat).sentence, ...listingOf(beat).lines])
        .join();
    const [hurried, exact] = [await beatsOf(sceneOf(kind, 1)), await beatsOf(sceneOf(kind, 5))];
    expect(said(hurried, false).includes("α")).toBe(kind !== "brute");
    expect(said(hurried, true) + said(exact, false)).not.toContain("α");
  });

  test("a search whose every prune holds took no chance, and a proof misses nothing", async () => {
    for (const seed of SEEDS) {
      const result = await work(sceneOf(kind, seed));
      const { steps, outcome, missed } = result.runs[0].search;
      const { sentence } = narrate(momentOf(result, result.runs[0]));
      if (steps.every(({ kind, bound }) => kind !== "prune" || bound >= outcome.radius)) {
        expect(sentence).toMatch(/proved|every one/);
      }
      if (/proved/.test(sentence)) expect(missed).toEqual([]);
    }
  });
});
