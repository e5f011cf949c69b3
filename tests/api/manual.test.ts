import { readFileSync } from "node:fs";
import * as library from "puffin-trees";
import { expect, test } from "vitest";
import { createConsole } from "../../web/site/examples/console";
import { runExample } from "../../web/site/examples/run-example";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** The comment after a `console.log` is what it prints. An ellipsis stands for further digits. */
function promisedLines(code) {
  return [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, line]) => {
    const escaped = line.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
    return expect.stringMatching(new RegExp(`^${escaped.replaceAll("…", "\\d*")}$`));
  });
}

for (const path of ["README.md", "docs/library.md"]) {
  const examples = [...read(path).matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  test.each(examples)(`example %$ of ${path} prints what it says`, async (code) => {
    const promised = promisedLines(code);
    expect(promised).not.toHaveLength(0);
    const printed = [];
    const console = createConsole(({ text }) => printed.push(text));
    await runExample(code, { "puffin-trees": library }, console);
    expect(printed).toEqual(promised);
  });
}

test("the reference names every function and class that the library exports", () => {
  const manual = read("docs/library.md");
  const baseClasses = ["Index", "ExactIndex"];
  const missing = Object.keys(library).filter((name) => !manual.includes(`\`${name}`));
  expect(missing.sort()).toEqual(baseClasses.sort());
});
