import { expect, test } from "vitest";
import { layerFaults } from "../../scripts/layers";

test.each([
  ["core/puffin/a.hpp", "#include <emscripten/bind.h>", "plain C++"],
  ["core/puffin/a.hpp", '#include "../../wasm/bindings/b.hpp"', "plain C++"],
  ["wasm/src/a.ts", 'import { max } from "d3-array";', "only itself"],
  ["wasm/src/a.ts", 'import type { Scene } from "../../web/scene";', "only itself"],
  ["web/views/a.ts", 'import { KdTree } from "../../wasm/src";', '"puffin-trees"'],
  ["web/scene/a.ts", 'const views = await import("../views");', "lies above"],
  ["web/elements/explorer/a.ts", 'export * from "../../site/pages";', "lies above"],
  ["web/data/table/a.ts", 'import { html } from "lit";', "without a DOM"],
  ["web/new/a.ts", 'import "../platform";', "has no layer"],
])("%s may not say %s", (path, text, rule) => {
  expect(layerFaults(path, text)).toEqual([expect.stringContaining(rule)]);
});

test.each([
  ["core/puffin/a.hpp", '#include <wasm_simd128.h>\n#include "puffin/status.hpp"'],
  ["wasm/src/a.ts", 'import binary from "../generated/binary";'],
  ["web/elements/a.ts", 'import { KdTree } from "puffin-trees";\nimport "../views";'],
])("%s may say %s", (path, text) => {
  expect(layerFaults(path, text)).toEqual([]);
});
