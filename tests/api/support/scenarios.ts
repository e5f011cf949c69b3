// Random options and awkward data for the property tests.

import { BallTree, KdTree, RpForest } from "puffin-trees";
import { range } from "./indexes";
import { rounder, usesUnitVectors } from "./scan";

/** Each makes one coordinate. Most are full of ties. */
function coordinateMakers(random, precision) {
  const single = precision === "single";
  const grid = () => random.below(7) - 3;
  const ulp = single ? 2 ** -23 : 2 ** -52;
  const huge = single ? 1e15 : 1e148;
  const underflowing = single ? 1e-23 : 1e-162;
  const smallest = single ? 2 ** -149 : 2 ** -1074;
  let rising = 0;
  return [
    grid,
    () => random.below(2),
    () => grid() / 10,
    () => random.unit(),
    () => (random.chance(0.9) ? 1 : grid()),
    () => 1 + grid() * ulp,
    () => 5_400_000 + grid() / 10,
    () => grid() * huge,
    () => grid() * underflowing,
    () => grid() * smallest,
    () => grid() * random.pick([huge, 1, underflowing, smallest, -0]),
    () => 2 ** -random.below(single ? 120 : 900),
    () => rising++ >> 2,
  ];
}

function placeMaker(random) {
  return random.pick([
    () => [random.below(9) * 45 - 180, random.below(5) * 45 - 90],
    () => [random.unit() * 360 - 180, random.unit() * 180 - 90],
    () => [random.pick([180, -180, 179.999, -179.999, 540, 0]), random.below(3) - 1],
    () => [random.below(720) - 360, random.pick([90, -90, 89.9999, -89.9999])],
    () => [13.4 + random.below(5) * 1e-6, 52.5 + random.below(5) * 1e-6],
  ]);
}

function pointMaker(random, { metric, precision, dimensions }) {
  if (metric === "haversine") return placeMaker(random);
  const makers = coordinateMakers(random, precision);
  const shared = random.chance(0.7) ? random.pick(makers) : undefined;
  const columns = range(dimensions, () => shared ?? random.pick(makers));
  return () => {
    const point = columns.map((make) => make());
    if (metric === "cosine" && point.every((value) => rounder(precision)(value) === 0)) {
      point[random.below(dimensions)] = 1;
    }
    return point;
  };
}

function buildOptions(random, Kind, metric) {
  const dimensions = metric === "haversine" ? 2 : random.pick([1, 2, 2, 2, 3, 3, 4, 5, 8, 17, 70]);
  const options = { metric, dimensions };
  if (!usesUnitVectors(metric) && random.chance(0.3)) {
    options.featureWeights = range(dimensions, () => random.pick([0, 0, 1, 0.1, 3, 1e-30]));
  }
  if ([KdTree, BallTree, RpForest].includes(Kind)) {
    options.leafSize = random.pick([1, 2, 3, 8, 33, 100, undefined, undefined]);
  }
  if (Kind === KdTree) {
    options.splitAxis = random.pick(["widest", "cycle"]);
    options.splitValue = random.pick(["median", "midpoint"]);
  }
  if (Kind === RpForest) {
    options.trees = random.pick([1, 2, 5, undefined]);
    options.seed = random.below(1000);
  }
  return options;
}

export function scenario(random, Kind, metric, precision) {
  const options = buildOptions(random, Kind, metric);
  const space = { ...options, precision };
  const usual = pointMaker(random, space);
  const stray = pointMaker(random, space);
  return { options, space, makePoint: () => (random.chance(0.03) ? stray() : usual()) };
}
