import { css, html, LitElement, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { controls, theme } from "../../platform/look";
import type { Extent, Spot } from "../../platform/picture";
import { errorMessage, Presence } from "../../platform/runtime";

/** The picture's width in its own pixels, which are about those of a phone. */
const WIDTH = 340;
const KEY_STEP = 0.5;
const ARROWS: Record<string, Spot | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export interface Sketch {
  picture: SVGTemplateResult;
  /** The working, which is also what a screen reader hears. */
  working: TemplateResult;
}

/** A lesson's picture of one formula, with one point to drag. Both axes have the same scale. */
export abstract class Diagram extends LitElement {
  static override styles = [
    theme,
    controls,
    css`
      .diagram { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 10px 24px; }
      .board { position: relative; flex: 3 1 340px; max-width: 440px; }
      svg { display: block; width: 100%; font-size: 15px; font-weight: 600; user-select: none; }
      path, circle { fill: none; stroke: currentColor; stroke-linecap: round; stroke-linejoin: round; }
      text { fill: currentColor; stroke: var(--pt-paper); stroke-width: 4; stroke-linejoin: round; paint-order: stroke; text-anchor: middle; dominant-baseline: central; }
      text.quiet { font-size: 14px; font-weight: 400; }
      .quiet { color: var(--pt-muted); }
      .grid { color: var(--pt-line); stroke-width: 0.7; }
      .dashed { stroke-dasharray: 3 5; }
      .thick { stroke-width: 2.5; }
      .bold { stroke-width: 4.5; }
      .dot { fill: currentColor; stroke: var(--pt-paper); stroke-width: 1.5; }
      .ring { fill: var(--pt-paper); }
      sub { font-size: 0.85em; line-height: 0; }
      .tint { fill: currentColor; fill-opacity: 0.15; }
      .across { color: var(--pt-cut-x); }
      .up { color: var(--pt-cut-y); }
      .point { color: var(--pt-judged); }
      .query { color: var(--pt-query); }
      .board button, .board button:is(:hover, :active) {
        position: absolute; width: 44px; height: 44px; margin: -22px; padding: 0; border: 0; border-radius: 50%; box-shadow: none;
        background: radial-gradient(circle, var(--pt-query) 7px, var(--pt-paper) 8px 9px, color-mix(in srgb, var(--pt-query) 22%, transparent) 10px 15px, transparent 16px);
        cursor: grab; touch-action: none; transition: none;
      }
      .working { flex: 1 1 200px; font-variant-numeric: tabular-nums; }
      dl { display: grid; grid-template-columns: 1fr auto; gap: 4px 12px; margin: 0; }
      dd { margin: 0; font-weight: 600; text-align: right; white-space: nowrap; }
      .working p { min-height: 4lh; margin: 8px 0 0; padding-top: 8px; border-top: 1px solid var(--pt-line); }
      @media (max-width: 620px) { .working p { min-height: 3lh; } }
    `,
  ];

  /** What the picture shows, and the part of it where the point may go. */
  protected abstract readonly world: Extent;
  protected abstract readonly reach: Extent;
  protected abstract readonly handleName: string;
  protected abstract at: Spot;
  readonly #presence = new Presence(this, { start() {}, stop() {} });

  protected abstract sketch(): Sketch;

  /** Pixels to a unit. */
  protected get scale(): number {
    return WIDTH / (this.world.x[1] - this.world.x[0]);
  }

  protected pixel([x, y]: Spot): Spot {
    return [(x - this.world.x[0]) * this.scale, (this.world.y[1] - y) * this.scale];
  }

  protected line(style: string, ...spots: Spot[]): SVGTemplateResult {
    return svg`<path class=${style} d="M${spots.map((spot) => this.pixel(spot)).join("L")}"/>`;
  }

  protected circle(style: string, center: Spot, pixels: number): SVGTemplateResult {
    const [x, y] = this.pixel(center);
    return svg`<circle class=${style} cx=${x} cy=${y} r=${pixels}/>`;
  }

  /** `turn` is anticlockwise, in degrees. */
  protected label(style: string, at: Spot, text: string, turn = 0): SVGTemplateResult {
    return svg`<text class=${style} transform="translate(${this.pixel(at).join()}) rotate(${-turn})">${text}</text>`;
  }

  /** A line at each whole number from 0. */
  protected grid(right: number, top: number): SVGTemplateResult[] {
    return [
      ...Array.from({ length: right + 1 }, (_, x) => this.line("grid", [x, 0], [x, top])),
      ...Array.from({ length: top + 1 }, (_, y) => this.line("grid", [0, y], [right, y])),
    ];
  }

  protected override render(): unknown {
    const { error, started } = this.#presence;
    if (error) return errorMessage(error);
    const sketch = started ? this.sketch() : undefined;
    const [, height] = this.pixel([0, this.world.y[0]]);
    const [x, y] = this.pixel(this.at);
    return html`<div class="diagram">
      <div class="board">
        <svg viewBox="0 0 ${WIDTH} ${height}" aria-hidden="true">${sketch?.picture}</svg>
        <button aria-label="${this.handleName}, at ${this.at.join(", ")}. The arrow keys move it."
          aria-roledescription="movable point" .style=${`left:${(100 * x) / WIDTH}%;top:${(100 * y) / height}%`}
          @pointerdown=${this.#grab} @pointermove=${this.#drag} @keydown=${this.#nudge}></button>
      </div>
      <div class="working" role="status">${sketch?.working}</div>
    </div>`;
  }

  #grab({ target, pointerId }: PointerEvent): void {
    (target as Element).setPointerCapture(pointerId);
  }

  #drag({ target, pointerId, clientX, clientY }: PointerEvent): void {
    const handle = target as Element;
    if (!handle.hasPointerCapture(pointerId)) return;
    const { left, top, width } = (handle.parentElement as Element).getBoundingClientRect();
    const unit = (this.scale * width) / WIDTH;
    const { x, y } = this.world;
    this.#moveTo([x[0] + (clientX - left) / unit, y[1] - (clientY - top) / unit]);
  }

  #nudge(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    this.#moveTo([this.at[0] + KEY_STEP * way[0], this.at[1] + KEY_STEP * way[1]]);
  }

  /** To the nearest tenth, so that the working can be checked by hand. */
  #moveTo(spot: Spot): void {
    this.at = [this.reach.x, this.reach.y].map(([low, high], axis) =>
      Math.max(low, Math.min(high, Math.round(10 * spot[axis]) / 10)),
    ) as Spot;
    this.requestUpdate();
  }
}
