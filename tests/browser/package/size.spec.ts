import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist } from "../../../scripts/build/output";
import { expect, test } from "../support";

const read = (path) => readFileSync(join(dist, path), "utf8");

for (const [path, limit] of [
  ["puffin-trees.js", 240_000],
  ["esm/index.js", 130_000],
]) {
  test(`${path} is at most ${limit / 1000} KB gzipped`, () => {
    expect(gzipSync(read(path)).length).toBeLessThanOrEqual(limit);
  });
}

test("the library imports nothing, and bundles only its two decoders", () => {
  const packagesIn = (path) =>
    JSON.parse(read(`${path}.map`)).sources.filter((source) => source.includes("node_modules/"));
  expect(read("esm/index.js")).not.toMatch(/\bimport\b/);
  expect(packagesIn("esm/index.js")).toEqual(
    ["fzstd", "fflate"].map((name) => expect.stringContaining(`node_modules/${name}/`)),
  );
  expect(packagesIn("esm/table.js")).toContainEqual(expect.stringContaining("papaparse"));
});

test("licences and credits lie beside the script and on the site", () => {
  for (const folder of [".", "site"]) {
    const notices = read(join(folder, "puffin-trees.licences.txt"));
    for (const name of [
      "lit-html",
      "d3-scale",
      "papaparse",
      "@codemirror/view",
      "Emscripten",
      "GeoNames",
    ]) {
      expect(notices).toContain(name);
    }
  }
});
