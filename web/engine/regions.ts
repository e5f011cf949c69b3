import type { Regions, Sight, Spot } from "../platform/plane";
import { toneOf } from "./points";
import type { Grid } from "./predict";
import type { Result } from "./result";

const PIXELS_PER_SQUARE = 3;
/** Squares times neighbours times features: about what a frame has time for. */
const MOST_WORK = 400_000;

export function gridFor({ scene, query }: Result, sight: Sight): Grid {
  const { x, width, height } = sight;
  const y = sight.y.map((value) =>
    scene.metric === "haversine" ? Math.max(-90, Math.min(90, value)) : value,
  ) as Sight["y"];
  // An even count keeps a square's middle off the origin, where cosine has no answer.
  const along = (pixels: number, side: number): number => 2 * Math.ceil(pixels / side / 2);
  if (query.length === 1) return { x, y, columns: along(width, 1), rows: 1, hidden: [] };
  const squares = Math.max(1600, MOST_WORK / (scene.k + 2) / query.length);
  const side = Math.max(PIXELS_PER_SQUARE, Math.sqrt((width * height) / squares));
  return { x, y, columns: along(width, side), rows: along(height, side), hidden: query.slice(2) };
}

export function toRegions({ layout, points }: Result, grid: Grid, values: Float64Array): Regions {
  const { x, y, columns, rows } = grid;
  if (layout.isCurve) {
    const at = (column: number): number => x[0] + ((column + 0.5) / columns) * (x[1] - x[0]);
    return {
      kind: "curve",
      corners: Array.from(values, (value, column): Spot => [at(column), value]),
    };
  }
  const tone = new Uint8Array(
    values.map((value) => toneOf(value, points.cloud.palette, points.ramp)),
  );
  return { kind: "grid", x, y, columns, rows, tone };
}
