import { columnStatistics, generate, init } from "puffin-trees";
import { describe, expect, test } from "vitest";
import { range } from "./support/indexes";
import { refusal } from "./support/refusal";

await init();

const SHAPES = ["even", "clusters", "circle", "line", "spiral", "sheet"];

function rowsOf({ points, dimensions }) {
  return range(points.length / dimensions, (row) => [
    ...points.subarray(row * dimensions, (row + 1) * dimensions),
  ]);
}

const draw = (options) => rowsOf(generate({ count: 500, ...options }));
const dot = (a, b) => a.reduce((sum, value, axis) => sum + value * b[axis], 0);

/** How many independent directions the rows span. */
function spannedDimensions([origin, ...rows]) {
  const basis = [];
  for (const row of rows) {
    let rest = row.map((value, axis) => value - origin[axis]);
    for (const unit of basis) {
      const shared = dot(rest, unit);
      rest = rest.map((value, axis) => value - shared * unit[axis]);
    }
    const length = Math.hypot(...rest);
    if (length > 1e-9) basis.push(rest.map((value) => value / length));
  }
  return basis.length;
}

describe.each(SHAPES)("%s", (shape) => {
  test("the seed decides the points, and the count only how many", () => {
    const options = { shape, dimensions: 3, scatter: 0.01, noiseFeatures: 1 };
    expect(draw({ ...options, count: 20 })).toEqual(draw({ ...options, seed: 1 }).slice(0, 20));
    expect(draw({ ...options, seed: 2 })).not.toEqual(draw(options));
    expect(generate({ shape, count: 0 }).points).toHaveLength(0);
  });

  test("lies near the unit cube, with a class and a value for each point", () => {
    const { points, groups, values, dimensions } = generate({ shape, count: 500 });
    expect([dimensions, points.length, groups.length, values.length]).toEqual([2, 1000, 500, 500]);
    expect(points.every((value) => Math.abs(value - 0.5) < 0.75)).toBe(true);
    expect(values.every((value) => value >= 0 && value <= 1)).toBe(true);
    expect(new Set(groups)).toEqual(new Set(range(shape === "clusters" ? 5 : 2)));
  });

  test("noise features leave the other columns as they were", () => {
    const noisy = draw({ shape, noiseFeatures: 3 });
    expect(noisy.map((row) => row.slice(0, 2))).toEqual(draw({ shape }));
    for (const deviation of columnStatistics(noisy).deviation.slice(2)) {
      expect(deviation).toBeCloseTo(Math.sqrt(1 / 12), 1);
    }
  });
});

test("even points fill the square evenly", () => {
  const cells = range(16, () => 0);
  for (const [x, y] of draw({ shape: "even", count: 16_000 })) {
    cells[4 * Math.floor(4 * x) + Math.floor(4 * y)]++;
  }
  for (const count of cells) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test("clusters have the number and the scatter asked for", () => {
  expect(new Set(draw({ shape: "clusters", groups: 7, scatter: 0 }).map(String)).size).toBe(7);
  const one = draw({ shape: "clusters", groups: 1, scatter: 0.2, count: 20_000 });
  for (const deviation of columnStatistics(one).deviation) expect(deviation).toBeCloseTo(0.2, 2);
});

test("a circle is round, and a spiral's value is its radius", () => {
  const radius = ([x, y]) => Math.hypot(x - 0.5, y - 0.5);
  for (const row of draw({ shape: "circle" })) expect(radius(row)).toBeCloseTo(0.5, 12);
  const spiral = generate({ shape: "spiral", count: 100 });
  for (const [i, row] of rowsOf(spiral).entries()) {
    expect(2 * radius(row)).toBeCloseTo(spiral.values[i], 12);
  }
});

test.each([
  [{ shape: "line" }, 1],
  [{ shape: "circle" }, 2],
  [{ shape: "sheet" }, 2],
  [{ shape: "sheet", intrinsicDimensions: 5 }, 5],
  [{ shape: "sheet", intrinsicDimensions: 5, noiseFeatures: 3 }, 8],
  [{ shape: "even" }, 20],
])("%j in 20 dimensions spans %d", (options, spanned) => {
  expect(spannedDimensions(draw({ ...options, dimensions: 20, count: 60 }))).toBe(spanned);
});

test.each([
  [{ shape: "moons" }, RangeError, "shape"],
  [{ shape: undefined }, TypeError, "shape"],
  [{ count: -1 }, RangeError, "count"],
  [{ count: undefined }, TypeError, "count"],
  [{ count: 2 ** 31 }, RangeError, "2 GB"],
  [{ shape: "circle", dimensions: 1 }, RangeError, "dimensions"],
  [{ shape: "sheet", intrinsicDimensions: 3 }, RangeError, "intrinsicDimensions"],
  [{ noiseFeatures: 4095 }, RangeError, "noiseFeatures"],
  [{ scatter: -1 }, RangeError, "scatter"],
  [{ scatter: 1e308 }, RangeError, "scatter"],
  [{ groups: 0 }, RangeError, "groups"],
  [{ seed: 0.5 }, RangeError, "seed"],
  [{ size: 3 }, TypeError, "size"],
])("refuses %j", (options, ErrorKind, words) => {
  const call = () => generate({ shape: "even", count: 500, ...options });
  expect(refusal(call, ErrorKind)).toContain(words);
});
