import { catalogue as experiments } from "../elements/experiment/catalogue";
import { controls } from "../platform/look";
import { tokens } from "../platform/look/tokens";
import { learnPage, lessonPage, readLessons } from "./build/course";
import { contentsList, manualList, manualPages, renderFile } from "./build/manual";
import { markup } from "./build/markup";
import { favicon, type Page, renderPage } from "./build/shell";
import { readSource } from "./build/source";

/** The scripts that the build bundles to lie beside the pages, and their entries. */
export const siteScripts = {
  "site.js": "web/site/client.ts",
  "teacher.js": "web/site/teacher/index.ts",
  "diagrams.js": "web/site/diagrams/index.ts",
  "examples.js": "web/site/examples/index.ts",
};

function contentPage(name: string, more = markup``): Page {
  const { title, summary, body } = renderFile(`web/site/content/${name}.md`);
  const main = markup`<article class="prose ${name}-page"><h1>${title}</h1>${body}${more}</article>`;
  return { path: `${name}.html`, title, description: summary, main };
}

function experimentsPage(): Page {
  const contents = contentsList(experiments.map(({ name, title }) => ({ id: name, title })));
  const sections = experiments.map(
    ({ name, title, question }) => markup`<section class="wide experiment" id="${name}">
<h2>${title}</h2><p>${question}</p><puffin-experiment name="${name}" linked></puffin-experiment></section>`,
  );
  return contentPage("experiments", markup`${contents}${sections}`);
}

function styleSheet(): string {
  const sheets = ["shell", "prose", "code", "course"].map((name) =>
    readSource(`web/site/styles/${name}.css`),
  );
  return [`:root{${tokens}}`, controls.cssText, ...sheets].join("\n");
}

/**
 * The site's text files, by path. They are all in one folder and link to each other by name, so the
 * folder works anywhere. The build adds the scripts beside them.
 */
export async function sitePages(): Promise<Map<string, string>> {
  const lessons = readLessons();
  const pages = [
    contentPage("index"),
    learnPage(lessons),
    ...lessons.map(lessonPage),
    experimentsPage(),
    { ...contentPage("teacher"), script: "teacher.js" },
    contentPage("credits", renderFile("web/data/README.md").body),
    contentPage("manuals", manualList()),
    ...manualPages(),
  ];
  return new Map([
    ...pages.map((page) => [page.path, renderPage(page)] as const),
    ["site.css", styleSheet()],
    ["favicon.svg", favicon],
    ["sample-post.html", readSource("web/site/post/post.html")],
    ["sample-post.css", readSource("web/site/post/post.css")],
    ["sample-post.js", readSource("web/site/post/post.js")],
  ]);
}
