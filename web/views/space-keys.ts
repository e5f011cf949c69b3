import { select } from "d3-selection";
import type { Handle, Spot } from "../platform/picture";
import { ARROWS, type Layer, onKeys } from "./layer";
import { handlePixels, insidePlot, pixelsOf, pointRadius } from "./marks";
import type { Shown, Surface } from "./space-input";
import { toData, type Viewport } from "./viewport";

function nudged(viewport: Viewport, [x, y]: Spot, [dx, dy]: Spot, pixels: number): Spot {
  return toData(viewport, insidePlot(viewport, [x + dx * pixels, y + dy * pixels]));
}

/** Keeps the coordinate that a key does not move exactly as it was. */
function along(arrow: Spot, from: Spot, to: Spot): Spot {
  return arrow[0] === 0 ? [from[0], to[1]] : [to[0], from[1]];
}

export function listenToHandleKeys({ handlers, shown }: Surface, handles: Layer): void {
  onKeys(handles.node() as SVGGElement, ({ key, shiftKey, target }) => {
    const handle = select(target as Element).datum() as Handle;
    const { viewport } = (shown() as Shown).stage;
    const arrow = ARROWS[key];
    if (arrow && handlers.moveHandle) {
      const to = nudged(viewport, handlePixels(viewport, handle), arrow, shiftKey ? 30 : 6);
      handlers.moveHandle(handle.key, along(arrow, handle.at, to), true);
    } else if (key === "Enter" && handlers.pickSpace) handlers.pickSpace(handle.at);
    else return false;
    return true;
  });
}

/** One tab stop for all the points: a ring that the arrow keys take from one to the next. */
export class PointCursor {
  #row = 0;
  readonly #ring: SVGCircleElement;

  constructor(
    private readonly surface: Surface,
    root: Layer,
  ) {
    const { handlers } = surface;
    this.#ring = root
      .append("circle")
      .attr("class", "cursor")
      .attr("role", "application")
      .attr("aria-roledescription", "point chooser")
      .attr("data-export", "skip")
      .on("focus.hover", () => this.#goTo(this.#row))
      .on("blur.hover", () => handlers.hover?.(null, null))
      .node() as SVGCircleElement;
    onKeys(this.#ring, (event) => this.#press(event));
  }

  draw(): void {
    const { handlers } = this.surface;
    const { picture, stage } = this.surface.shown() as Shown;
    const rows = stage.inSight.rows ?? [];
    const isOn = rows.length > 0 && Boolean(handlers.pickPoint ?? handlers.movePoint);
    const ring = select(this.#ring)
      .attr("tabindex", isOn ? 0 : null)
      .attr("display", isOn ? null : "none");
    if (!isOn) return;
    this.#row = rows.find((row) => row >= this.#row) ?? rows[rows.length - 1];
    const help = [
      `${picture.cloud.name?.(this.#row) ?? `Point ${this.#row}`}. The arrow keys go to another`,
      handlers.pickPoint && "Enter picks it",
      handlers.movePoint && "Shift and an arrow moves it",
      handlers.removePoint && "Delete removes it",
    ];
    ring
      .attr("aria-label", `${help.filter(Boolean).join("; ")}.`)
      .attr("r", pointRadius(stage) + 7)
      .attr("transform", `translate(${pixelsOf(stage.viewport, picture.cloud, this.#row)})`);
  }

  #goTo(row: number): void {
    this.#row = row;
    this.draw();
    this.surface.handlers.hover?.(this.#row, null);
  }

  #press({ key, shiftKey }: KeyboardEvent): boolean {
    const { handlers } = this.surface;
    const { picture, stage } = this.surface.shown() as Shown;
    const { x, y } = picture.cloud;
    const row = this.#row;
    const arrow = ARROWS[key];
    if (arrow && shiftKey && handlers.movePoint) {
      const to = nudged(stage.viewport, pixelsOf(stage.viewport, picture.cloud, row), arrow, 8);
      handlers.movePoint(row, along(arrow, [x[row], y[row]], to), true);
    } else if (arrow) {
      // In order along the arrow's axis, so that every point can be reached.
      const values = arrow[0] === 0 ? y : x;
      const rows = (stage.inSight.rows ?? []).toSorted((a, b) => values[a] - values[b]);
      this.#goTo(rows[rows.indexOf(row) + arrow[0] - arrow[1]] ?? row);
    } else if ((key === "Enter" || key === " ") && handlers.pickPoint) handlers.pickPoint(row);
    else if ((key === "Delete" || key === "Backspace") && handlers.removePoint) {
      handlers.removePoint(row);
    } else return false;
    return true;
  }
}
