import { html, nothing, type SVGTemplateResult, svg } from "lit";
import { distance } from "puffin-trees";
import type { Extent, Spot } from "../../platform/picture";
import { figure } from "../../platform/words";
import { Diagram, type Sketch } from "./diagram";

const [RIGHT, TOP] = [11, 9];
const ORIGIN: Spot = [0, 0];
const ESSAY: Spot = [9, 3];
const START: Spot = [4, 8];
/** The radius of the arc that stands for length 1. */
const UNIT = 7;
const DEGREES = 180 / Math.PI;

const bearingOf = ([x, y]: Spot): number => Math.atan2(y, x);

/** The spot this far along a bearing, and then this far to its right. */
function along(bearing: number, length: number, aside = 0): Spot {
  const [x, y] = [Math.cos(bearing), Math.sin(bearing)];
  return [length * x + aside * y, length * y - aside * x];
}

/** The angle between two articles, and the cosine distance that it makes. */
export class Angle extends Diagram {
  protected readonly world: Extent = { x: [-1, RIGHT + 0.1], y: [-1, TOP + 0.1] };
  protected readonly reach: Extent = { x: [0.5, RIGHT - 0.5], y: [0, TOP - 0.5] };
  protected readonly handleName = "Your article";
  protected at = START;

  protected sketch(): Sketch {
    const apart = distance(this.at, ESSAY, { metric: "cosine" });
    const degrees = Math.round(Math.acos(1 - apart) * DEGREES);
    const remark =
      degrees === 0
        ? "They point the same way, so by cosine they are alike, whatever their lengths."
        : "Slide your article along its own line, and only the Euclidean distance changes.";
    return {
      picture: this.#picture(apart),
      working: html`<dl>
          <dt class="query">angle θ</dt><dd class="query">${degrees}°</dd>
          <dt class="across">cos θ</dt><dd class="across">${(1 - apart).toFixed(2)}</dd>
          <dt class="point">cosine distance</dt><dd class="point">${apart.toFixed(2)}</dd>
          <dt class="quiet">Euclidean distance</dt><dd class="quiet">${figure(distance(this.at, ESSAY))}</dd>
        </dl>
        <p>${remark}</p>`,
    };
  }

  /** The slice of a circle round the origin between two bearings. */
  #slice(style: string, radius: number, from: number, to: number): SVGTemplateResult {
    const [first, last] = [Math.min(from, to), Math.max(from, to)].map((bearing) =>
      this.pixel(along(bearing, radius)).join(),
    );
    const size = radius * this.scale;
    return svg`<path class=${style} d="M${this.pixel(ORIGIN).join()}L${first}A${size},${size} 0 0 0 ${last}Z"/>`;
  }

  #picture(apart: number): SVGTemplateResult {
    const { at } = this;
    const [essay, yours] = [bearingOf(ESSAY), bearingOf(at)];
    const shadow = UNIT * (1 - apart);
    const [foot, tip] = [along(essay, shadow), along(yours, UNIT)];
    const under = (style: string, length: number, text: string): SVGTemplateResult =>
      this.label(style, along(essay, length, 0.55), text, essay * DEGREES);
    return svg`${this.grid(RIGHT, TOP)}
      ${this.label("quiet", [RIGHT / 2, -0.55], "times it says “puffin” →")}
      ${this.label("quiet", [-0.55, TOP / 2], "times it says “fish” →", 90)}
      ${this.#slice("quiet", UNIT, 0, Math.PI / 2)}
      ${this.#slice("query tint", 2.2, essay, yours)}
      ${this.line("query dashed", ORIGIN, along(yours, 2 * RIGHT))}
      ${this.line("quiet dashed", at, ESSAY)}
      ${this.line("across dashed", tip, foot)}
      ${this.line("thick", ORIGIN, ESSAY)}${this.line("query thick", ORIGIN, at)}
      ${this.line("across bold", ORIGIN, foot)}${this.line("point bold", foot, along(essay, UNIT))}
      ${this.circle("query dot", tip, 4.5)}${this.circle("dot", ESSAY, 6.5)}
      ${yours - essay > 0.3 ? this.label("query", along((essay + yours) / 2, 2.7), "θ") : nothing}
      ${under("across", Math.max(3.2, shadow / 2), "cos θ")}
      ${under("point", Math.max(5.75, (shadow + UNIT) / 2), "1 − cos θ")}
      ${this.label("", [ESSAY[0] + 0.5, ESSAY[1] - 0.65], "the essay")}
      ${at === START ? this.label("query", [at[0] + 2.2, at[1] + 0.1], "your article") : nothing}`;
  }
}
