import { least } from "d3-array";
import { pointer, type Selection, select } from "d3-selection";
import type { SceneInput } from "../../../scene";
import { mendScreenMatrix } from "../../../views/screen-matrix";

/** Something in a chart that the reader can point at. */
export interface Target {
  x: number;
  y: number;
  /** The first line is its name. */
  lines(): string[];
  scene?(): SceneInput;
}

type Position = readonly [row: number, column: number];

const REACH = 28;
const MOVES: Record<string, Position> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** A finger can reach the tip, so it gets a button. The tip moves away from a mouse. */
const OFFERS = {
  mouse: "Click to open in the explorer",
  keys: "Press Enter to open in the explorer",
  finger: "Open in the explorer →",
};

function clamp(position: number, length: number): number {
  return Math.max(0, Math.min(length - 1, position));
}

/** Reads out the target under the pointer or the arrow keys, and opens it on a click or Enter. */
export class Probe {
  #targets: Target[][] = [];
  #at?: Position;
  #hand: keyof typeof OFFERS = "mouse";
  readonly #tip: HTMLElement;

  constructor(
    private readonly element: HTMLElement,
    private readonly ring: Selection<SVGCircleElement, unknown, null, undefined>,
    private readonly open: (scene: SceneInput) => void,
  ) {
    mendScreenMatrix(ring.attr("class", "ring").node() as SVGCircleElement);
    this.#tip = element.appendChild(document.createElement("div"));
    this.#tip.className = "tip";
    this.#tip.ariaLive = "polite";
    // A finger cannot hover, so its first tap reads a target and its second opens it.
    let armed: Position | undefined;
    const follow = (event: PointerEvent): void => {
      this.#hand = event.pointerType === "touch" ? "finger" : "mouse";
    };
    const onButton = ({ target }: Event): boolean => target instanceof HTMLButtonElement;
    select(element)
      .on("pointermove", (event: PointerEvent) => {
        follow(event);
        if (this.#hand === "mouse") this.#show(event.buttons ? undefined : this.#near(event));
      })
      .on("pointerleave", (event: PointerEvent) => event.pointerType === "touch" || this.#show())
      .on("pointerdown", (event: PointerEvent) => {
        follow(event);
        armed = this.#hand === "finger" ? this.#at : this.#near(event);
      })
      // If the button took the focus, the blur would remove it before its click.
      .on("mousedown", (event: MouseEvent) => onButton(event) && event.preventDefault())
      .on("click", (event: MouseEvent) => {
        if (onButton(event)) return this.#openShown();
        this.#show(this.#near(event));
        if (String(this.#at) === String(armed)) this.#openShown();
      })
      .on("blur", () => this.#show())
      .on("keydown", (event: KeyboardEvent) => this.#press(event));
  }

  aim(targets: Target[][]): void {
    this.#targets = targets.filter((row) => row.length > 0);
    this.#show(this.#at);
  }

  #target(at?: Position): Target | undefined {
    return at && this.#targets[at[0]]?.[at[1]];
  }

  #near(event: MouseEvent): Position | undefined {
    const [x, y] = pointer(event, this.ring.node());
    const gaps = this.#targets.flatMap((targets, row) =>
      targets.map((target, column) => ({
        row,
        column,
        gap: Math.hypot(target.x - x, target.y - y),
      })),
    );
    const nearest = least(gaps, ({ gap }) => gap);
    return nearest && nearest.gap <= REACH ? [nearest.row, nearest.column] : undefined;
  }

  #press(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (move && this.#targets.length > 0) {
      this.#hand = "keys";
      const wanted = this.#at ? [this.#at[0] + move[0], this.#at[1] + move[1]] : [0, 0];
      const row = clamp(wanted[0], this.#targets.length);
      this.#show([row, clamp(wanted[1], this.#targets[row].length)]);
    } else if (event.key === "Enter") this.#openShown();
    else if (event.key === "Escape" && this.#at) this.#show();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #openShown(): void {
    const scene = this.#target(this.#at)?.scene?.();
    if (scene) this.open(scene);
  }

  #show(at?: Position): void {
    const target = this.#target(at);
    this.#at = target && at;
    this.element.classList.toggle("opens", !!target?.scene);
    this.ring
      .attr("r", target ? 6 : 0)
      .attr("cx", target?.x ?? 0)
      .attr("cy", target?.y ?? 0);
    const tip = select(this.#tip);
    const offer = target?.scene ? [OFFERS[this.#hand]] : [];
    const [hints, buttons] = this.#hand === "finger" ? [[], offer] : [offer, []];
    tip
      .selectAll("div")
      .data([...(target?.lines() ?? []), ...hints])
      .join((enter) => enter.insert("div", "button"))
      .text((line) => line);
    tip
      .selectAll("button")
      .data(buttons)
      .join("button")
      .attr("type", "button")
      .attr("tabindex", -1)
      .text((line) => line);
    if (!target) return;
    const { offsetWidth: width, offsetHeight: height } = this.#tip;
    const left = clamp(target.x - width / 2, this.element.clientWidth - width + 1);
    const top = target.y > height + 14 ? target.y - height - 14 : target.y + 14;
    this.#tip.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
  }
}
