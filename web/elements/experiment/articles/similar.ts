import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { whole } from "../charts/numbers";
import { quotedList, sentences } from "../charts/wording";
import { type FigureActions, figure, type LabFigure } from "../experiment";
import type { RowsOf } from "../measuring/measurement";
import { type Article, corpusOf, type Question } from "./corpus";
import { type ArticleSettings, similar } from "./measure";

export const LONGEST_SENTENCE = 600;

type Rows = RowsOf<typeof similar>;
type Actions = FigureActions<ArticleSettings>;

function questionFields(titles: string[], { current, change, offers }: Actions): TemplateResult {
  const typed = current.sentence.trim() !== "";
  const textOf = (event: Event): string => (event.target as HTMLInputElement).value;
  return html`<div class="question">
    <label class="field" ?hidden=${!offers("article")}><span>Pick an article</span>
      <select @change=${(event: Event) => change({ article: textOf(event), sentence: "" })}>
        <option value="" disabled hidden .selected=${live(typed)}></option>
        ${titles.map(
          (title) =>
            html`<option .value=${title} .selected=${live(!typed && title === current.article)}>${title}</option>`,
        )}
      </select>
    </label>
    <label class="field" ?hidden=${!offers("sentence")}><span>Or type a sentence</span>
      <input type="text" maxlength=${LONGEST_SENTENCE} placeholder="whaling stations and seal hunters"
        .value=${live(current.sentence)} @input=${(event: Event) => change({ sentence: textOf(event) })}>
    </label>
  </div>`;
}

function results(rows: Rows, { change, offers }: Actions): TemplateResult {
  return html`<ol class="result articles">
    ${rows.map(
      ({ title, named, similarity, words }) => html`<li>
        ${
          offers("article")
            ? html`<button type="button" class="quiet" @click=${() => change({ article: title, sentence: "" })}>${title}</button>`
            : html`<b>${title}</b>`
        }
        <svg width="80" height="8" aria-hidden="true">
          <rect class="track" width="80" height="8" rx="2"></rect>
          <rect class="bar" width=${80 * similarity} height="8" rx="2"></rect>
        </svg>
        <span class="note"><span class="visually-hidden">similarity </span>${similarity.toFixed(2)}</span>
        <span class="note words">${named ? html`<b>Named.</b> ` : nothing}<span class="visually-hidden">shares </span>${words.replaceAll(" ", ", ")}</span>
      </li>`,
    )}
  </ol>`;
}

function found(rows: Rows, { article, sentence, k }: ArticleSettings): string {
  const [{ title, named, similarity, words }] = rows;
  const score = `a cosine similarity of ${similarity.toFixed(2)} out of 1`;
  const asked = sentence.trim() ? "your sentence" : article;
  const nearer = rows.find((row) => row.similarity > similarity);
  return sentences(
    named
      ? `Your sentence names ${title}, and a named place goes first. It has ${score}.`
      : `Nearest to ${asked} is ${title}, with ${score}.`,
    `The word that adds most is “${words.split(" ")[0]}”.`,
    nearer !== undefined && `By its words alone, ${nearer.title} is nearer.`,
    rows.length < k && `Only what is listed shares a word with ${asked}.`,
  );
}

function ignored({ little, unknown }: Question): string {
  return sentences(
    unknown.length > 0 && `Ignored (in no article): ${quotedList(unknown)}.`,
    little.length > 0 && `Ignored (little words and numbers): ${quotedList(little)}.`,
  );
}

export function similarFigure(articles: Article[], titles: string[]): LabFigure<ArticleSettings> {
  return figure({
    name: "similar",
    title: "The most similar articles, and the words that they share",
    measurement: similar,
    announce: true,
    draw: (rows, _settings, actions) =>
      html`${questionFields(titles, actions)} ${rows.length > 0 ? results(rows, actions) : nothing}`,
    caption(rows, settings) {
      const corpus = corpusOf(articles);
      const left = ignored(corpus.read(settings.sentence));
      return rows.length === 0
        ? sentences(
            "None of that can be compared.",
            left,
            `The ${titles.length} articles are short histories of countries and oceans: try “volcano”
              or “civil war”.`,
          )
        : sentences(
            found(rows, settings),
            left,
            `Each of the ${titles.length} articles is a point, placed by its use of
              ${whole(corpus.vocabulary)} words, and rare words count for most (TF-IDF).`,
          );
    },
  });
}
