import { describe, expect, test } from "vitest";
import { titleAmong } from "../../../web/frame/index-title";
import { ballOf } from "../../../web/frame/metric-ball";
import { momentOf, stepCountOf } from "../../../web/frame/moment";
import { listingOf, narrate as narration } from "../../../web/frame/narrate";
import { lensOf, spaceFrame } from "../../../web/frame/space-frame";
import { figures } from "../../../web/frame/words";
import { kindOf } from "../../../web/indexes";
import { shapeOf } from "../../../web/indexes/tree/cells";
import { INDEX_KINDS } from "../../../web/scene";
import { table, work } from "../engine/work";

const CAPACITY = { leaves: 20, levels: 12 };
const at = (result, step) =>
  momentOf({ ...result, scene: { ...result.scene, step } }, result.runs[0]);
const drawn = (moment) => lensOf(moment, { ...moment.result.points.axes, width: 500, height: 500 });
const narrate = (moment) => narration(moment).sentence;
const treeFrame = (moment, ...rest) => kindOf(moment.settings).diagram.structure(moment, ...rest);
const explainPlace = (moment, row) => kindOf(moment.settings).edit.explainPlace(moment, row);
const add = (speed, strength) => ({ kind: "add", at: { speed, strength }, label: "yes" });
const remove = (row) => ({ kind: "remove", row });

const crowd = Array.from({ length: 9 }, (_, n) => add(9 + n / 10, 9));
const thinning = [0, 1, 3, 4, 7, 9, 11, 12, 13].map(remove);
const everyPrefix = (edits) =>
  edits.map((_, n) => ({ operation: "edit", edits: edits.slice(0, n + 1) }));
const OPERATIONS = {
  search: [
    {},
    { index: { alpha: 2 } },
    { index: { defeatist: true } },
    { metric: "cosine" },
    { metric: "haversine" },
    { index: { bound: "plane", check: "unwinding" } },
    { x: "speed", y: "strength", featureWeights: [0, 1] },
  ],
  build: [{ operation: "build" }, { operation: "build", index: { build: "median" } }],
  insert: [...everyPrefix(crowd), { operation: "edit", edits: [{ kind: "clear" }, add(1, 1)] }],
  remove: [
    ...everyPrefix(thinning),
    { operation: "edit", edits: [{ kind: "clear" }, add(1, 1), remove(15)] },
  ],
  rebalance: [{ operation: "edit", edits: [{ kind: "rebalance" }] }],
};

describe.each(INDEX_KINDS)("%s", (kind) => {
  test.each(Object.keys(OPERATIONS))("each step of a %s is in all four views", async (name) => {
    for (const input of OPERATIONS[name]) {
      const result = await work({ ...input, index: { ...input.index, kind, trees: 2 } });
      const count = stepCountOf(result.runs[0]);
      expect(count).toBeGreaterThan(0);
      for (let step = 0; step <= count + 1; step++) {
        const moment = at(result, step);
        const sentence = narrate(moment);
        expect(sentence).toMatch(/^\S.*\.$/);
        expect(sentence).not.toMatch(/undefined|NaN|null|-1\b/);
        const { nodes } = treeFrame(moment, CAPACITY, [], -1);
        const { overlays } = spaceFrame(moment, drawn(moment), {}, []);
        if (!moment.step) continue;
        const where = `${JSON.stringify(input)} ${step}: ${sentence}`;
        expect(listingOf(moment).lit, where).toBeGreaterThanOrEqual(0);
        expect(
          nodes.filter(({ current }) => current),
          where,
        ).toHaveLength(1);
        // Brute force has no cell to outline.
        const isOutlined = ["current", "pruned"].includes(overlays[0]?.role);
        expect(isOutlined, where).toBe(kind !== "brute");
      }
    }
  });

  test("the last step holds the answer", async () => {
    const result = await work({ data: "penguins", index: { kind, trees: 3 } });
    const { progress } = at(result, stepCountOf(result.runs[0]));
    const { outcome, stats } = result.runs[0].search;
    expect(progress.best).toEqual(outcome.best);
    expect(progress.examined).toHaveLength(stats.distances);
  });

  test.each(["euclidean", "manhattan", "chebyshev"])(
    "each node's %s shape holds its points",
    async (metric) => {
      const result = await work({ data: "clusters", index: kind, metric, featureWeights: [1, 3] });
      const moment = at(result, null);
      const tree = moment.part;
      const { x, y } = result.points.cloud;
      for (let node = 0; node < tree.length; node++) {
        const shape = shapeOf({ ...drawn(moment), tree }, node);
        for (const row of tree.rows.subarray(tree.offsets[node], tree.offsets[node + 1])) {
          expect(holds(shape, x[row], y[row])).toBe(true);
        }
      }
    },
  );
});

function holds(shape, x, y) {
  const slack = 1e-6;
  if (shape.kind === "box") {
    return [
      [x, shape.x],
      [y, shape.y],
    ].every(([v, [low, high]]) => v >= low - slack && v <= high + slack);
  }
  if (shape.kind === "ellipse") {
    return (
      Math.hypot((x - shape.center[0]) / shape.radii[0], (y - shape.center[1]) / shape.radii[1]) <=
      1 + slack
    );
  }
  const turns = shape.corners.map(([ax, ay], n) => {
    const [bx, by] = shape.corners[(n + 1) % shape.corners.length];
    return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
  });
  return turns.every((turn) => turn >= -slack) || turns.every((turn) => turn <= slack);
}

test("a prune is told with the numbers that the search used", async () => {
  const result = await work({ data: "wikipedia" });
  const step = result.runs[0].search.steps.findLastIndex(({ kind }) => kind === "prune") + 1;
  expect(narrate(at(result, step))).toBe(
    "Prune: the cut before (5, 4)’s cell is 2 away, beyond the radius, 1.41. Skip its 3 points.",
  );
});

test("a new puffin's place is explained turn by turn", async () => {
  const result = await work({ edits: [{ ...add(9.5, 9), name: "Biscuit" }] });
  expect(explainPlace(at(result, null), 15)).toBe(
    "Biscuit goes right of Pip (speed 9.5 ≥ 5.2), then above Skerry (strength 9 ≥ 4.7), then right of Gale (speed 9.5 ≥ 8.4). At depth 3, it cuts strength.",
  );
});

test("a build shows one more cut at each split", async () => {
  const result = await work({ data: "even", operation: "build" });
  const { steps } = result.runs[0].edit;
  for (let step = 0; step <= steps.length; step++) {
    const moment = at(result, step);
    const { cuts } = kindOf(moment.settings).diagram.backdrop(moment, drawn(moment));
    expect(cuts).toHaveLength(steps.slice(0, step).filter(({ kind }) => kind === "split").length);
  }
});

test("a chain too deep to draw is followed from part of the way down", async () => {
  const line = Array.from({ length: 500 }, (_, n) => n);
  const index = { kind: "point-kd", build: "insert" };
  const result = await work({
    data: table({ x: line, y: line }),
    x: "x",
    y: "y",
    index,
    query: [499, 499],
  });
  const { nodes, note } = treeFrame(at(result, null), CAPACITY, [], -1);
  expect(nodes.length).toBeLessThanOrEqual(CAPACITY.levels + 1);
  expect(nodes.at(-1).neighbor).toBe(true);
  expect(note).toMatch(/^48\d levels above$/);
});

test("the circle is an ellipse under weights, a diamond or a square by metric", () => {
  const ball = (metric) => ballOf(metric, [1, 2], 99)([0, 0], 2);
  expect(ball("euclidean").radii).toEqual([2, 1]);
  expect(ball("manhattan").corners).toEqual([
    [-2, 0],
    [0, 1],
    [2, 0],
    [0, -1],
  ]);
  expect(ball("chebyshev")).toEqual({ kind: "box", x: [-2, 2], y: [-1, 1] });
});

test("numbers that differ never read as equal", () => {
  expect(figures(1.23451, 1.23449)).toEqual(["1.235", "1.234"]);
});

test("brute force is drawn with no cell", async () => {
  const moment = at(await work({ index: "brute" }), null);
  expect(moment.progress.examined).toHaveLength(15);
  expect(spaceFrame(moment, drawn(moment), {}, []).cells).toEqual([]);
});

test.each([
  ["kd", { kind: "ball", alpha: 2 }, ["k-d tree", "Ball tree, α = 2"]],
  [
    { kind: "point-kd", bound: "plane" },
    { kind: "point-kd", build: "insert" },
    ["Point k-d tree, pruned by the cut", "Point k-d tree, pruned by the cell"],
  ],
])("side by side, %o and %o are told apart", async (index, compare, titles) => {
  const result = await work({ index, compare });
  const moments = result.runs.map((run) => momentOf(result, run));
  expect(moments.map((moment) => titleAmong(moment, moments))).toEqual(titles);
});
