// A recording must tell the truth: pictures and lessons are drawn from it.

import { BruteForce, generate, init, KdTree, PointKdTree, RpForest } from "puffin-trees";
import { describe, expect, test } from "vitest";
import { dice } from "./support/dice";
import { ascending, INDEXES, idsOf, METRICS, range } from "./support/indexes";
import { rank } from "./support/scan";

await init();

const random = dice(11);
const makePoint = () => [1 + random.below(40), random.below(40)];
const points = range(200, makePoint);
const ofKind = (steps, ...kinds) => steps.filter(({ kind }) => kinds.includes(kind));

function idsBelow(index, { node, tree }) {
  return [...index.structure({ root: node, tree, maxDepth: 0, gather: true }).ids];
}

describe.each(INDEXES)("$name", ({ Kind, exact }) => {
  const hasLeaves = Kind !== PointKdTree && Kind !== BruteForce;
  const small = { ...(hasLeaves && { leafSize: 4 }), ...(Kind === RpForest && { trees: 2 }) };

  test.each(METRICS)("a search's steps replay to its answer under %s", (metric) => {
    const index = Kind.build(points, { ...small, metric });
    const ways = [{ k: 1 }, { k: 5 }, { k: 5, alpha: 2 }, { k: 3, defeatist: true }, { k: 140 }];
    for (const options of ways) {
      const query = makePoint();
      const ranking = rank(points, query, { metric });
      const truth = new Map(ranking.map(({ id, distance }) => [id, distance]));
      const { steps, neighbors, examined, stats } = index.trace(query, { ...exact, ...options });
      const best = [];
      const radius = () => best[options.k - 1]?.distance ?? Infinity;
      for (const step of steps) {
        if (step.kind === "examine") {
          expect(step.distance).toBe(truth.get(step.id));
          if (step.rank >= 0) best.splice(step.rank, 0, { id: step.id, distance: step.distance });
        }
        if (step.kind === "descend") continue;
        expect(step.radius).toBe(radius());
        if (step.radius < Infinity) {
          expect(step.reach).toBeCloseTo(step.radius / (options.alpha ?? 1), 8);
        }
        if (step.kind === "examine") continue;
        const inside = idsBelow(index, step);
        expect(Math.min(...inside.map((id) => truth.get(id)))).toBeGreaterThanOrEqual(step.bound);
        if (step.kind === "visit") {
          expect(step.bound).toBeLessThanOrEqual(step.reach);
          continue;
        }
        expect(step.size).toBe(inside.length);
        if (step.reason === "bound") expect(step.bound).toBeGreaterThanOrEqual(step.reach);
        else if (step.reason === "ties") expect(step.bound).toBe(step.radius);
        else expect([step.reason, options.defeatist]).toEqual(["defeatist", true]);
      }
      expect(best.slice(0, options.k)).toEqual(neighbors);
      expect(idsOf(ofKind(steps, "examine"))).toEqual(examined);
      expect(new Set(examined).size).toBe(examined.length);
      expect(stats).toEqual({ nodes: ofKind(steps, "visit").length, distances: examined.length });
      if (Kind === RpForest && options.defeatist) continue;
      const skipped = ofKind(steps, "prune").flatMap((step) => idsBelow(index, step));
      expect(ascending([...examined, ...skipped])).toEqual(range(200));
    }
  });

  test("a defeatist search examines only what lies on its way down", () => {
    const index = Kind.build(points, small);
    const { steps, examined } = index.trace([20.5, 20.5], { k: 50, defeatist: true });
    const reached = new Set();
    for (const which of range(index.trees ?? 1)) {
      const tree = index.structure({ tree: which });
      const turns = ofKind(steps, "descend").filter((step) => step.tree === which);
      for (let row = 0; row >= 0; ) {
        for (const id of tree.ids.subarray(tree.offsets[row], tree.offsets[row + 1])) {
          reached.add(id);
        }
        const turn = turns.shift();
        if (turn) expect(turn.node).toBe(tree.node[row]);
        row = turn ? tree[turn.side][row] : -1;
      }
      expect(turns).toEqual([]);
    }
    expect(ascending(examined)).toEqual(ascending(reached));
  });

  test("a build's steps are its nodes, parents first", () => {
    const { index, steps, truncated } = Kind.traceBuild(points, small);
    const nodes = range(index.trees ?? 1).flatMap((which) => {
      const { length, node, size, left, right } = index.structure({ tree: which });
      return range(length, (row) => {
        const kind = left[row] < 0 && right[row] < 0 ? "leaf" : "split";
        return { kind, node: node[row], tree: which, size: size[row] };
      });
    });
    expect([steps, truncated]).toEqual([nodes, false]);
    expect(index.save()).toEqual(Kind.build(points, small).save());
  });

  test("recorded edits make the same index, and name nodes that exist", () => {
    const [traced, plain] = range(2, () => Kind.build(points.slice(0, 20), small));
    const trees = range(traced.trees ?? 1);
    const letters = (steps, tree) =>
      steps.flatMap((step) => (step.tree === tree ? `${step.kind} ` : [])).join("");
    const REBUILD = "(rebuild (split |leaf )+)?";
    const reasons = new Set();
    const check = (steps, grammar, id) => {
      for (const tree of trees) expect(letters(steps, tree)).toMatch(RegExp(`^${grammar}$`));
      expect(idsOf(ofKind(steps, "add", "find"))).toEqual(trees.map(() => id));
      for (const { reason } of ofKind(steps, "rebuild")) reasons.add(reason);
      for (const step of ofKind(steps, "split", "leaf")) {
        expect(idsBelow(traced, step)).toHaveLength(step.size);
      }
    };
    for (const i of range(150)) {
      const { id, steps } = traced.traceInsert([40 + i, i]);
      expect(id).toBe(plain.insert([40 + i, i]));
      check(steps, `(descend )*add ${REBUILD}`, id);
    }
    for (const id of range(160, (i) => (i * 7) % 170)) {
      const { removed, steps } = traced.traceRemove(id);
      expect([removed, plain.remove(id)]).toEqual([true, true]);
      check(steps, `(descend )*find (replace )*drop ${REBUILD}`, id);
    }
    expect(traced.save()).toEqual(plain.save());
    expect([...reasons].sort()).toEqual(hasLeaves ? ["full", "lopsided", "sparse"] : []);
    expect(traced.traceRemove(0)).toEqual({ removed: false, steps: [], truncated: false });
  });

  test("maxSteps cuts the recording short, and not the work", () => {
    const index = Kind.build(points, small);
    const whole = index.trace([9, 9], { k: 5 });
    for (const maxSteps of [0, 3, whole.steps.length - 1, whole.steps.length, Infinity]) {
      expect(index.trace([9, 9], { k: 5, maxSteps })).toEqual({
        ...whole,
        steps: whole.steps.slice(0, maxSteps),
        truncated: maxSteps < whole.steps.length,
      });
    }
    const build = Kind.traceBuild(points, { ...small, maxSteps: 0 });
    expect([build.steps, build.truncated, build.index.size]).toEqual([[], true, 200]);
    const insert = index.traceInsert([1, 1], { maxSteps: 0 });
    expect(insert).toEqual({ id: 200, steps: [], truncated: true });
  });

  test("an empty index records nothing", () => {
    const { index, steps } = Kind.traceBuild([], { dimensions: 2 });
    expect([steps, index.structure().length]).toEqual([[], 0]);
    expect(index.trace([0, 0])).toEqual({
      neighbors: [],
      examined: [],
      steps: [],
      truncated: false,
      stats: { nodes: 0, distances: 0 },
    });
  });

  test("structure can be limited by depth and by subtree", () => {
    const index = Kind.build(points, small);
    const whole = index.structure();
    const shallow = range(whole.length).filter((row) => whole.depth[row] <= 2);
    const top = index.structure({ maxDepth: 2, gather: true });
    expect([...top.node]).toEqual(shallow.map((row) => whole.node[row]));
    expect([...top.folded]).toEqual(
      shallow.map((row) => +(whole.depth[row] === 2 && whole.left[row] + whole.right[row] > -2)),
    );
    expect(ascending(top.ids)).toEqual(range(200));

    const from = shallow.at(-1);
    const part = index.structure({ root: whole.node[from] });
    expect(part.parent[0]).toBe(-1);
    for (const name of ["node", "depth", "size", "cut", "boxMin", "center", "direction"]) {
      const width = whole[name].length / whole.length;
      expect(part[name]).toEqual(whole[name].slice(from * width, (from + part.length) * width));
    }
  });
});

test("recordings stop at 100,000 steps unless told otherwise", () => {
  const scan = BruteForce.build(new Float64Array(100_500), { dimensions: 1 });
  const { steps, truncated, examined } = scan.trace([0]);
  expect([steps.length, truncated, examined.length]).toEqual([100_000, true, 100_500]);
});

test("the way down is recorded with true bounds, though the other side is nearer", () => {
  const corners = [
    [0, 0],
    [1, 1],
    [2, 0],
    [3, 1],
    [7, 7],
    [8, 8],
    [9, 7],
    [10, 8],
  ];
  const { steps } = KdTree.build(corners, { leafSize: 2 }).trace([7.1, 0]);
  const bounds = ofKind(steps, "visit", "prune").map(
    ({ kind, bound }) => `${kind} ${bound.toFixed(1)}`,
  );
  expect(bounds).toEqual([
    "visit 0.0",
    "visit 7.0",
    "visit 7.0",
    "prune 7.3",
    "visit 4.1",
    "visit 4.1",
    "prune 6.1",
  ]);
});

test("a k-d tree's every bound is the distance to the node's box, and says when the cut sufficed", () => {
  const index = KdTree.build(points, { leafSize: 4 });
  const tree = index.structure();
  const seen = new Set();
  for (const query of range(30, () => [random.unit() * 60 - 10, random.unit() * 60 - 10])) {
    for (const step of ofKind(index.trace(query, { k: 3 }).steps, "visit", "prune")) {
      const row = tree.node.indexOf(step.node);
      const gaps = query.map((value, axis) =>
        Math.max(tree.boxMin[2 * row + axis] - value, value - tree.boxMax[2 * row + axis], 0),
      );
      expect(step.bound).toBeCloseTo(Math.hypot(...gaps), 12);
      seen.add(step.beyondCut);
      if (!step.beyondCut) continue;
      const above = tree.parent[row];
      expect(Math.abs(query[tree.axis[above]] - tree.cut[above])).toBeGreaterThan(step.reach);
    }
  }
  expect(seen).toEqual(new Set([undefined, true, false]));
});

test("ties that would lose are pruned, and say so", () => {
  const { steps } = KdTree.build(
    range(64, () => [1]),
    { leafSize: 4 },
  ).trace([0]);
  expect(new Set(ofKind(steps, "prune").map(({ reason }) => reason))).toEqual(new Set(["ties"]));
});

test("a forest that spends its budget says so", () => {
  const { points: cloud } = generate({ shape: "even", count: 2000, dimensions: 8 });
  const { steps, stats } = RpForest.build(cloud, { dimensions: 8 }).trace(
    range(8, () => 0.5),
    {
      budget: 100,
    },
  );
  expect(stats.distances).toBe(100);
  expect(ofKind(steps, "prune").map(({ reason }) => reason)).toContain("budget");
});

test("a rebalance is recorded as a build", () => {
  const tree = PointKdTree.build([], { dimensions: 2 });
  tree.insertMany(points);
  expect(tree.traceRebalance().steps).toEqual(PointKdTree.traceBuild(points).steps);
});

test("in the plane, each node of a random projection tree draws its own direction evenly", () => {
  const { points: cloud } = generate({ shape: "even", count: 4001 });
  const tree = RpForest.build(cloud, { dimensions: 2, trees: 1, leafSize: 1 }).structure();
  const sectors = range(16, () => 0);
  for (const row of range(tree.length).filter((each) => tree.left[each] >= 0)) {
    const [x, y] = tree.direction.subarray(2 * row, 2 * row + 2);
    expect(Math.hypot(x, y)).toBeCloseTo(1, 12);
    sectors[Math.floor((Math.atan2(y, x) / Math.PI + 1) * 8)]++;
  }
  // 250 are expected in each, with a deviation of 15.
  expect(Math.min(...sectors)).toBeGreaterThan(190);
  expect(Math.max(...sectors)).toBeLessThan(310);
});
