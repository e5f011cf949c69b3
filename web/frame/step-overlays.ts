import { kindOf } from "../indexes";
import type { Lens } from "../indexes/kind";
import { isFlat } from "../indexes/plane";
import { line, type Overlay, type Spot } from "../platform/picture";
import type { Moment, SearchMoment } from "./moment";
import { figure } from "./words";

const MOST_LINKS = 30;

/** Where a row is drawn, even one that has since been removed. */
export function spotOf({ result: { points }, data }: Moment, row: number): Spot {
  const { coordinates, dimensions } = points.rows;
  return [data.plane.along(0, coordinates, row * dimensions), points.cloud.y[row]];
}

/** The query's circles, and its lines to the best points so far. */
export function searchOverlays(moment: SearchMoment, lens: Lens, query: Spot): Overlay[] {
  const { progress, step, run, result } = moment;
  if (!progress) return [];
  const { radius, reach, best } = progress;
  const overlays: Overlay[] = [];
  // Among more directions than two, a cosine distance marks out nothing in the picture.
  const hasCircle = result.scene.metric !== "cosine" || result.query.length === 2;
  const circle = (size: number, role: Overlay["role"]): void => {
    if (hasCircle && size < Infinity) overlays.push({ role, shape: lens.ball(query, size) });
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
    const isWholeSpace = moment.data.dimensions === 2 && isFlat(result.scene.metric);
    const end =
      isWholeSpace && kindOf(moment.settings).diagram.boundEnd?.(moment, lens, step, query);
    if (end) overlays.push({ role: "bound", shape: line(query, end), label: figure(step.bound) });
    else circle(step.bound, "bound");
  }
  return overlays;
}
