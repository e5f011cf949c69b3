import { type Series, summarise } from "../charts/chart";

/** Errors that differ by fewer dollars than this are called level. */
export const NOTICEABLE = 2000;

/** A series for the neighbours and one for the straight line. */
export function modelSeries<R extends { neighbors: number; line: number }>(
  rows: readonly R[],
  x: (row: R) => number,
): Series[] {
  return [
    { label: "k-NN", color: "neighbor", points: summarise(rows, x, (row) => row.neighbors) },
    { label: "straight line", color: "accent", points: summarise(rows, x, (row) => row.line) },
  ];
}
