import highlighter from "highlight.js/lib/common";
import MarkdownIt, { type Token } from "markdown-it";
import math from "markdown-it-math/no-default-renderer";
import temml from "temml";
import { changeButton, type Figures, fences } from "./figures";
import { Markup, markup } from "./markup";

export interface Article {
  /** The first heading and the paragraph under it, as plain text. */
  title: string;
  summary: string;
  /** Everything after the first heading. */
  body: Markup;
  sections: { id: string; title: string }[];
  figures: Figures;
}

/** Where a link leads on the site. */
export type LinkResolver = (href: string) => string;

function highlight(code: string, language: string): string {
  return highlighter.getLanguage(language) ? highlighter.highlight(code, { language }).value : "";
}

/** Temml repeats in inline styles, which a strict policy blocks, what `prose.css` says. */
function mathMl(tex: string, displayMode: boolean): string {
  return temml
    .renderToString(tex, { displayMode, throwOnError: true })
    .replace(/ style=".*?"/g, "");
}

/** As GitHub names a heading, so that the docs' links to each other work in both places. */
function headingId(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
}

function plainText(inline: Token): string {
  return (inline.children ?? [])
    .map((child) => (child.type === "softbreak" ? " " : child.content))
    .join("");
}

export function renderMarkdown(source: string, resolve: LinkResolver = (href) => href): Article {
  const figures: Figures = { explorers: new Map(), experiments: [], exercises: [], diagrams: [] };
  const sections: Article["sections"] = [];
  const markdown = new MarkdownIt({ html: true, typographer: true, highlight })
    .disable("replacements")
    .use(math, {
      inlineRenderer: (tex: string) => mathMl(tex, false),
      blockRenderer: (tex: string) => `<div class="formula">${mathMl(tex, true)}</div>`,
    });
  const { rules } = markdown.renderer;

  const codeBlock = rules.fence;
  rules.fence = (tokens, at, ...rest) =>
    fences[tokens[at].info]?.(tokens[at].content, figures, (text) => markdown.renderInline(text))
      .text ??
    `<div class="code">${codeBlock(tokens, at, ...rest)}</div>`.replace(
      "<pre>",
      '<pre tabindex="0">',
    );

  rules.heading_open = (tokens, at) => {
    const title = plainText(tokens[at + 1]);
    const id = headingId(title);
    if (tokens[at].tag === "h2") sections.push({ id, title });
    return markup`<${tokens[at].tag} id="${id}">`.text;
  };

  rules.table_open = () => '<div class="table" tabindex="0"><table>';
  rules.table_close = () => "</table></div>";
  rules.th_open = rules.td_open = (tokens, at) =>
    `<${tokens[at].tag}${tokens[at].attrGet("style") === "text-align:right" ? ' class="number"' : ""}>`;

  // `[words](#figure "k: 5")` is a button that changes a figure.
  let closingTag = "";
  rules.link_open = (tokens, at) => {
    const href = String(tokens[at].attrGet("href"));
    const change = tokens[at].attrGet("title");
    if (href.startsWith("#") && change) {
      closingTag = "</button>";
      return changeButton(href.slice(1), String(change), figures).text;
    }
    closingTag = "</a>";
    return markup`<a href="${resolve(href)}">`.text;
  };
  rules.link_close = () => closingTag;

  const environment = {};
  const [, heading, , ...rest] = markdown.parse(source, environment);
  const body = new Markup(markdown.renderer.render(rest, markdown.options, environment));
  return { title: plainText(heading), summary: plainText(rest[1]), body, sections, figures };
}
