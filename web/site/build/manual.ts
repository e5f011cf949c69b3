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

/** Renders a Markdown file, leading its links to the docs to their pages on the site. */
export function renderFile(file: string): Article {
  const docs = markdownFiles("docs");
  return renderMarkdown(readSource(file), (href) => {
    if (/^(https?:|#|[\w-]+\.html)/.test(href)) return href;
    const [path, hash] = href.split("#");
    const target = posix.join(posix.dirname(file), path);
    return docs.includes(target) ? pagePath(target) + (hash ? `#${hash}` : "") : null;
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
