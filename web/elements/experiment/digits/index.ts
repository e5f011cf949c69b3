import { greatest, sort } from "d3-array";
import { html, svg, type TemplateResult } from "lit";
import { digits } from "../../../data/sets/digits";
import { counted } from "../../../platform/words";
import { formula, meanOf, summarise } from "../charts/chart";
import { lineChart } from "../charts/lines";
import { amount, percent, whole } from "../charts/numbers";
import { slider } from "../choices";
import { type Experiment, figure } from "../experiment";
import type { RowsOf } from "../measuring/measurement";
import { DRAWING_PATTERN, FULL_INK, MOST_LETTERS, pixelsOf, readDrawing, SIDE } from "./drawing";
import { byExamples, type DigitSettings, HELD_OUT, nearest, STORED } from "./measure";
import { pad } from "./pad";
import { SAMPLES } from "./samples";
import { styles } from "./styles";

type Neighbors = RowsOf<typeof nearest>;

function bitmap(pixels: number[], label: string): TemplateResult {
  return html`<svg class="bitmap" viewBox="0 0 ${SIDE} ${SIDE}" role="img" aria-label=${label}>
    ${pixels.map(
      (ink, at) =>
        svg`<rect x=${at % SIDE} y=${Math.floor(at / SIDE)} width="1" height="1" opacity=${ink / FULL_INK}></rect>`,
    )}
  </svg>`;
}

function votes(rows: Neighbors): TemplateResult {
  const shares = new Map(rows.map(({ digit, share }) => [digit, share]));
  return html`<ul class="votes">
    ${sort(shares, ([, share]) => -share).map(
      ([digit, share]) => html`<li><b>${digit}</b>
        <svg width="100" height="8" aria-hidden="true">
          <rect class="track" width="100" height="8" rx="2"></rect>
          <rect class="bar" width=${100 * share} height="8" rx="2"></rect>
        </svg>
        <span class="note">${counted(Math.round(share * rows.length), "vote")}</span></li>`,
    )}
  </ul>`;
}

function answer(rows: Neighbors, drawing: string): TemplateResult {
  return html`<div class="result">
    <div class="verdict">
      <div><p class="note">As 64 numbers</p>${bitmap(pixelsOf(readDrawing(drawing)), "The drawing, 8 by 8")}</div>
      <div><p class="note">The vote</p><p class="vote">${rows[0]?.vote ?? "?"}</p></div>
      ${votes(rows)}
    </div>
    <p class="note" ?hidden=${rows.length === 0}>Its nearest real digits, and how far each is</p>
    <ol class="neighbors">
      ${rows.map(
        ({ digit, distance, pixels }) => html`<li>
          ${bitmap(pixels.split(" ").map(Number), `A handwritten ${digit}`)}
          <b aria-hidden="true">${digit}</b> <span class="note">${amount(distance)}</span>
        </li>`,
      )}
    </ol>
  </div>`;
}

const draw = figure({
  name: "draw",
  title: "Draw a digit",
  wide: true,
  announce: true,
  measurement: nearest,
  draw(rows, settings, { current, change, offers }) {
    const redraw = (drawing: string): void => change({ drawing });
    const next = SAMPLES[(SAMPLES.indexOf(current.drawing) + 1) % SAMPLES.length];
    return html`<div class="digits">
      <div>
        ${pad(current.drawing, offers("drawing") ? redraw : undefined)}
        <div class="row" ?hidden=${!offers("drawing")}>
          <button type="button" @click=${() => redraw("")}>Clear</button>
          <button type="button" @click=${() => redraw(next)}>Draw one for me</button>
        </div>
      </div>
      ${answer(rows, settings.drawing)}
    </div>`;
  },
  caption(rows, { k }) {
    if (rows.length === 0)
      return "The pad is empty. Draw a digit from 0 to 9, as large as you like.";
    const [{ vote }] = rows;
    const agreeing = rows.filter(({ digit }) => digit === vote).length;
    const tied = rows.some(
      ({ digit, share }) => digit !== vote && share === greatest(rows, (row) => row.share)?.share,
    );
    const tally =
      k === 1
        ? `The nearest is labelled ${vote}`
        : `Of the ${k} nearest, ${agreeing} ${agreeing === 1 ? "says" : "say"} ${vote}`;
    return `${tally}${tied ? ", and the nearest of the tied digits wins" : ""}. The drawing is
      scaled, centred and cut into 8 by 8 blocks, which makes it a point in 64 dimensions, among
      ${whole(digits.table.columns[0].values.length)} digits that people wrote.`;
  },
});

const accuracy = figure({
  name: "accuracy",
  title: "More examples, fewer mistakes",
  wide: true,
  measurement: byExamples,
  draw: (rows) =>
    lineChart({
      x: {
        label: "Digits stored",
        scale: "log",
        domain: [STORED[0], STORED.at(-1)],
        ticks: STORED,
        format: whole,
      },
      y: { label: "Digits read correctly", domain: [0, 1], format: percent },
      series: [
        {
          label: "k-NN",
          color: "neighbor",
          points: summarise(
            rows,
            (row) => row.stored,
            (row) => row.accuracy,
          ),
        },
        formula("chance", STORED, () => 0.1),
      ],
    }),
  caption(rows, { k }) {
    const [few, many] = [STORED[1], Math.max(...STORED)];
    const score = (stored: number): string => percent(meanOf(rows, "accuracy", { stored }));
    return `Tested on ${HELD_OUT} real digits that are kept out of the index, a vote of ${k} is right
      ${score(few)} of the time with ${few} examples stored, and ${score(many)} with ${whole(many)}.
      Your own drawings may score less: the same few people wrote both the examples and the tests.`;
  },
});

export const experiment: Experiment<DigitSettings> = {
  settings: {
    k: slider("Neighbours, k", [1, 3, 5, 7, 9, 15], 7),
    drawing: {
      kind: "text",
      initial: SAMPLES[3],
      accepts: (drawing) => drawing.length <= MOST_LETTERS && DRAWING_PATTERN.test(drawing),
      expected: "a drawing as Share writes it",
    },
  },
  data: digits.table,
  credit: digits.credit,
  styles,
  figures: [draw, accuracy],
};
