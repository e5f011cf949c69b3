import { expect, test } from "vitest";
import { circleFaults, layerFaults } from "../../scripts/layers";

test.each([
  ["core/puffin/a.hpp", "#include <emscripten/bind.h>", "plain C++"],
  ["core/puffin/a.hpp", '#include "../../wasm/bindings/b.hpp"', "plain C++"],
  ["wasm/src/a.ts", 'import { max } from "d3-array";', "only itself"],
  ["wasm/src/a.ts", 'import type { Scene } from "../../web/scene";', "only itself"],
  ["web/views/a.ts", 'import { KdTree } from "../../wasm/src";', '"puffin-trees"'],
  ["web/scene/a.ts", 'const views = await import("../views");', "lies above"],
  ["web/elements/explorer/a.ts", 'export * from "../../site/pages";', "lies above"],
  ["web/engine/a.ts", 'import type { Cell } from "../frame/picture";', "lies above"],
  ["web/share/keep/a.ts", 'import "../../elements/explorer/model";', "lies above"],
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

const circles = (files) => circleFaults(new Map(Object.entries(files)));

test.each([
  'import { a } from "./a";',
  'import type { A } from "./a";',
  'import {\n  type A,\n} from "./a.ts";',
  'export * from "./a";',
  'const { a } = await import("./a");',
  'type A = typeof import("./a");',
])("%s closes a circle of files", (text) => {
  expect(circles({ "web/a.ts": 'import "./b";', "web/b.ts": text })).toEqual([
    "A circle: web/a.ts → web/b.ts → web/a.ts\n  web/a.ts imports web/b.ts\n  web/b.ts imports web/a.ts",
  ]);
});

test.each([
  [
    "x/keep → x/embed → x/keep",
    {
      "x/keep/dialog.ts": 'import "../embed/deep/hosting";',
      "x/keep/link.ts": "",
      "x/embed/dialog.ts": 'import "../keep/link";',
      "x/embed/deep/hosting.ts": "",
    },
  ],
  [
    "x/y/z/element.ts → x/y/z/ui → x/y/z/element.ts",
    {
      "x/y/z/element.ts": 'import "./ui/card";',
      "x/y/z/ui/card.ts": "",
      "x/y/z/ui/open.ts": 'import "../element";',
    },
  ],
  [
    "x/a.ts → x/b → x/index.ts → x/a.ts",
    {
      "x/outside.ts": 'import "./a";',
      "x/a.ts": 'import "./b";',
      "x/b/index.ts": 'import "..";',
      "x/index.ts": 'import "./a";',
    },
  ],
  ["x/a.ts → x/a.ts", { "x/a.ts": 'import "./a";' }],
])("%s is a circle", (circle, files) => {
  expect(circles(files)).toEqual([expect.stringContaining(`A circle: ${circle}\n`)]);
});

test("two ways to one file are no circle", () => {
  const files = {
    "x/top.ts": 'import "./left/a";\nimport "./right";\nimport "lit";',
    "x/left/a.ts": 'import "./b";\nimport "../bottom";',
    "x/left/b.ts": 'import text from "./data.csv?raw";',
    "x/right.ts": 'import "./bottom";',
    "x/bottom.ts": "",
  };
  expect(circles(files)).toEqual([]);
});
