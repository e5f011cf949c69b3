import { range } from "d3-array";
import type { Generated, Neighbor } from "puffin-trees";
import { puffinName } from "../../../data/sets/puffins";
import type { Axes } from "../../../platform/picture";
import { type Dice, deal, round } from "./dice";
import { FLIES, GROUNDED, type Plot, type Spot } from "./figure";

export const PUFFIN_AXES: Axes = {
  x: [0, 10],
  y: [0, 10],
  labels: ["speed", "strength"],
  equal: true,
};

export function puffinNames(dice: Dice, count: number): string[] {
  return dice.order(48).slice(0, count).map(puffinName);
}

/** Fast, strong puffins fly, but for a share of exceptions. */
export function puffinsAt(dice: Dice, points: number[][], exceptions = 0): Plot {
  const labels = points.map(([x, y]) =>
    x + y > 10 !== dice.chance(exceptions) ? FLIES : GROUNDED,
  );
  const names = points.length <= 48 ? puffinNames(dice, points.length) : undefined;
  return { points, labels, names, axes: PUFFIN_AXES, noun: "puffin" };
}

/** Puffins that are easy to tell apart: none overlap, and no two share a coordinate. */
export function flock(dice: Dice, count: number, exceptions = 0): Plot {
  const lane = 9 / count;
  const lanes = (): number[] =>
    dice.order(count).map((at) => round(0.5 + lane * (at + dice.between(0.3, 0.7, 2)), 1));
  const room = Math.min(1.6, 5.6 / Math.sqrt(count));
  const [xs, ys] = [lanes(), lanes()];
  const points = deal(() => {
    const points = xs.map((x, row) => [x, ys[row]]);
    // This only lays out a picture, and runs thousands of times a deal: too often to build an index.
    const crowded = points.findIndex(([x, y], row) =>
      points.some(
        (other, at) => at !== row && (other[0] - x) ** 2 + (other[1] - y) ** 2 < room ** 2,
      ),
    );
    if (crowded < 0) return points;
    const other = dice.whole(0, count - 1);
    [ys[crowded], ys[other]] = [ys[other], ys[crowded]];
    return false;
  });
  return puffinsAt(dice, points, exceptions);
}

export function anywhere(dice: Dice, decimals = 1): Spot {
  return [dice.between(0.5, 9.5, decimals), dice.between(0.5, 9.5, decimals)];
}

export function dots(points: number[][], axes: Partial<Axes> = {}): Plot {
  return { points, noun: "point", axes: { ...PUFFIN_AXES, labels: ["x", "y"], ...axes } };
}

/** The generator's points as rows, stretched from its unit cube to the usual ten units. */
export function rowsOf({ points, dimensions }: Generated): number[][] {
  return range(points.length / dimensions).map((row) =>
    Array.from(
      points.subarray(row * dimensions, (row + 1) * dimensions),
      (x) => Math.round(x * 1e4) / 1e3,
    ),
  );
}

/** Whether the eye can put these neighbours in order, and the query covers none of them. */
export function clearlyRanked(neighbors: Neighbor[], gap: number): boolean {
  return neighbors.every(
    ({ distance }, rank) => distance > (rank ? neighbors[rank - 1].distance + gap : 0.7),
  );
}

/** The centres of a grid over the plot, from the top left, row by row. */
export function gridOver({ axes: { x, y } }: Plot, side: number): Spot[] {
  return range(side * side).map((cell) => [
    x[0] + (((cell % side) + 0.5) / side) * (x[1] - x[0]),
    y[1] - ((Math.floor(cell / side) + 0.5) / side) * (y[1] - y[0]),
  ]);
}
