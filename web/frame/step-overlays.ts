import type { PruneStep, VisitStep } from "puffin-trees";
import { kindOf } from "../indexes";
import type { Lens } from "../indexes/kind";
import { isFlat } from "../indexes/plane";
import { between } from "../platform/extent";
import { line, type Overlay, type Spot } from "../platform/picture";
import type { Moment, SearchMoment } from "./moment";
import { figure, figures, withUnit } from "./words";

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
  const circle = (size: number, role: Overlay["role"], label?: string): void => {
    if (hasCircle && size < Infinity) overlays.push({ role, label, shape: lens.ball(query, size) });
  };
  const bound = boundOverlays(moment, lens, query, hasCircle);
  const length = (value: number): string => withUnit(figure(value), moment.data.unit);
  const isCompared = step?.kind === "examine" ? step.rank < 0 : testOf(moment) !== null;
  const isNamed = isCompared && !bound.some(({ role }) => role === "spoke");
  circle(radius, "radius", isNamed ? `radius ${length(radius)}` : undefined);
  if (reach < radius) circle(reach, "reach");
  const link = (id: number, role: Overlay["role"], label?: string): void => {
    overlays.push({ role, label, shape: line(query, spotOf(moment, id)) });
  };
  if (best.length <= MOST_LINKS && !result.layout.isCurve) {
    // While a cell is judged, the only lines from the query are the two that are compared.
    if (bound.length === 0) for (const { id } of best) link(id, "link");
    if (moment.isFinished) for (const { id } of run.search?.missed ?? []) link(id, "missed");
  }
  if (step?.kind === "examine") link(step.id, "measure", length(step.distance));
  return [...overlays, ...bound];
}

/** The step whose bound is held against the radius, if this is one. */
function testOf({ step, recording, position }: SearchMoment): VisitStep | PruneStep | null {
  if (step?.kind === "prune") return ["bound", "ties"].includes(step.reason) ? step : null;
  return step?.kind === "visit" && recording?.questions.includes(position) ? step : null;
}

/** A cell's bound, and beside it the length that it is held against. */
function boundOverlays(
  moment: SearchMoment,
  lens: Lens,
  query: Spot,
  hasCircle: boolean,
): Overlay[] {
  const step = testOf(moment);
  if (!step || !(step.bound > 0 && step.bound < Infinity)) return [];
  const { data, result, settings } = moment;
  const [bound, reach] = figures(step.bound, step.reach).map((text) => withUnit(text, data.unit));
  const label = `bound ${bound}`;
  const isWholeSpace = data.dimensions === 2 && isFlat(result.scene.metric);
  const end = isWholeSpace && kindOf(settings).diagram.boundEnd?.(moment, lens, step, query);
  if (!end) return hasCircle ? [{ role: "bound", shape: lens.ball(query, step.bound), label }] : [];
  const overlays: Overlay[] = [{ role: "bound", shape: line(query, end), label }];
  if (step.reach < Infinity) {
    const shape = line(query, between(query, end, step.reach / step.bound));
    const inner = moment.hidesAlpha ? "inner radius" : "r / α =";
    const name = step.reach < step.radius ? inner : "radius";
    overlays.push({ role: "spoke", shape, label: `${name} ${reach}` });
  }
  return overlays;
}
