import { posix } from "node:path";
import { type Article, renderMarkdown } from "./markdown";
import { type Markup, markup } from "./markup";
import type { Page } from "./shell";
import { markdownFiles, readSource } from "./source";

/** The docs that the navigation leads to, each under an introduction from `content/`. */
const FEATURED: Record<string, string | undefined> = {
  "docs/embedding.md": "embed",
  "docs/library.md": "library",
};

function pagePath(file: string): string {
  return `${FEATURED[file] ?? `docs-${posix.basename(file, ".md")}`}.html`;
}

/** The files outside docs/ that the site has a page for. */
const OTHER_PAGES: Record<string, string | undefined> = {
  "web/site/post/post.html": "sample-post.html",
  "web/data/README.md": "credits.html",
};

/** Renders a Markdown file, leading its links to other files to their pages on the site. */
export function renderFile(file: string): Article {
  const docs = markdownFiles("docs");
  return renderMarkdown(readSource(file), (href) => {
    const [path] = href.split("#");
    const target = posix.join(posix.dirname(file), path);
    const page = docs.includes(target) ? pagePath(target) : OTHER_PAGES[target];
    return page ? page + href.slice(path.length) : href;
  });
}

export function contentsList(sections: Article["sections"]): Markup {
  return markup`<nav class="contents" aria-label="On this page">${sections.map(
    ({ id, title }) => markup`<a href="#${id}">${title}</a>`,
  )}</nav>`;
}

/** A page for each file in docs/, so that the site needs no repository beside it. */
export function manualPages(): Page[] {
  return markdownFiles("docs").map((file) => {
    const manual = renderFile(file);
    const opening = FEATURED[file] && renderFile(`web/site/content/${FEATURED[file]}.md`);
    const { title, summary } = opening || manual;
    const main = markup`<article class="prose manual"><h1>${title}</h1>${opening ? opening.body : ""}${contentsList(manual.sections)}${manual.body}</article>`;
    const script = file === "docs/library.md" ? "examples.js" : undefined;
    return { path: pagePath(file), title, description: summary, script, main };
  });
}

/** A link to every manual, with the titles of its sections. */
export function manualList(): Markup {
  return markup`<ul>${markdownFiles("docs").map((file) => {
    const { title, sections } = renderFile(file);
    const topics = sections.map((section) => section.title).join(" · ");
    return markup`<li><a href="${pagePath(file)}">${title}</a><br><small>${topics}</small></li>`;
  })}</ul>`;
}
