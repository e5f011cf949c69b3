import { init, KdTree, PointKdTree } from "puffin-trees";
import { describe, expect, test } from "vitest";
import textbook from "../cases/textbook.json";
import { height, range } from "./support/indexes";

await init();

function grown(points) {
  const tree = PointKdTree.build([], { dimensions: 2 });
  for (const point of points) tree.insert(point);
  return tree;
}

/** A tree as nested text: an id, then its two sides in brackets, with - for an empty one. */
function sketch(index) {
  const tree = index.structure();
  const draw = (row) => {
    if (row < 0) return "-";
    const own = tree.ids
      .subarray(tree.offsets[row], tree.offsets[row + 1])
      .toSorted()
      .join(",");
    return tree.left[row] < 0 && tree.right[row] < 0
      ? own
      : `${own}(${draw(tree.left[row])} ${draw(tree.right[row])})`;
  };
  return draw(0);
}

describe.each(textbook.cases)("$name", ({ points, build, options, queries }) => {
  test.each(queries)("examines the same points for $query", ({ query, nearest, examined }) => {
    const tree = build === "median" ? PointKdTree.build(points) : grown(points);
    const trace = tree.trace(query, options);
    expect(trace.examined).toEqual(examined);
    expect(trace.neighbors[0].id).toBe(nearest);
  });
});

describe("PointKdTree", () => {
  const wikipedia = textbook.cases[1].points;

  test("builds the published tree, and rebalances into it", () => {
    expect(sketch(PointKdTree.build(wikipedia))).toBe("5(1(0 3) 2(4 -))");
    const tree = grown(wikipedia);
    expect(sketch(tree)).toBe("0(- 1(4(5 -) 2(3 -)))");
    tree.rebalance();
    expect(sketch(tree)).toBe("5(1(0 3) 2(4 -))");
  });

  test("steps back from the upper median to the first equal coordinate", () => {
    expect(sketch(PointKdTree.build([[3], [2], [2], [1], [2]]))).toBe("1(3 2(- 0(4 -)))");
  });

  test("fills a gap with the right side's smallest point", () => {
    const tree = PointKdTree.build(wikipedia);
    const { steps } = tree.traceRemove(5);
    expect(steps.filter(({ kind }) => kind === "replace")).toMatchObject([
      { id: 4, side: "right" },
    ]);
    expect(sketch(tree)).toBe("4(1(0 3) 2)");
  });

  test("moves the left side over when there is no right side", () => {
    const tree = grown([5, 3, 1, 4].map((x) => [x, x]));
    const { steps } = tree.traceRemove(0);
    expect(steps.find(({ kind }) => kind === "replace")).toMatchObject({ id: 2, side: "left" });
    expect(sketch(tree)).toBe("2(- 1(- 3))");
  });

  test("the cell prunes whatever the plane does, and more", () => {
    const tree = PointKdTree.build(range(500, (i) => [(i * 37) % 101, (i * 53) % 103]));
    const queries = range(50, (i) => [150 + i, i * 5 - 70]);
    const [cell, plane] = ["cell", "plane"].map((bound) => tree.measure(queries, { bound }).stats);
    expect(cell.distances.every((count, i) => count <= plane.distances[i])).toBe(true);
    expect(cell.distances).not.toEqual(plane.distances);
  });
});

describe("KdTree's split rules", () => {
  const tall = [0, 1, 2, 3, 4, 5, 6, 100].map((y, x) => [x, y]);
  const build = (options) => KdTree.build(tall, { leafSize: 1, ...options });

  test("the default cuts the widest axis at the median", () => {
    const tree = build().structure();
    expect([tree.axis[0], tree.size[tree.left[0]]]).toEqual([1, 4]);
    expect(height(build())).toBe(3);
  });

  test("the midpoint is the middle of the points' range", () => {
    const tree = build({ splitValue: "midpoint" }).structure();
    expect([tree.axis[0], tree.cut[0], tree.size[tree.left[0]]]).toEqual([1, 50, 7]);
  });

  test("axes take turns by depth", () => {
    const { axis, depth, left } = build({ splitAxis: "cycle" }).structure();
    expect([...axis]).toEqual([...depth].map((level, row) => (left[row] < 0 ? -1 : level % 2)));
  });

  test("widest means after weighting", () => {
    expect(build({ featureWeights: [100, 1] }).structure().axis[0]).toBe(0);
  });
});
