import { html, nothing, type TemplateResult } from "lit";
import { type Chart, meanOf } from "../charts/chart";
import type { Frame } from "../charts/frame";
import { legend, paintLines, plot } from "../charts/lines";
import { dollars, whole } from "../charts/numbers";
import type { Group, Painter } from "../charts/painted";
import { type FigureActions, figure } from "../experiment";
import { GAP_STEP, isInGap, readGap, writeGap } from "./gap";
import { drawGapBrush } from "./gap-brush";
import { type FitRow, fit, LARGEST_AREA, type RegressionSettings } from "./measure";
import { modelSeries, priceTick } from "./models";

type Part<Name, R> = Extract<R, { part: Name }>;

function part<Name extends FitRow["part"], R extends FitRow>(
  rows: readonly R[],
  name: Name,
): Part<Name, R>[] {
  return rows.filter((row): row is Part<Name, R> => row.part === name);
}

function drawHouses(
  layer: Group,
  houses: Part<"house", FitRow>[],
  gap: string,
  frame: Frame,
): void {
  const { x, y, top, bottom } = frame;
  const ends = readGap(gap)?.map(x);
  if (ends) {
    const [from, to] = ends;
    const shading = layer.append("g").attr("class", "gap");
    shading
      .append("path")
      .attr("class", "shading")
      .attr("d", `M${from} ${top}H${to}V${bottom}H${from}z`);
    shading
      .append("path")
      .attr("class", "edges")
      .attr("d", `M${from} ${top}V${bottom}M${to} ${top}V${bottom}`);
    shading
      .append("text")
      .attr("class", "axis-label")
      .attr("text-anchor", "middle")
      .attr("x", (from + to) / 2)
      .attr("y", top + 16)
      .text(to - from > 70 ? "← the gap →" : "");
  }
  layer
    .append("g")
    .selectAll("circle")
    .data(houses.filter(({ sqft }) => sqft <= LARGEST_AREA))
    .join("circle")
    .attr("class", ({ sqft }) => (isInGap(gap, sqft) ? "house cut" : "house"))
    .attr("r", 2.2)
    .attr("cx", ({ sqft }) => x(sqft))
    .attr("cy", ({ price }) => y(price));
}

/** The same gap as the brush's, for the keyboard. */
function gapFields({ current, change }: FigureActions<RegressionSettings>): TemplateResult {
  const ends = readGap(current.gap);
  const field = (label: string, end: 0 | 1): TemplateResult => {
    const type = (event: Event): void => {
      const typed = Math.round((event.target as HTMLInputElement).valueAsNumber);
      const value = Number.isNaN(typed)
        ? (ends?.[end] ?? 0)
        : Math.max(0, Math.min(LARGEST_AREA, typed));
      const other = ends?.[1 - end] ?? value;
      change({ gap: writeGap([Math.min(value, other), Math.max(value, other)]) });
    };
    return html`<label class="note">${label}
      <input type="number" min="0" max=${LARGEST_AREA} step=${GAP_STEP}
        .value=${String(ends?.[end])} @change=${type}></label>`;
  };
  return html`<div class="row gap-fields">
    <span class="note">Drag across the chart to cut a gap.</span>
    ${ends ? html`${field("From", 0)} ${field("to", 1)}` : nothing}
    <button type="button" @click=${() => change({ gap: ends ? "none" : "1500-3300" })}
      >${ends ? "Fill the gap" : "Cut a gap"}</button>
  </div>`;
}

export const fitFigure = figure({
  name: "fit",
  title: "Price from floor area alone",
  wide: true,
  measurement: fit,
  draw(rows, _settings, actions) {
    const { gap } = actions.current;
    const curves = part(rows, "curve");
    // The lines are those of the houses that are drawn. The bands are those of every repeat.
    const first = modelSeries(
      curves.filter(({ repeat }) => repeat === 1),
      (row) => row.sqft,
    );
    const series = modelSeries(curves, (row) => row.sqft).map((model, at) => ({
      ...model,
      plain: true,
      points: model.points.map((point, place) => ({
        ...point,
        y: first[at].points[place]?.y ?? point.y,
      })),
    }));
    const chart: Chart = {
      x: { label: "Floor area, sq ft", domain: [0, LARGEST_AREA], format: whole },
      y: { label: "Price", domain: [0, 900_000], format: priceTick, exact: dollars },
      series,
    };
    const houses = part(rows, "house").filter(({ repeat }) => repeat === 1);
    const painter: Painter = (surface) =>
      paintLines(chart, surface, (frame) => {
        drawHouses(surface.fresh, houses, gap, frame);
        if (!actions.offers("gap")) return void surface.lasting.selectChildren().remove();
        drawGapBrush(surface.lasting, frame, gap, (dragged) => actions.change({ gap: dragged }));
      });
    return html`${legend(series, false)} ${plot("Price against floor area", painter)}
      ${actions.offers("gap") ? gapFields(actions) : nothing}`;
  },
  caption(rows, { k, gap }) {
    if (part(rows, "curve").length === 0) return "The gap has left too few houses to learn from.";
    const scores = part(rows, "error");
    if (scores.length === 0) return "None of the houses kept back for testing lies in this gap.";
    const error = (model: "neighbors" | "line", state: "cut" | "filled"): number =>
      meanOf(scores, model, { gap: state });
    const how = `The neighbours’ price is the mean of the ${k === 1 ? "one house" : `${k} houses`} nearest in size.`;
    if (gap === "none") {
      return `${how} On houses that it has not seen, it is off by
        ${dollars(error("neighbors", "cut"))} on average, and the straight line by
        ${dollars(error("line", "cut"))}.`;
    }
    const [neighbors, line] = (["neighbors", "line"] as const).map((model) => {
      const [before, after] = [error(model, "filled"), error(model, "cut")];
      return { harm: after - before, words: `from ${dollars(before)} to ${dollars(after)}` };
    });
    const verdict =
      neighbors.harm > Math.max(line.harm, 0) + 2000
        ? "With no examples nearby, k-NN can only repeat the prices at the gap’s edges, while the line carries the trend across."
        : "This gap does not hurt k-NN much more than the line. Prices scatter so widely that it takes a wide gap to show.";
    return `${how} Cutting out the hollow houses takes its mean error in the gap
      ${neighbors.words}, and the straight line’s ${line.words}. ${verdict}`;
  },
});
