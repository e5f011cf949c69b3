import { catalogue, KINDS } from "../../elements/exercise/catalogue";
import { type Article, renderMarkdown } from "./markdown";
import { type Markup, markup } from "./markup";
import { type Page, puffinPicture } from "./shell";
import { markdownFiles, readSource } from "./source";

export interface Lesson extends Article {
  number: number;
  path: string;
}

export function readLessons(): Lesson[] {
  return markdownFiles("web/site/lessons").map((file, at) => ({
    ...renderMarkdown(readSource(file)),
    number: at + 1,
    path: `lesson-${at + 1}.html`,
  }));
}

/** The site's script keeps `data-passed` on each link, and the style sheet does the rest. */
function exerciseLinks(lesson: Lesson): Markup {
  const entries = lesson.figures.exercises.flatMap((name) =>
    catalogue.filter((entry) => entry.name === name),
  );
  return markup`<ul class="exercise-links">${entries.map(
    ({ name, title, kind }) =>
      markup`<li><a href="${lesson.path}#${name}" data-exercise="${name}" data-lesson="${lesson.number}" title="${KINDS[kind]}">${title}<span class="visually-hidden"> (passed)</span></a></li>`,
  )}</ul>`;
}

const BADGE = markup`<div class="badge">${puffinPicture(false, "var(--pt-pruned)")}${puffinPicture(true)}</div>`;

export function learnPage(lessons: Lesson[]): Page {
  const { title, summary, body } = renderMarkdown(readSource("web/site/content/learn.md"));
  const entries = lessons.map(
    (lesson) => markup`<li class="tracked">${BADGE}<div>
<h2><a class="lesson-link" href="${lesson.path}"><span class="ordinal">${lesson.number}</span> ${lesson.title}</a></h2>
<p>${lesson.summary}</p>${exerciseLinks(lesson)}</div></li>`,
  );
  const main = markup`<article class="prose"><h1>${title}</h1>${body}
<p class="row interface"><a class="button primary" id="continue" href="lesson-1.html">Start lesson 1</a><span id="passed-count" class="note"></span></p>
<p id="unsaved" class="message warning interface" hidden>Some of your work is kept only in this browser, which may clear it: Safari does after a week away. <a href="#hand-in">Save it as a file</a>.</p>
<ol class="lessons">${entries}</ol>
<h2 id="hand-in">Hand in your work</h2>
<p>Your progress stays in this browser. Download your answers as one file to send to a teacher, or to bring back later, here or on another device. Teachers mark those files on the <a href="teacher.html">Teacher page</a>.</p>
<puffin-hand-in clearable></puffin-hand-in></article>`;
  return { path: "learn.html", title, description: summary, main };
}

function pager(label: string, target: { path: string; title: string }): Markup {
  return markup`<a class="page-turn" href="${target.path}"><span class="note">${label}</span>${target.title}</a>`;
}

export function lessonPage(lesson: Lesson, at: number, lessons: Lesson[]): Page {
  const { path, title, summary, body, number } = lesson;
  const contents = { path: "learn.html", title: "All the lessons" };
  const main = markup`<article class="prose">
<p class="kicker">Lesson ${number} of ${lessons.length}</p><h1>${title}</h1>${body}
<section class="tracked checklist" aria-label="This lesson’s exercises">${BADGE}<div>
<p><span class="to-do">Pass these and this puffin will fly.</span><span class="done">All passed. Up it goes!</span></p>
${exerciseLinks(lesson)}</div></section>
<details class="interface"><summary>Save or hand in your work</summary><puffin-hand-in></puffin-hand-in></details>
<nav class="pager" aria-label="Lessons">${pager("Back", lessons[at - 1] ?? contents)}${pager("Next", lessons[at + 1] ?? contents)}</nav>
</article>`;
  const script = lesson.figures.diagrams.length > 0 ? "diagrams.js" : undefined;
  return { path, title, description: summary, section: "learn.html", script, main };
}
