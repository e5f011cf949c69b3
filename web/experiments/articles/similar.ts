import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Figure, type FigureActions, figure } from "../experiment";
import type { RowsOf } from "../measuring/measurement";
import { type ArticleSettings, similar } from "./measure";

export const LONGEST_SENTENCE = 600;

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

function results(rows: RowsOf<typeof similar>, { change, offers }: Actions): TemplateResult {
  return html`<ol class="result articles">
    ${rows.map(
      ({ title, similarity, words }) => html`<li>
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
        <span class="note words"><span class="visually-hidden">shares </span>${words.replaceAll(" ", ", ")}</span>
      </li>`,
    )}
  </ol>`;
}

export function similarFigure(titles: string[]): Figure<ArticleSettings> {
  return figure({
    name: "similar",
    title: "The most similar articles, and the words that they share",
    measurement: similar,
    announce: true,
    draw: (rows, _settings, actions) =>
      html`${questionFields(titles, actions)} ${rows.length > 0 ? results(rows, actions) : nothing}`,
    caption(rows, { article, sentence }) {
      if (rows.length === 0) {
        return `None of those words is in two or more of the ${titles.length} articles, so there is
          nothing to compare. They are short histories of countries and oceans: try “volcano” or
          “civil war”.`;
      }
      const [{ title, similarity, words, dimensions }] = rows;
      return `Each of ${titles.length} articles is a point with an axis for each of
        ${dimensions.toLocaleString("en")} words, and rare words count for most (TF-IDF). Nearest to
        ${sentence.trim() ? "your sentence" : article} is ${title}, with a cosine similarity of
        ${similarity.toFixed(2)} out of 1. The word that adds most is “${words.split(" ")[0]}”.`;
    },
  });
}
