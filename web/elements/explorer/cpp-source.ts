import highlighter from "highlight.js/lib/core";
import cpp from "highlight.js/lib/languages/cpp";
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { type Landmark, lineAt, SOURCES, type SourcePath } from "../../indexes/sources";

highlighter.registerLanguage("cpp", cpp);

const highlighted = new Map<SourcePath, string[]>();

/** A line at a time, which is safe because the core has only `//` comments. */
function highlight(line: string): string {
  return highlighter.highlight(line.trim(), { language: "cpp" }).value;
}

/** Scrolls the listing alone, where `scrollIntoView` would move the page too. */
function reveal(line?: Element): void {
  // The line is not in the page until the rendering ends.
  queueMicrotask(() => {
    const list = line?.parentElement;
    if (!list || !(line instanceof HTMLElement)) return;
    const room = list.clientHeight - line.offsetHeight;
    const above = line.offsetTop - list.scrollTop;
    if (above < room * 0.15 || above > room * 0.85) list.scrollTop = line.offsetTop - room / 2;
  });
}

/** A file of the core, with the landmark's line lit. Without one, it shows the line at `rest`. */
export function cppSource(
  path: SourcePath,
  landmark: Landmark | undefined,
  rest: Landmark,
): TemplateResult {
  const lines = SOURCES[path].trimEnd().split("\n");
  const markup = highlighted.get(path) ?? lines.map(highlight);
  highlighted.set(path, markup);
  const shown = lineAt(lines, landmark ?? rest);
  return html`<ol class="cpp" tabindex="0" aria-label="C++ of ${path}">${lines.map(
    (line, at) =>
      html`<li aria-current=${landmark && at === shown ? "step" : nothing} .style=${`--indent: ${Math.max(0, line.search(/\S/))}`}
        ${at === shown ? ref((element) => reveal(element)) : nothing}>${unsafeHTML(markup[at])}</li>`,
  )}</ol>`;
}
