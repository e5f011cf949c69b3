import { html, nothing, svg, type TemplateResult } from "lit";
import { headingOf } from "../../../engine/layout";
import type { Result } from "../../../engine/result";
import { isPlain } from "../../../frame/space-frame";
import * as words from "../../../frame/words";
import { kindOf } from "../../../indexes";
import { isFlat } from "../../../indexes/plane";
import { cssColor, puffinIcon } from "../../../platform/look";
import { NO_TONE } from "../../../platform/picture";
import { isEdited } from "../../../scene";
import { OUTLINES } from "../../../views/paint-points";
import type { Context } from "./context";

const MOST_CLASSES = 12;

/** A point of this tone, as the picture draws it. */
export function swatch({ points: { cloud } }: Result, tone: number): unknown {
  if (cloud.palette === "ramp" || tone === NO_TONE) return nothing;
  const color = cloud.palette[tone];
  if (cloud.puffins) return puffinIcon(color === "flies", 18);
  const corners = OUTLINES[tone % OUTLINES.length];
  return html`<svg width="12" height="12" viewBox="-1.4 -1.4 2.8 2.8" fill=${cssColor(color)} aria-hidden="true">${
    corners ? svg`<path d="M${corners.join("L")}Z"/>` : svg`<circle r="1"/>`
  }</svg>`;
}

/** An `idle` key is unseen but keeps its room, so that the buttons below it stay where they are. */
function targetKey(result: Result, look: string): unknown {
  const { layout, points } = result;
  if (layout.task === "classify") {
    const { length } = points.classes;
    const keys = points.classes
      .slice(0, MOST_CLASSES)
      .map(
        (_, place) =>
          html`<li class=${look}>${swatch(result, place)}${words.outcomeOf(result, place)}</li>`,
      );
    return [
      points.arePuffins ? keys.reverse() : keys,
      length > MOST_CLASSES
        ? html`<li class=${look}>and ${length - MOST_CLASSES} more</li>`
        : nothing,
    ];
  }
  if (!layout.target || layout.isCurve) return nothing;
  const [low, high] = points.ramp.map((value) => words.figure(value));
  return html`<li class=${look}>${headingOf(layout.target)}: ${low} <i class="key ramp"></i> ${high}</li>`;
}

export function legend({ result, model }: Context): TemplateResult {
  const { show } = result.scene;
  const key = (name: string, title: string): TemplateResult =>
    html`<li><i class="key ${name}"></i>${title}</li>`;
  const isSearch = show.query && model.moments[0].kind === "search";
  const hasCells = result.runs.some(({ settings }) => kindOf(settings).diagram.hasCells);
  return html`<ul class="legend" aria-label="Key">
    ${targetKey(result, model.moments.every(isPlain) ? "idle" : "")}
    ${isSearch ? key("neighbor", "neighbour") : nothing}
    ${isSearch && show.cells && hasCells ? [key("visited", "visited"), key("pruned", "pruned")] : nothing}
    ${isSearch && show.cells && hasCells && model.controls.has("playback") ? key("judged", "in question") : nothing}
    ${isSearch && hasCells && model.controls.has("tree") && model.controls.has("playback") ? key("waiting", "waiting") : nothing}
    ${result.runs.some(({ search }) => search?.missed.length) ? key("missed", "missed") : nothing}
  </ul>`;
}

function assumedCaution(result: Result): string | false {
  const { assumed, rows } = result.points;
  const placed = [...assumed].filter(([row]) => rows.present[row]);
  if (placed.length === 0) return false;
  const who =
    placed.length === 1
      ? `${words.capitalised(words.nameOf(result, placed[0][0]))} was`
      : `${words.pointCount(result, placed.length)} were`;
  const lacking = [...new Set(placed.flatMap(([, features]) => features))];
  const what =
    lacking.length > 3 ? `${lacking.length} features` : lacking.map(headingOf).join(" or ");
  return `${who} added with no value for ${what}, so the search uses the data’s mean.`;
}

/** What the picture leaves out or cannot show truly. */
function cautions(result: Result): (string | false)[] {
  const { scene, query, runs, incomplete, cap } = result;
  const isWeighted =
    scene.scale === "standard" || scene.featureWeights.some((weight) => weight !== 1);
  const ofIndexes = runs.map(
    ({ settings, parts }) => kindOf(settings).diagram.caution?.(parts[0]) ?? false,
  );
  return [
    query.length > 2 &&
      `Searching in ${query.length} features and drawing 2, so a point that looks near may be far.`,
    ...new Set(scene.show.cells ? ofIndexes : []),
    isWeighted && !isFlat(scene.metric) && "Scaling and weights do not apply to this distance.",
    result.source.leftOut ?? false,
    incomplete > 0 &&
      `${words.whole(incomplete)} ${incomplete === 1 ? "row lacks a value and is" : "rows lack a value and are"} left out.`,
    assumedCaution(result),
    cap !== null &&
      `This page allows no background worker, so the data is capped at ${words.whole(cap)} points.`,
    runs.some(({ edit, search }) => (edit ?? search)?.truncated) &&
      "Only the first 100,000 steps were recorded and are drawn.",
  ];
}

export function footnotes({ result }: Context): unknown {
  const { credit } = result.source;
  const notes = cautions(result).filter(Boolean).join(" ");
  if (!notes && !credit) return nothing;
  return html`<p class="footnotes note">${notes}
    ${credit ? html`Data: <a href=${credit.url} target="_blank" rel="noopener">${credit.text}</a>${isEdited(result.scene) ? ", with edits" : ""}.` : nothing}</p>`;
}

export function hint({ result, model, editor }: Context): TemplateResult {
  const [noun] = result.source.noun;
  const { controls, scene } = model;
  const press = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
  const tips = [
    scene.show.query && html`Drag the <b class="query">query</b>.`,
    editor.tool === "add" &&
      `${press} an empty spot to add ${words.withArticle(noun)}${result.points.arePuffins ? ", or a puffin to flip it" : ""}.`,
    editor.tool === "select" && `${press} ${words.withArticle(noun)} to select it.`,
    editor.tool === "remove" && `${press} ${words.withArticle(noun)} to remove it.`,
    editor.tool === "query" && controls.has("zoom") && "Zoom in to see each point.",
    controls.has("playback") && "Press play to watch each step.",
  ];
  return html`<p class="hint">${tips.filter(Boolean).map((tip) => html`${tip} `)}</p>`;
}
