import { axisBottom, axisLeft } from "d3-axis";
import type { Axes } from "../platform/picture";
import { type Layer, layer } from "./layer";
import { type Font, shortened } from "./lettering";
import { type Scale, tickLabels, type Viewport } from "./viewport";

const TICK = 4;
const MOST_LETTERS = 80;

/** As many round values as have room, each with what is written at it. */
function ticksOf(
  scale: Scale,
  length: number,
  apart: number,
  sizeOf: (text: string) => number,
): Map<number, string> {
  for (let count = Math.max(3, Math.round(length / apart)); ; count--) {
    const label = tickLabels(scale, count);
    const ticks = scale.ticks(count);
    const needed = Math.max(...ticks.map((tick) => sizeOf(label(tick))));
    const fits = ticks.length < 2 || Math.abs(scale(ticks[1]) - scale(ticks[0])) >= needed;
    if (fits || count === 1) {
      return new Map((fits ? ticks : ticks.slice(0, 1)).map((tick) => [tick, label(tick)]));
    }
  }
}

export function drawAxes(root: Layer, viewport: Viewport, { labels }: Axes, font: Font): void {
  const { left, top, width, height, scaleX, scaleY, room } = viewport;
  const { size } = font;
  const across = ticksOf(scaleX, width, 5.5 * size, (text) => font.widthOf(text) + size);
  for (const [tick, text] of across) {
    if (scaleX(tick) + font.widthOf(text) / 2 > room.left + room.width + size) across.delete(tick);
  }
  // A single feature is drawn along a line, and its height means nothing.
  const down = labels[1] ? ticksOf(scaleY, height, 4.5 * size, () => 1.5 * size) : new Map();
  for (const [name, axis, ticks, at, padding] of [
    ["across", axisBottom<number>(scaleX), across, [0, top + height], 0.5 * size],
    ["down", axisLeft<number>(scaleY), down, [left, 0], 3],
  ] as const) {
    axis.tickValues(ticks.keys()).tickFormat((tick) => ticks.get(tick));
    layer(root, name)
      .attr("transform", `translate(${at})`)
      .call(axis.tickSize(TICK).tickPadding(padding));
  }
  root
    .selectAll("rect")
    .data([0])
    .join("rect")
    .attr("x", left + 0.5)
    .attr("y", top + 0.5)
    .attr("width", width)
    .attr("height", height);
  const start = Math.max(2, left - room.left + 2);
  const fitted = (text: string, most: number): string =>
    shortened(text, font, most / 1.05 - 1.5 * size, MOST_LETTERS);
  root
    .selectAll(".axis-label")
    .data([
      {
        text: `${fitted(labels[0], left + width)} →`,
        at: [left + width, top + height + 3 * size],
        anchor: "end",
      },
      {
        text: labels[1] && `↑ ${fitted(labels[1], room.left + room.width - start)}`,
        at: [start, top - size],
        anchor: "start",
      },
    ])
    .join("text")
    .attr("class", "axis-label")
    .attr("x", ({ at }) => at[0])
    .attr("y", ({ at }) => at[1])
    .attr("text-anchor", ({ anchor }) => anchor)
    .text(({ text }) => text);
}
