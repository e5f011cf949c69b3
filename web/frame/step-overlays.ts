import type { PruneStep, VisitStep } from "puffin-trees";
import { isFlat } from "../indexes/plane";
import { cutOf, type Drawing, shapeOf } from "./cells";
import type { Moment, SearchMoment } from "./moment";
import type { Overlay, Range, Shape, Spot } from "./picture";
import { figure } from "./words";

const MOST_LINKS = 30;

/** Where a row is drawn, even one that has since been removed. */
export function spotOf({ result: { points } }: Moment, row: number): Spot {
  const { coordinates, dimensions } = points.rows;
  return [coordinates[row * dimensions], points.cloud.y[row]];
}

export function line(...corners: Spot[]): Shape {
  return { kind: "line", corners };
}

function clamp(value: number, [low, high]: Range): number {
  return Math.max(low, Math.min(high, value));
}

/** The place that a recorded bound was measured to, where the picture can show it truly. */
function boundEnd(
  moment: SearchMoment,
  drawing: Drawing,
  step: VisitStep | PruneStep,
  query: Spot,
): Spot | null {
  const { tree, run, result } = moment;
  const { kind, bound } = run.settings;
  if (result.query.length !== 2 || !isFlat(result.scene.metric) || kind === "rp") return null;
  if (kind === "ball") {
    const [x, y, radius] = tree.bounds.subarray(4 * step.node);
    const share = step.bound / (step.bound + radius);
    return [query[0] + (x - query[0]) * share, query[1] + (y - query[1]) * share];
  }
  if (kind === "point-kd" && bound === "plane") {
    const parent = tree.parent[step.node];
    return query.with(tree.axis[parent], tree.cut[parent]) as Spot;
  }
  const shape = shapeOf(drawing, step.node);
  if (shape.kind === "box") return [clamp(query[0], shape.x), clamp(query[1], shape.y)];
  if (shape.kind !== "polygon" || shape.corners.length === 0) return null;
  return query.map((value, axis) => {
    const sides = shape.corners.map((corner) => corner[axis]);
    return clamp(value, [Math.min(...sides), Math.max(...sides)]);
  }) as Spot;
}

/** The query's circles, and its lines to the best points so far. */
export function searchOverlays(
  moment: SearchMoment,
  drawing: Required<Drawing>,
  query: Spot,
): Overlay[] {
  const { progress, step, run, result } = moment;
  if (!progress) return [];
  const { radius, reach, best } = progress;
  const overlays: Overlay[] = [];
  // Among more directions than two, a cosine distance marks out nothing in the picture.
  const hasCircle = result.scene.metric !== "cosine" || result.query.length === 2;
  const circle = (size: number, role: Overlay["role"]): void => {
    if (hasCircle && size < Infinity) overlays.push({ role, shape: drawing.ball(query, size) });
  };
  circle(radius, "radius");
  if (reach < radius) circle(reach, "reach");
  const link = (id: number, role: Overlay["role"], label?: string): void => {
    overlays.push({ role, label, shape: line(query, spotOf(moment, id)) });
  };
  if (best.length <= MOST_LINKS && !result.layout.isCurve) {
    for (const { id } of best) link(id, "link");
    if (moment.isFinished) for (const { id } of run.search?.missed ?? []) link(id, "missed");
  }
  if (step?.kind === "examine") link(step.id, "measure", figure(step.distance));
  if (
    (step?.kind === "visit" || step?.kind === "prune") &&
    step.bound > 0 &&
    step.bound < Infinity
  ) {
    const end = boundEnd(moment, drawing, step, query);
    if (end) overlays.push({ role: "bound", shape: line(query, end), label: figure(step.bound) });
    else circle(step.bound, "bound");
  }
  return overlays;
}

/** The node that the step is at: its cell, and its cut if the step is about that. */
export function nodeOverlays({ step }: Moment, drawing: Drawing): Overlay[] {
  if (!step || step.node < 0) return [];
  const role = step.kind === "prune" ? "pruned" : "current";
  const overlays: Overlay[] = [{ role, shape: shapeOf(drawing, step.node) }];
  if (step.kind === "descend" || step.kind === "split") {
    overlays.push({ role: "lit", shape: line(...cutOf(drawing, step.node)) });
  }
  return overlays;
}
