import { expect, test } from "vitest";
import { pageLink, scriptSnippet } from "../../../web/share/embed/snippets";
import { readFolder } from "../../../web/share/hosting";

test.each([
  ["https://my.example/js/", "https://my.example/js/"],
  [" my.example/js ", "https://my.example/js/"],
  ["my.example:8080", "https://my.example:8080/"],
  ["//my.example/a b", "https://my.example/a%20b/"],
  ["http://my.example/js/puffin-trees.js?v=2", "http://my.example/js/"],
  ["https://name:secret@my.example/puffin-trees", "https://my.example/puffin-trees/"],
  ["/assets/trees", "/assets/trees/"],
])("%s is the folder %s", (typed, folder) => {
  expect(readFolder(typed)).toBe(folder);
});

test.each([
  "localhost:4173",
  "http://LOCALHOST./",
  "http://app.localhost/",
  "127.0.0.1:4173/site",
  "http://127.1/",
  "http://0.0.0.0:8000",
  "http://[::1]/",
  "http://[::ffff:127.0.0.1]/",
  "file:///home/me/site/",
  "C:\\site",
  "javascript:alert(1)",
])("%s is refused as out of readers' reach", (typed) => {
  expect(() => readFolder(typed)).toThrow("cannot reach");
});

test.each(["assets/js", "./js", "https://", "my site"])("%s is refused as no address", (typed) => {
  expect(() => readFolder(typed)).toThrow(/address/);
});

test("a snippet escapes what it is given", () => {
  expect(scriptSnippet('/"a"/', { x: '"><b>' })).toBe(
    '<script src="/&quot;a&quot;/puffin-trees.js"></script>\n<puffin-explorer x="&quot;&gt;&lt;b&gt;"></puffin-explorer>',
  );
});

test("a link keeps its scene in the query until servers would refuse it", () => {
  expect(pageLink("/", { scene: "1.abc" })).toBe("/puffin-trees.html?scene=1.abc");
  expect(pageLink("/", { scene: "a".repeat(9000) })).toMatch(/^\/puffin-trees\.html#scene=a+$/);
});
