import assert from "node:assert/strict";
import { inPage, mount } from "./page";
import { addressesOf } from "./post";

export async function runLearnersCode(browser, server) {
  const verdictOn = async (code, seed) => {
    const exercise = `<puffin-exercise name="code-distance-to-box" seed="${seed}"></puffin-exercise>`;
    await mount(browser, server, exercise);
    return inPage(
      browser,
      `write(await find(".cm-content"), ${JSON.stringify(code)});
      await find(".cm-line", /^const first/);
      await new Promise((later) => setTimeout(later, 100));
      (await find("button", /^Run$/)).click();
      return (await find("[role=status], [role=alert]", /\\S/)).textContent;`,
    );
  };
  const opening = "const first = 1;\n";
  assert.match(await verdictOn(`${opening}const second = ;`, 1), /SyntaxError.*\(line 2\)/);
  assert.match(await verdictOn(`${opening}\nmissing();`, 2), /ReferenceError.*\(line 3\)/);
  assert.match(await verdictOn(`${opening}const distanceToBox = () => 0;`, 3), /cases agree/);
}

export async function runExample(browser, server) {
  const code = `import * as trees from "puffin-trees";
console.warn(trees.distance([0, 0], [3, 4]));`;
  for (const address of addressesOf(server, "library.html")) {
    await browser.visit(address);
    const printed = await inPage(
      browser,
      `write(await find("code[contenteditable]"), ${JSON.stringify(code)});
      (await find("button", /^Run$/)).click();
      return (await find("output span")).textContent;`,
    );
    assert.equal(printed, "5\n");
  }
}
