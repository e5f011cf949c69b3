import { type Selection, select } from "d3-selection";
import { type ElementPart, nothing } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import type { SceneInput } from "../../../scene";
import { Probe, type Target } from "./probe";

export type Group = Selection<SVGGElement, unknown, null, undefined>;

export interface Surface {
  width: number;
  /** Emptied before each drawing. */
  fresh: Group;
  /** Lies on top and is never emptied, for something that is being dragged. */
  lasting: Group;
}

/** The targets come in rows: left and right move along one, and up and down between them. */
export type Painter = (surface: Surface) => { height: number; targets: Target[][] };

/** Hands an element to D3, and paints it again when its width changes. */
class Painted extends AsyncDirective {
  #paint?: () => void;
  #painter!: Painter;
  #open?: (scene: SceneInput) => void;
  #element?: HTMLElement;
  #frame = 0;
  readonly #resizes = new ResizeObserver(() => this.#paintSoon());

  render(_painter: Painter, _open?: (scene: SceneInput) => void): typeof nothing {
    return nothing;
  }

  override update(part: ElementPart, [painter, open]: Parameters<this["render"]>): typeof nothing {
    this.#painter = painter;
    this.#open = open;
    if (!this.#element) this.#mount(part.element as HTMLElement);
    this.#paintSoon();
    return nothing;
  }

  protected override disconnected(): void {
    this.#resizes.disconnect();
  }

  protected override reconnected(): void {
    if (this.#element) this.#resizes.observe(this.#element);
  }

  #mount(element: HTMLElement): void {
    this.#element = element;
    this.#resizes.observe(element);
    const svg = select(element).append("svg").attr("aria-hidden", "true");
    const [fresh, lasting] = [svg.append("g"), svg.append("g")];
    const probe = new Probe(element, svg.append("circle"), (scene) => this.#open?.(scene));
    this.#paint = () => {
      const width = element.clientWidth;
      if (width === 0) return;
      fresh.selectChildren().remove();
      const { height, targets } = this.#painter({ width, fresh, lasting });
      svg.attr("height", height);
      probe.aim(targets);
    };
  }

  /** Rows can come in far faster than the screen refreshes. */
  #paintSoon(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint?.();
    });
  }
}

export const painted = directive(Painted);
