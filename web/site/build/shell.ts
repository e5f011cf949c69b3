import { palette, puffinShapes } from "../../platform/look";
import { attributes, type Markup, markup } from "./markup";

export interface Page {
  path: string;
  title: string;
  description: string;
  /** The path of the navigation entry that the page belongs under, if not its own. */
  section?: string;
  /** A script that only this page needs. */
  script?: string;
  main: Markup;
}

const NAVIGATION = {
  "index.html": "Explore",
  "learn.html": "Learn",
  "experiments.html": "Experiments",
  "embed.html": "Embed",
  "library.html": "Library",
};

const FOOTER = {
  "teacher.html": "For teachers",
  "sample-post.html": "Sample post",
  "manuals.html": "Manuals",
  "credits.html": "Credits",
};

export function puffinPicture(flies: boolean, plumage?: string): Markup {
  const paths = puffinShapes(flies, plumage).map(
    (shape) => markup`<path${attributes({ ...shape })}/>`,
  );
  return markup`<svg xmlns="http://www.w3.org/2000/svg" class="puffin" viewBox="-50 -50 100 100" aria-hidden="true">${paths}</svg>`;
}

export const favicon = puffinPicture(true, palette.flies[0]).text;

function links(entries: Record<string, string>, current: string): Markup[] {
  return Object.entries(entries).map(
    ([href, name]) =>
      markup`<a${attributes({ href, "aria-current": href === current ? "page" : undefined })}>${name}</a>`,
  );
}

export function renderPage({
  path,
  title,
  description,
  section = path,
  script,
  main,
}: Page): string {
  return markup`<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Puffin Trees</title>
<meta name="description" content="${description}">
<link rel="icon" href="favicon.svg">
<link rel="stylesheet" href="site.css">
<script defer src="puffin-trees.js"></script>
<script defer src="site.js"></script>${script && markup`<script defer src="${script}"></script>`}
</head>
<body>
<header class="masthead">
<a class="skip" href="#main">Skip to the content</a>
<a class="brand" href="index.html">${puffinPicture(true)}Puffin Trees</a>
<nav aria-label="Site">${links(NAVIGATION, section)}</nav>
</header>
<main id="main">
<noscript><p class="message warning">The figures and exercises need JavaScript.</p></noscript>
${main}
</main>
<footer class="colophon">
<p>Every picture is a recording of a real C++ index, running in your browser. Nothing you do here is sent anywhere.</p>
<nav aria-label="More">${links(FOOTER, path)}</nav>
</footer>
</body>
</html>
`.text;
}
