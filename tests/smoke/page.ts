import { htmlPage } from "../browser/support/server";

/** `find` waits for an element, in any shadow root, and `figure` for one that has been drawn. */
const HELPERS = `
  const all = (root) => [...root.querySelectorAll("*")].flatMap(
    (each) => [each, ...(each.shadowRoot ? all(each.shadowRoot) : [])]);
  const find = async (selector, text = /(?:)/) => {
    for (let tries = 0; tries < 600; tries++) {
      const found = all(document).find((each) => each.matches(selector) && text.test(each.textContent));
      if (found) return found;
      await new Promise((later) => setTimeout(later, 50));
    }
    const seen = all(document).filter((each) => each.matches(selector)).map((each) => each.textContent);
    throw new Error("No " + selector + " matches " + text + " among " + JSON.stringify(seen));
  };
  const figure = async (tag = "puffin-explorer") => {
    const found = await find(tag + ":defined");
    await found.ready;
    return found;
  };
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const write = (editable, text) => {
    editable.focus();
    document.execCommand("selectAll");
    document.execCommand("insertText", false, text);
  };`;

/** Runs the body of an async function in the page, with the helpers above. */
export const inPage = (browser, body) => browser.run(`async () => {${HELPERS}\n${body}}`);

export function mount(browser, server, html) {
  const page = htmlPage(html, '<script src="puffin-trees.js"></script>');
  return browser.visit(server.add("mounted.html", page));
}
