import { expect, test } from "vitest";
import { catalogue } from "../../../web/elements/exercise/catalogue";
import { readLessons } from "../../../web/site/build/course";
import { sitePages, siteScripts } from "../../../web/site/pages";

const files = await sitePages();
const pages = [...files].filter(([path]) => path.endsWith(".html"));
const built = ["puffin-trees.js", "puffin-trees.licences.txt", ...Object.keys(siteScripts)];

const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, at]) => at);
const idsOf = (html = "") => matches(html, /<[^>]*\sid="([^"]*)"/g);

test.each(pages)("%s leads only to places that exist, and loads nothing foreign", (path, html) => {
  const loaded = matches(html, /<(?!a\b)[^>]*\s(?:href|src)="([^"]*)"/g);
  const linked = matches(html, /<a\b[^>]*\shref="([^"]*)"/g).filter((to) => !/^https:/.test(to));
  const broken = [...loaded, ...linked].filter((address) => {
    const [file, id] = address.split("#");
    if (id) return !idsOf(files.get(file || path)).includes(id);
    return !files.has(file) && !built.includes(file);
  });
  expect(broken).toEqual([]);
});

test("every page can be reached from the first", () => {
  const reached = new Set(["index.html"]);
  for (const path of reached) {
    for (const to of matches(files.get(path), /<a\b[^>]*\shref="([\w-]+\.html)/g)) reached.add(to);
  }
  expect([...reached].sort()).toEqual(pages.map(([path]) => path).sort());
});

test("a manual's link to a source file leads to the page made from it", () => {
  expect(files.get("embed.html")).toContain(
    '<a href="sample-post.html">sample post</a> is a whole article',
  );
});

test.each(pages)("%s has no inline script or style, and no id twice", (_, html) => {
  expect(html).not.toMatch(/<style|<script(?![^>]*\ssrc=)|<[^>]*\s(style|on\w+)=/);
  expect(idsOf(html)).toEqual([...new Set(idsOf(html))]);
});

test("the ten lessons hold every exercise once, each in its own lesson", () => {
  const lessons = readLessons();
  expect(lessons).toHaveLength(10);
  const placed = lessons.flatMap(({ number, figures }) =>
    figures.exercises.map((name) => `${number} ${name}`),
  );
  expect(placed.sort()).toEqual(catalogue.map(({ lesson, name }) => `${lesson} ${name}`).sort());
});
