import { type Selection, select } from "d3-selection";
import { puffinShapes } from "../platform/look/puffin";

export type Layer = Selection<SVGGElement, unknown, null, undefined>;

/** The group of that class directly under `parent`, made on first use. */
export function layer<Parent extends SVGElement>(
  parent: Selection<Parent, unknown, null, undefined>,
  name: string,
): Layer {
  const found = parent.selectChild<SVGGElement>(`.${name}`);
  return found.empty() ? parent.append("g").attr("class", name) : found;
}

/** Writes only what differs, as even the same value again has the browser style and lay it out. */
export function updateAttributes(element: Element, wanted: Record<string, string | number>): void {
  for (const name in wanted) {
    const value = String(wanted[name]);
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** One shape for each datum, all of one class. */
export function drawPaths(root: Layer, look: string, paths: string[]): void {
  root
    .selectAll<SVGPathElement, string>(`.${look}`)
    .data(paths)
    .join("path")
    .each(function (d) {
      updateAttributes(this, { class: look, d });
    });
}

/** Fills a group with a puffin, 100 units tall. */
export function fillWithPuffin(group: SVGGElement, flies: boolean): void {
  if (group.dataset.flies === String(flies)) return;
  select(group)
    .attr("data-flies", flies)
    .selectAll("path")
    .data(puffinShapes(flies))
    .join("path")
    .attr("d", ({ d }) => d)
    .attr("fill", ({ fill }) => fill);
}

/** Remembers the last arguments, to say whether a layer needs painting again. */
export function changeDetector(): (...inputs: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...inputs) => {
    const changed = inputs.some((input, at) => input !== last[at]);
    last = inputs;
    return changed;
  };
}

export const ARROWS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Handles keys. One that `handle` uses never reaches the host, which may be a slide show. */
export function onKeys(target: Element, handle: (event: KeyboardEvent) => boolean): void {
  target.addEventListener("keydown", (event) => {
    if (!(event instanceof KeyboardEvent) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!handle(event)) return;
    event.preventDefault();
    event.stopPropagation();
  });
}
