import { extent } from "d3-array";
import { axisBottom, axisLeft } from "d3-axis";
import { type ScaleContinuousNumeric, scaleLinear, scaleLog, scaleSqrt } from "d3-scale";
import type { Axis, Chart } from "./chart";
import { short } from "./numbers";
import type { Group } from "./painted";

export type Scale = ScaleContinuousNumeric<number, number>;

export interface Frame {
  x: Scale;
  y: Scale;
  left: number;
  right: number;
  top: number;
  bottom: number;
  height: number;
}

const SCALES: Record<NonNullable<Axis["scale"]>, () => Scale> = {
  linear: scaleLinear,
  log: scaleLog,
  sqrt: scaleSqrt,
};
const MARGIN = { top: 28, bottom: 42, left: 44 };
const LETTER_WIDTH = 7;

/** Ends that are left open are rounded outwards, except the top of a log axis, which would be mostly empty. */
function makeScale({ scale = "linear", domain }: Axis, values: number[], range: number[]): Scale {
  const flipped = (domain?.[0] ?? -Infinity) > (domain?.[1] ?? Infinity);
  const [start, end] = (flipped ? domain?.toReversed() : domain) ?? [];
  const [least = start ?? 1, most = end ?? 10] = extent(values);
  const made = SCALES[scale]().domain([start ?? least, end ?? most]);
  const [low, high] = made.nice(5).domain();
  const top = scale === "log" ? most * 1.5 : high;
  const ends = [Math.min(start ?? low, least), Math.max(end ?? top, most)];
  return made.domain(flipped ? ends.reverse() : ends).range(range);
}

/** Leaves out ticks whose labels would touch the one before. */
function ticksOf(axis: Axis, scale: Scale, room: (tick: number) => number): number[] {
  const [start, end] = scale.range();
  let ticks = axis.ticks ?? scale.ticks(axis.scale === "log" ? 30 : Math.abs(end - start) / 55);
  if (!axis.ticks && axis.scale === "log") {
    const starting = (digits: string): number[] =>
      ticks.filter((tick) => digits.includes(tick.toExponential()[0]));
    ticks = starting("1").length > 2 ? starting("1") : starting("125");
  }
  const fitting = (stride: number): number[] | undefined => {
    const kept = ticks.filter((_, at) => at % stride === 0);
    const clear = (tick: number, at: number): boolean =>
      at === 0 ||
      Math.abs(scale(tick) - scale(kept[at - 1])) >= (room(tick) + room(kept[at - 1])) / 2;
    return kept.every(clear) ? kept : undefined;
  };
  return fitting(1) ?? fitting(2) ?? fitting(3) ?? fitting(4) ?? [];
}

/** Draws the grid, the axes and their labels. */
export function drawFrame(layer: Group, chart: Chart, width: number, rightMargin: number): Frame {
  const height = Math.round(Math.min(380, Math.max(240, width * 0.68)));
  const box = {
    left: MARGIN.left,
    right: width - rightMargin,
    top: MARGIN.top,
    bottom: height - MARGIN.bottom,
  };
  const points = chart.series.flatMap((series) => series.points);
  const xs = points.map((point) => point.x).concat(chart.marker?.x ?? []);
  const ys = points.flatMap(({ low, high }) => [low, high]);
  const x = makeScale(chart.x, xs, [box.left + 6, box.right]);
  const y = makeScale(chart.y, ys, [box.bottom, box.top]);
  const [xFormat, yFormat] = [chart.x.format ?? short, chart.y.format ?? short];

  const yAxis = axisLeft<number>(y)
    .tickValues(ticksOf(chart.y, y, () => 20))
    .tickFormat(yFormat)
    .tickSize(box.left - box.right)
    .tickPadding(6);
  const xAxis = axisBottom<number>(x)
    .tickValues(ticksOf(chart.x, x, (tick) => xFormat(tick).length * LETTER_WIDTH + 8))
    .tickFormat(xFormat)
    .tickSizeInner(4)
    .tickSizeOuter(0);
  layer.append("g").attr("class", "axis y").attr("transform", `translate(${box.left})`).call(yAxis);
  layer
    .append("g")
    .attr("class", "axis x")
    .attr("transform", `translate(0,${box.bottom})`)
    .call(xAxis);
  layer.append("text").attr("class", "axis-label").attr("y", 12).text(`↑ ${chart.y.label}`);
  layer
    .append("text")
    .attr("class", "axis-label")
    .attr("text-anchor", "end")
    .attr("x", box.right)
    .attr("y", height - 6)
    .text(`${chart.x.label} →`);
  return { x, y, ...box, height };
}
