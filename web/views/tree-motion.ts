import type { Placed } from "./tree-layout";

// The drawing is always in its settled state. These play the way there over it, so that a new
// picture or an export need only finish them.

const EASING = "ease-in-out";

/** From the foot of the parent to the head of the node. */
export function edgeEnds(end: Placed): [x1: number, y1: number, x2: number, y2: number] {
  const head = end.y - end.form.height / 2;
  const { parent } = end;
  return parent
    ? [parent.x, parent.y + parent.form.height / 2, end.x, head]
    : [end.x, head, end.x, head];
}

export function edgePath(end: Placed): string {
  const [x1, y1, x2, y2] = edgeEnds(end);
  const middle = (y1 + y2) / 2;
  return `M${x1},${y1}C${x1},${middle} ${x2},${middle} ${x2},${y2}`;
}

export function glide(
  element: Element,
  from: { x: number; y: number },
  to: { x: number; y: number },
  duration: number,
): void {
  if (from.x === to.x && from.y === to.y) return;
  const transform = [from, to].map(({ x, y }) => `translate(${x}px,${y}px)`);
  element.animate({ transform }, { duration, easing: EASING });
}

/** An edge follows its nodes, and a new one appears. */
export function bend(edge: Element, from: Placed | undefined, to: Placed, duration: number): void {
  const d = from && [from, to].map((end) => `path("${edgePath(end)}")`);
  if (d && d[0] === d[1]) return;
  edge.animate(d ? { d } : { opacity: [0, 1] }, { duration, easing: EASING });
}

/** A wave that runs down a pruned subtree, and reaches a node `levels` below its top. */
export function sweep(element: Element, levels: number, duration: number): void {
  element.animate([{}, { opacity: 0, translate: "0 10px" }, {}], {
    duration: 1.6 * duration,
    delay: (Math.min(levels, 5) * duration) / 4,
    easing: EASING,
  });
}
