import * as library from "puffin-trees";
import { expect, test } from "vitest";
import { readSource } from "../../../web/site/build/source";
import { createConsole } from "../../../web/site/examples/console";
import { runExample } from "../../../web/site/examples/run-example";
import { isRunnable } from "../../../web/site/examples/runnable";

await library.init();

async function linesOf(code) {
  const lines = [];
  await runExample(
    code,
    { "puffin-trees": library },
    createConsole((line) => lines.push(line)),
  );
  return lines;
}
const textOf = async (code) => (await linesOf(code)).map(({ text }) => text).join("\n");

test.each([
  'import * as all from "puffin-trees"; const d = all.distance;',
  "import { distance as d } from 'puffin-trees'",
  'import {\n  init, // "puffin-trees"\n  distance as d,\n} from "puffin-trees";',
  '  import "puffin-trees"; import{distance as d}from"puffin-trees"',
  'const { distance: d } = await import("puffin-trees");',
  'const d = distance; import { distance } from "puffin-trees"; export { d };',
])("an example may import with %j", async (opening) => {
  expect(await textOf(`${opening}\nconsole.log(d([0, 0], [3, 4]));`)).toBe("5");
});

test("text that only looks like an import is left alone", async () => {
  expect(await textOf('console.log(`import x from "fs"`)')).toBe('import x from "fs"');
});

test.each([
  ['import fs from "node:fs";', "Only puffin-trees can be imported here, not node:fs."],
  ["let a = 1;\nlet b = ;", "Unexpected token (2:8)"],
])("a mistake is named: %j", async (code, message) => {
  await expect(linesOf(code)).rejects.toThrow(message);
});

test.each([
  ['console.log("%s has %d", "Pip", 2, new Set([1]))', "Pip has 2 Set(1) { 1 }"],
  ["console.info(new Float32Array(2))", "Float32Array(2) [ 0, 0 ]"],
  ['console.log(1); console.log(""); console.log(2)', "1\n\n2"],
  [
    'console.group("a"); console.log("b\\nc"); console.groupEnd(); console.log(1)',
    "a\n  b\n  c\n1",
  ],
  ["console.count(); console.count()", "default: 1\ndefault: 2"],
  ['console.assert(true, "a"); console.assert(false, "b")', "Assertion failed. b"],
  [
    "console.table([{ id: 3, distance: 1.5 }, { id: 12 }])",
    "(index)  id  distance\n0        3   1.5\n1        12",
  ],
  ['console.table(new Map([["yes", 0.25]]))', "(index)  Value\nyes      0.25"],
  ['console.table({ a: { x: 1, y: 2 } }, ["y"])', "(index)  y\na        2"],
])("%s", async (code, printed) => {
  expect(await textOf(code)).toBe(printed);
});

test("warnings and errors are told apart", async () => {
  expect(await linesOf('console.warn("a"); console.error(new RangeError("b"))')).toEqual([
    { level: "warn", text: "a" },
    { level: "error", text: "RangeError: b" },
  ]);
});

test.each([
  "for (let i = 0; i < 1e6; i++) console.log(i)",
  "for (let i = 0; i < 1e6; i++) console.log()",
  'console.log("x".repeat(1e7))',
  "console.table(new Float64Array(1e7))",
])("output is cut short, and says so: %s", async (code) => {
  const text = await textOf(code);
  expect(text.length).toBeLessThan(31_000);
  expect(text.split("\n").length).toBeLessThanOrEqual(301);
  expect(text).toMatch(/The rest of the output is left out\.$/);
});

test("every example in the manual that prints something has a Run button", () => {
  const examples = [...readSource("docs/library.md").matchAll(/```js\n(.*?)```/gs)]
    .map(([, code]) => code)
    .filter((code) => code.includes("console.log"));
  expect(examples).not.toHaveLength(0);
  expect(examples.filter((code) => !isRunnable(code))).toEqual([]);
});
