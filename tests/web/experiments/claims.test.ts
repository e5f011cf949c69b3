import { init } from "puffin-trees";
import { beforeAll, describe, expect, test } from "vitest";
import { payback } from "../../../web/elements/experiment/all-neighbors/measure";
import { measured } from "./measured";

beforeAll(() => init());

function expectRising(values) {
  for (let at = 1; at < values.length; at++) expect(values[at]).toBeGreaterThan(values[at - 1]);
}

test("size: a doubling of N adds about one node, and no distances", async () => {
  const { mean, caption } = await measured("size", "growth");
  expect(caption()).toContain("is logarithmic");
  const kd = (column, points) => mean(column, { index: "kd", points });
  expect(mean("distances", { index: "brute", points: 2 ** 17 })).toBe(2 ** 17);
  expect((kd("nodes", 2 ** 17) - kd("nodes", 2 ** 7)) / 10).toBeCloseTo(1, 0);
  expect(kd("distances", 2 ** 17)).toBeLessThan(1.25 * kd("distances", 2 ** 7));
});

describe("dimension", () => {
  test("work multiplies with d until a tree is a scan, and balls do no better", async () => {
    const { mean, caption } = await measured("dimension", "work");
    const work = (index, dimensions) => mean("distances", { index, dimensions });
    for (const d of [2, 4, 6, 8]) expect(work("kd", d + 2)).toBeGreaterThan(1.7 * work("kd", d));
    expect(work("kd", 32)).toBeGreaterThan(0.99 * work("brute", 32));
    expect(work("ball", 12)).toBeGreaterThan(work("kd", 12));
    expect(caption()).toContain("more than brute force");
  });

  test("with one point in a leaf, the curse shows in the nodes", async () => {
    const { mean, caption } = await measured("dimension", "work", "leaf=1", { repeats: 1 });
    const steps = (dimensions) => mean("steps", { index: "kd", dimensions });
    expect(steps(32)).toBeGreaterThan(100 * steps(2));
    expect(caption()).toContain("moved into the nodes");
  });

  test("on a sheet, it is the sheet's dimension that counts", async () => {
    const { mean } = await measured("dimension", "work", "intrinsic=2");
    for (const index of ["kd", "ball"]) {
      expect(mean("distances", { index, dimensions: 32 })).toBeLessThan(4096 / 50);
    }
  });
});

test("circle: its centre costs nearly every point under both rules, and its ring is cheap", async () => {
  const { mean } = await measured("circle", "rules");
  for (const rule of ["median", "midpoint"]) {
    const work = (layout, reach) => mean("distances", { layout, rule, reach });
    expect(work("circle", 0)).toBeGreaterThan(0.9 * 1024);
    expect(work("circle", 1)).toBeLessThan(10);
    expect(work("even", 0)).toBeLessThan(20);
  }
});

test("all-neighbors: the tree is N log N against N², and repays its build in about log N queries", async () => {
  const { rows } = await measured("all-neighbors", "total");
  const at = (count) => rows.find(({ points }) => points === count);
  const total = ({ build, treeQuery, points }) => build + points * treeQuery;
  expect(at(65536).bruteQuery).toBe(65536);
  expect(total(at(65536)) / total(at(4096))).toBeLessThan(16 * 1.5);
  expect(payback(at(65536))).toBeGreaterThan(8);
  expect(payback(at(65536))).toBeLessThan(32);
});

test("alpha: it saves work, keeps its guarantee, and is usually far inside it", async () => {
  const { rows, mean } = await measured("alpha", "work", "k=5");
  for (const { alpha, worstRatio } of rows) expect(worstRatio).toBeLessThanOrEqual(alpha);
  expectRising([4, 2, 1.5, 1].map((alpha) => mean("distances", { alpha })));
  expect(mean("distances", { alpha: 2 })).toBeLessThan(mean("distances", { alpha: 1 }) / 3);
  expect(mean("meanRatio", { alpha: 2 })).toBeLessThan(1.1);
  expect(mean("recall", { alpha: 2 })).toBeLessThan(1);
});

describe("defeatist", () => {
  test("it fails less with larger leaves, and more with k and intrinsic dimension", async () => {
    const { mean } = await measured("defeatist", "failure");
    const sweeps = { leaf: [1024, 128, 16], k: [1, 4, 16], intrinsic: [1, 4, 16] };
    for (const index of ["kd", "rp"]) {
      for (const [swept, values] of Object.entries(sweeps)) {
        expectRising(values.map((value) => mean("failed", { index, swept, [swept]: value })));
      }
    }
  });

  test("cells shrink at the pace of the data's own dimension", async () => {
    const { mean } = await measured("defeatist", "cells");
    for (const index of ["kd", "rp"]) {
      const sizes = ["line", "sheet", "even"].map((layout) =>
        mean("size", { index, layout, depth: 8 }),
      );
      expectRising([sizes[0], 0.05, sizes[1], 0.6, sizes[2]]);
    }
  });

  test("a diagonal line is dear only for queries off it", async () => {
    const { mean } = await measured("defeatist", "line");
    const work = (layout, offset) => mean("distances", { index: "kd", layout, offset });
    expect(work("line", 0)).toBeLessThan(work("even", 0));
    expect(work("line", 0.2)).toBeGreaterThan(5 * work("even", 0.2));
  });

  test("recall rises with the budget and, for the same work, with the trees", async () => {
    const { rows, mean } = await measured("defeatist", "forest");
    for (const { distances, budget } of rows) expect(distances).toBeLessThanOrEqual(budget);
    expectRising([16, 64, 256].map((budget) => mean("recall", { trees: 1, budget })));
    expectRising([1, 4, 16].map((trees) => mean("recall", { trees, budget: 64 })));
  });
});

describe("curse", () => {
  const contrast = ({ mean }, dimensions) =>
    mean("farthest", { dimensions }) / mean("nearest", { dimensions });

  test("nearest and farthest draw together, unless the data lies on a sheet", async () => {
    const filled = await measured("curse", "contrast");
    expectRising([512, 64, 8, 2].map((dimensions) => contrast(filled, dimensions)));
    expect(contrast(filled, 512)).toBeLessThan(1.25);
    expect(contrast(await measured("curse", "contrast", "intrinsic=2"), 512)).toBeGreaterThan(10);
  });

  test("noise takes accuracy away, and low weights give it back", async () => {
    const [noise, weights] = [await measured("curse", "noise"), await measured("curse", "weights")];
    expect(noise.mean("accuracy", { noise: 0 })).toBeGreaterThan(0.98);
    expect(noise.mean("accuracy", { noise: 8 })).toBeLessThan(0.65);
    expect(weights.mean("accuracy", { weight: 0.1 })).toBeGreaterThan(0.98);
    expect(weights.mean("accuracy", { weight: 0 })).toBe(noise.mean("accuracy", { noise: 0 }));
  });
});

describe("regression", () => {
  test("a gap costs the neighbours more than it costs a line", async () => {
    const { mean } = await measured("regression", "fit", null, { repeats: 8 });
    const loss = (model) => mean(model, { gap: "cut" }) / mean(model, { gap: "filled" });
    expect(loss("neighbors")).toBeGreaterThan(1.1);
    expect(loss("line")).toBeLessThan(1.05);
  });

  test("the neighbours need a middling k, many houses and few features", async () => {
    const { mean } = await measured("regression", "error", null, { repeats: 8 });
    const error = (swept, value, model = "neighbors") => mean(model, { swept, [swept]: value });
    expect(error("k", 10)).toBeLessThan(Math.min(error("k", 1), error("k", 100)));
    expect(error("houses", 25)).toBeGreaterThan(error("houses", 25, "line"));
    expect(error("houses", 700)).toBeLessThan(error("houses", 700, "line"));
    expect(error("features", 20)).toBeGreaterThan(1.15 * error("features", 20, "line"));
  });
});

describe("articles", () => {
  test("similar articles share rare words, and a sentence with no known word is told so", async () => {
    const { rows } = await measured("articles", "similar");
    expect(rows.map(({ title }) => title)).toEqual(expect.arrayContaining(["Greenland", "Norway"]));
    const unknown = await measured("articles", "similar", "sentence=zzyzx+qwfp");
    expect(unknown.rows).toEqual([]);
    expect(unknown.caption()).toMatch(/none of/i);
  });

  test("the k-d tree saves nothing, and the forest beats a random pick", async () => {
    const { mean } = await measured("articles", "work");
    const all = mean("distances", { index: "brute" });
    expect(mean("recall", { index: "kd" })).toBe(1);
    expect(mean("distances", { index: "kd" })).toBeGreaterThan(0.95 * all);
    expect(mean("recall", { index: "rp", budget: 80 })).toBeGreaterThan((1.3 * 80) / all);
  });
});

test("digits: the drawn three is read, and more examples read more", async () => {
  expect((await measured("digits", "draw")).rows[0].vote).toBe(3);
  const { mean } = await measured("digits", "accuracy");
  expectRising([20, 160, 1500].map((stored) => mean("accuracy", { stored })));
  expect(mean("accuracy", { stored: 1500 })).toBeGreaterThan(0.96);
});
