import { axisBottom, axisLeft } from "d3-axis";
import type { Axes } from "../platform/picture";
import { type Layer, layer } from "./layer";
import { tickLabels, type Viewport } from "./viewport";

export function drawAxes(root: Layer, viewport: Viewport, { labels }: Axes): void {
  const { left, top, width, height, scaleX, scaleY } = viewport;
  const longest = Math.max(...scaleX.ticks(5).map((tick) => tickLabels(scaleX, 5)(tick).length));
  const across = Math.max(2, width / Math.max(70, 14 * longest));
  const down = Math.max(2, height / 60);
  const bottomLabel = tickLabels(scaleX, across);
  const leftLabel = tickLabels(scaleY, down);
  layer(root, "across")
    .attr("transform", `translate(0,${top + height})`)
    .call(axisBottom<number>(scaleX).ticks(across).tickFormat(bottomLabel).tickSize(4));
  layer(root, "down")
    .attr("transform", `translate(${left},0)`)
    .call(axisLeft<number>(scaleY).ticks(down).tickFormat(leftLabel).tickSize(4));
  root
    .selectAll("rect")
    .data([0])
    .join("rect")
    .attr("x", left + 0.5)
    .attr("y", top + 0.5)
    .attr("width", width)
    .attr("height", height);
  root
    .selectAll(".axis-label")
    .data([
      { text: `${labels[0]} →`, x: left + width, y: top + height + 33, anchor: "end" },
      { text: `↑ ${labels[1]}`, x: 2, y: top - 10, anchor: "start" },
    ])
    .join("text")
    .attr("class", "axis-label")
    .attr("x", ({ x }) => x)
    .attr("y", ({ y }) => y)
    .attr("text-anchor", ({ anchor }) => anchor)
    .text(({ text }) => text);
}
