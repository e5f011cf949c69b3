import { max, sort } from "d3-array";
import { area, line } from "d3-shape";
import { html, nothing, type TemplateResult } from "lit";
import { cssColor } from "../../../platform/look";
import type { SceneInput } from "../../../scene";
import type { Chart, ChartPoint, Series } from "./chart";
import { drawFrame, type Frame } from "./frame";
import { amount } from "./numbers";
import { type Group, painted, type Surface } from "./painted";
import type { Target } from "./probe";

type Open = (scene: SceneInput) => void;

/** From this width, series are named at their ends. The style sheet hides the legend to match. */
export const LABELLED_WIDTH = 400;
const LABEL_HEIGHT = 14;
const LETTER_WIDTH = 7.6;
const SAME_PLACE = 2;

function hasDots({ reference, plain }: Series): boolean {
  return !reference && !plain;
}

/** Those of the series that have a dot in the same place as this point. */
function sharingPlace(point: ChartPoint, all: readonly Series[], { x, y }: Frame): Series[] {
  const covers = (other: ChartPoint): boolean =>
    Math.hypot(x(other.x) - x(point.x), y(other.y) - y(point.y)) < SAME_PLACE;
  return all.filter((series) => hasDots(series) && series.points.some(covers));
}

/** A dot that lies under those of the series `above` is drawn larger, to show as a ring round them. */
function drawSeries(layer: Group, series: Series, above: readonly Series[], frame: Frame): void {
  const { x, y } = frame;
  const group = layer
    .append("g")
    .attr("class", "series")
    .attr("data-label", series.label)
    .classed("reference", !!series.reference)
    .classed("dashed", !!series.dashed)
    .attr("color", cssColor(series.color));
  const across = (point: ChartPoint): number => x(point.x);
  const band = area(
    across,
    ({ low }) => y(low),
    ({ high }) => y(high),
  );
  group.append("path").attr("class", "band").attr("d", band(series.points));
  group
    .append("path")
    .attr("class", "line")
    .attr("d", line(across, (point) => y(point.y))(series.points));
  if (!hasDots(series)) return;
  const radiusOf = ({ points }: Series): number => (points.length === 1 ? 5 : 2.8);
  const radius = (point: ChartPoint): number =>
    [...sharingPlace(point, above, frame), series]
      .map(radiusOf)
      .reduce((inner, own) => Math.max(own, inner + 0.7 * own));
  group
    .selectAll("circle")
    .data(series.points)
    .join("circle")
    .attr("r", radius)
    .attr("cx", across)
    .attr("cy", (point) => y(point.y));
}

/** Names each series at its right end, moved just far enough that no two names overlap. */
function drawNames(layer: Group, all: readonly Series[], frame: Frame): void {
  const ends = all.flatMap((series) => {
    const last = sort(series.points, (point) => frame.x(point.x)).at(-1);
    return last ? { series, y: frame.y(last.y) } : [];
  });
  const names = sort(ends, ({ y }) => y);
  for (const [at, name] of names.entries()) {
    if (at > 0) name.y = Math.max(name.y, names[at - 1].y + LABEL_HEIGHT);
  }
  for (const [at, name] of names.reverse().entries()) {
    name.y = Math.min(name.y, at > 0 ? names[at - 1].y - LABEL_HEIGHT : frame.bottom);
  }
  layer
    .append("g")
    .selectAll("text")
    .data(names)
    .join("text")
    .attr("class", "name")
    .attr("x", frame.right + 9)
    .attr("y", ({ y }) => y + 4)
    .attr("fill", ({ series }) => cssColor(series.color))
    .text(({ series }) => series.label);
}

function drawMarker(layer: Group, { x, label }: { x: number; label: string }, frame: Frame): void {
  const at = frame.x(x);
  const onLeft = at + label.length * LETTER_WIDTH > frame.right;
  const marker = layer.append("g").attr("class", "marker").attr("transform", `translate(${at})`);
  marker.append("line").attr("y1", frame.top).attr("y2", frame.bottom);
  marker
    .append("text")
    .attr("text-anchor", onLeft ? "end" : "start")
    .attr("x", onLeft ? -6 : 6)
    .attr("y", frame.bottom - 7)
    .text(label);
}

function targetsOf(chart: Chart, series: Series, frame: Frame): Target[] {
  const [formatX, formatY] = [chart.x, chart.y].map(
    (axis) => (value: number) => axis.exact?.(value) ?? axis.format?.(value) ?? amount(value),
  );
  const others = chart.series.filter((other) => other !== series);
  return series.points.map((point) => ({
    x: frame.x(point.x),
    y: frame.y(point.y),
    scene: point.scene,
    lines() {
      const [low, high] = [point.low, point.high].map(formatY);
      return [
        series.label,
        `${chart.x.label}: ${formatX(point.x)}`,
        `${chart.y.label}: ${formatY(point.y)}`,
        ...(low === high ? [] : [`Over the repeats: ${low} to ${high}`]),
        ...sharingPlace(point, others, frame).map(({ label }) => `Also here: ${label}`),
      ];
    },
  }));
}

/** `underlay` draws beneath the lines, once the scales are known. */
export function paintLines(
  chart: Chart,
  { width, fresh }: Surface,
  underlay?: (frame: Frame) => void,
): { height: number; targets: Target[][] } {
  const named = !chart.legend && width >= LABELLED_WIDTH;
  const longest = max(chart.series, ({ label }) => label.length) ?? 0;
  const frame = drawFrame(fresh, chart, width, named ? 12 + longest * LETTER_WIDTH : 16);
  underlay?.(frame);
  if (chart.marker) drawMarker(fresh, chart.marker, frame);
  for (const [at, series] of [...chart.series.entries()].reverse()) {
    drawSeries(fresh, series, chart.series.slice(0, at), frame);
  }
  if (named) drawNames(fresh, chart.series, frame);
  const measured = chart.series.filter((series) => !series.reference);
  return { height: frame.height, targets: measured.map((one) => targetsOf(chart, one, frame)) };
}

export function legend(all: readonly Series[], always = true): TemplateResult {
  return html`<ul class="legend ${always ? "" : "narrow-only"}">
    ${all.map(
      ({ label, color, dashed, reference }) => html`<li>
        <svg width="20" height="8" aria-hidden="true">
          <g class="series ${dashed ? "dashed" : ""} ${reference ? "reference" : ""}" color=${cssColor(color)}>
            <path class="line" d="M1 4H19"></path>
          </g>
        </svg>${label}</li>`,
    )}
  </ul>`;
}

/** The element that a painter draws in. Its keys are those of `Probe`. */
export function plot(label: string, ...painting: Parameters<typeof painted>): TemplateResult {
  return html`<div class="plot" role="application" aria-roledescription="chart" tabindex="0"
    aria-label="${label}. The arrow keys read its values." ${painted(...painting)}></div>`;
}

function panel(chart: Chart, open?: Open): TemplateResult {
  const label = [chart.heading, `${chart.y.label} against ${chart.x.label}`].filter(Boolean);
  return html`<div>
    ${chart.heading ? html`<p class="heading">${chart.heading}</p>` : nothing}
    ${plot(label.join(": "), (surface) => paintLines(chart, surface), open)}
  </div>`;
}

export function lineChart(chart: Chart, open?: Open): TemplateResult {
  return html`${legend(chart.series, !!chart.legend)}${panel(chart, open)}`;
}

/** Charts of the same series, side by side under one legend. */
export function panels(charts: readonly Chart[], open?: Open): TemplateResult {
  return html`${legend(charts[0].series)}
    <div class="panels">${charts.map((chart) => panel({ ...chart, legend: true }, open))}</div>`;
}
