import { html, nothing, svg } from "lit";
import { distance, distanceToBox } from "puffin-trees";
import type { Extent, Spot } from "../../platform/picture";
import { figure } from "../../platform/words";
import { Diagram, type Sketch } from "./diagram";

const [RIGHT, TOP] = [12, 9];
const MIN: Spot = [5, 4];
const MAX: Spot = [9, 7];
const POINTS: Spot[] = [
  [5, 6.1],
  [6.4, 7],
  [6.7, 5.4],
  [7.6, 4],
  [8, 6.2],
  [9, 5.1],
];
const START: Spot = [1, 1];
/** A shorter line has no room for its length. */
const SHORTEST_LABELLED = 2;

const PLACES = [
  "The query is inside the box, so both gaps are 0.",
  "Alongside the box one gap is 0, and the closest spot is on an edge.",
  "Outside on both axes, the closest spot is a corner.",
];

function outline([left, bottom]: Spot, [right, top]: Spot): Spot[] {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
    [left, bottom],
  ];
}

/** The gaps along each axis, and the distance to a box that they make. */
export class Gaps extends Diagram {
  protected readonly world: Extent = { x: [-0.05, RIGHT + 0.05], y: [-0.05, TOP + 0.05] };
  protected readonly reach: Extent = { x: [0.5, RIGHT - 0.5], y: [1, TOP - 1] };
  protected readonly handleName = "The query";
  protected at = START;

  protected sketch(): Sketch {
    const { at } = this;
    const gaps = at.map((value, axis) => distanceToBox([value], [MIN[axis]], [MAX[axis]]));
    const bound = distanceToBox(at, MIN, MAX);
    const nearest = Math.min(...POINTS.map((point) => distance(at, point)));
    const [across, up] = gaps.map((gap) => figure(gap));
    return {
      picture: this.#picture(gaps, bound),
      working: html`<dl>
          <dt class="across">gap<sub>x</sub>, across</dt><dd class="across">${across}</dd>
          <dt class="up">gap<sub>y</sub>, up</dt><dd class="up">${up}</dd>
          <dt class="point">bound</dt>
          <dd>√(<span class="across">${across}</span>² + <span class="up">${up}</span>²) = <span class="point">${figure(bound)}</span></dd>
        </dl>
        <p>${PLACES[gaps.filter((gap) => gap > 0).length]} The nearest point is ${figure(nearest)} away.</p>`,
    };
  }

  #picture([across, up]: number[], bound: number): Sketch["picture"] {
    const { at } = this;
    const [x, y] = at;
    const [toRight, toTop] = at.map((value, axis) => (value < MIN[axis] ? 1 : -1));
    const spot: Spot = [x + toRight * across, y + toTop * up];
    const middle: Spot = [(x + spot[0]) / 2, (y + spot[1]) / 2];
    const isCorner = across > 0 && up > 0;
    const length = (style: string, size: number, place: Spot): unknown =>
      size < SHORTEST_LABELLED ? nothing : this.label(style, place, figure(size));
    // Each length is written outside the triangle.
    const besideBound: Spot = [
      middle[0] - (0.85 * toRight * up) / bound,
      middle[1] + (0.6 * toTop * across) / bound,
    ];
    return svg`${this.grid(RIGHT, TOP)}
      <g opacity="0.45">
        ${this.line("across tint dashed", ...outline([MIN[0], -1], [MAX[0], TOP + 1]))}
        ${this.line("up tint dashed", ...outline([-1, MIN[1]], [RIGHT + 1, MAX[1]]))}
      </g>
      ${this.circle("query dashed", at, bound * this.scale)}
      ${this.line("point tint thick", ...outline(MIN, MAX))}
      ${POINTS.map((point) => this.circle("dot", point, 5))}
      ${
        isCorner
          ? [
              this.line("across thick", at, [spot[0], y]),
              this.line("up thick", [spot[0], y], spot),
              length("across", across, [middle[0], y - 0.5 * toTop]),
              length("up", up, [spot[0] + 0.6 * toRight, middle[1]]),
            ]
          : nothing
      }
      ${this.line("point bold", at, spot)}${this.circle("point ring thick", spot, 5)}
      ${length("point", bound, besideBound)}
      ${at === START ? this.label("query", [x - 0.1, y + 1], "query") : nothing}`;
  }
}
