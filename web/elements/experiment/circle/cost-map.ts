import { groups, range } from "d3-array";
import { html, type TemplateResult } from "lit";
import { cssColor } from "../../../platform/look";
import type { SceneInput } from "../../../scene";
import { plot } from "../charts/lines";
import { short } from "../charts/numbers";
import { type Painter, painted } from "../charts/painted";
import { GRID } from "./measure";

export interface CostMap {
  heading: string;
  /** The data, flat, in the unit square. */
  points: Float64Array;
  /** One for each place of the grid, a row at a time from the bottom. */
  costs: readonly { x: number; y: number; distances: number; nodes: number }[];
  /** The number of points, which no cost can pass. */
  most: number;
  scene(query: number[]): SceneInput;
}

const SHADES = 12;

function shadeOf(cost: number, most: number): number {
  return Math.min(SHADES - 1, Math.floor((SHADES * Math.log(Math.max(1, cost))) / Math.log(most)));
}

/** Mixed by CSS, so that the map follows the theme with no redrawing. */
function fillOf(shade: number): string {
  const strength = Math.round(100 * ((shade + 1) / SHADES) ** 1.5);
  return `color-mix(in oklab, ${cssColor("examined")} ${strength}%, ${cssColor("paper")})`;
}

function painter({ heading, points, costs, most, scene }: CostMap): Painter {
  return ({ width, fresh }) => {
    const side = width / GRID;
    const across = (x: number): number => side / 2 + x * (width - side);
    const up = (y: number): number => across(1 - y);
    const square = ({ x, y }: { x: number; y: number }): string =>
      `M${across(x) - side / 2} ${up(y) - side / 2}h${side}v${side}h${-side}z`;
    fresh
      .selectAll("path")
      .data(groups(costs, ({ distances }) => shadeOf(distances, most)))
      .join("path")
      .attr("class", "shade")
      .attr("shape-rendering", "crispEdges")
      .style("fill", ([shade]) => fillOf(shade))
      .attr("d", ([, places]) => places.map(square).join(""));
    const dots = range(0, points.length, 2).map(
      (at) => `M${across(points[at])} ${up(points[at + 1])}h0`,
    );
    fresh.append("path").attr("class", "dots").attr("stroke-width", 1.4).attr("d", dots.join(""));
    const targets = costs.map(({ x, y, distances, nodes }) => ({
      x: across(x),
      y: up(y),
      lines: () => [
        heading,
        `Query at (${short(x)}, ${short(y)})`,
        `Distances: ${distances}`,
        `Nodes: ${nodes}`,
      ],
      scene: () => scene([x, y]),
    }));
    const rows = range(GRID).map((row) => targets.slice(row * GRID, (row + 1) * GRID));
    return { height: width, targets: rows.reverse() };
  };
}

function scalePainter(most: number): Painter {
  return ({ width, fresh }) => {
    const at = (cost: number): number => (width * Math.log(cost)) / Math.log(most);
    fresh
      .selectAll("rect")
      .data(range(SHADES))
      .join("rect")
      .attr("shape-rendering", "crispEdges")
      .attr("x", (shade) => (shade * width) / SHADES)
      .attr("width", width / SHADES)
      .attr("height", 8)
      .style("fill", fillOf);
    fresh
      .selectAll("text")
      .data(range(0, Math.log2(most) + 1, 2).map((power) => 2 ** power))
      .join("text")
      .attr("class", "axis-label")
      .attr("text-anchor", (cost) => (cost === 1 ? "start" : cost === most ? "end" : "middle"))
      .attr("x", at)
      .attr("y", 22)
      .text((cost) => cost.toLocaleString("en"));
    return { height: 26, targets: [] };
  };
}

export function costMaps(maps: CostMap[], open: (scene: SceneInput) => void): TemplateResult {
  return html`<div class="maps">
      ${maps.map(
        (map) => html`<div>
          <p class="heading">${map.heading}</p>
          ${plot(`${map.heading}: a map of the cost of a query`, painter(map), open)}
        </div>`,
      )}
    </div>
    <p class="note scale-title">Distances computed by a query at each place</p>
    <div class="plot scale" ${painted(scalePainter(maps[0].most))}></div>`;
}
