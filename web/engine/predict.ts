import {
  KnnClassifier,
  KnnRegressor,
  type Neighbor,
  type PredictorOptions,
  type Weighting,
} from "puffin-trees";
import type { Extent } from "../platform/plane";
import { gather, type Rows } from "./rows";

export type Task = "classify" | "average";

export interface Prediction {
  /** A number, or a class's place in the list of classes. */
  value: number;
  /** How many neighbours had a say. */
  voters: number;
  /** Each class's share of the vote, largest first. */
  shares: [value: number, share: number][];
}

type Predictor = KnnClassifier<number> | KnnRegressor;

function fitPredictor(
  task: Task,
  points: Float64Array,
  values: ArrayLike<number>,
  options: PredictorOptions,
): Predictor {
  if (task === "average") return KnnRegressor.fit(points, values, options);
  return KnnClassifier.fit(points, Array.from(values), options);
}

/** What these neighbours predict, whichever index found them. */
export function predictFrom(
  neighbors: Neighbor[],
  { values }: Rows,
  task: Task,
  weighting: Weighting,
): Prediction | null {
  const known = neighbors.filter(({ id }) => !Number.isNaN(values[id]));
  if (known.length === 0) return null;
  // The vote reads only labels and distances, so it needs no index of all the points.
  const labels = known.map(({ id }) => values[id]);
  const predictor = fitPredictor(task, new Float64Array(known.length), labels, {
    dimensions: 1,
    weighting,
  });
  const voters = known.map(({ distance }, id) => ({ id, distance }));
  const value = predictor.predictFrom(voters) as number;
  const shares = predictor instanceof KnnClassifier ? [...predictor.probabilitiesFrom(voters)] : [];
  predictor.dispose();
  return {
    value,
    voters: known.length,
    shares: shares.filter(([, share]) => share > 0).sort((a, b) => b[1] - a[1]),
  };
}

export function fitRows(rows: Rows, task: Task, options: PredictorOptions): Predictor | null {
  const { present, values } = rows;
  const { kept, coordinates } = gather(rows, (row) => present[row] && !Number.isNaN(values[row]));
  if (kept.length === 0) return null;
  return fitPredictor(
    task,
    coordinates,
    new Float64Array(kept).map((row) => values[row]),
    options,
  );
}

export interface Grid extends Extent {
  columns: number;
  rows: number;
  /** The features that are not drawn. */
  hidden: number[];
}

/** The prediction at the middle of each square of the grid, from the top left, row by row. */
export function predictGrid(predictor: Predictor, grid: Grid, dimensions: number): Float64Array {
  const { x, y, columns, rows, hidden } = grid;
  const points = new Float64Array(columns * rows * dimensions);
  for (let square = 0; square < columns * rows; square++) {
    const at = square * dimensions;
    points[at] = x[0] + (((square % columns) + 0.5) / columns) * (x[1] - x[0]);
    if (dimensions > 1) {
      points[at + 1] = y[1] - ((Math.floor(square / columns) + 0.5) / rows) * (y[1] - y[0]);
    }
    if (dimensions > 2) points.set(hidden, at + 2);
  }
  return new Float64Array(predictor.predictMany(points) as number[]);
}
