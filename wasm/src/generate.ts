import {
  choice,
  finite,
  MAX_DIMENSIONS,
  onlyOptions,
  or,
  UNLIMITED,
  wholeNumber,
} from "./input/checks";
import { inBulk, replyDoubles, replyWords } from "./module/call-memory";
import { faultError } from "./module/faults";
import { started } from "./module/module";
import type { GenerateOptions, Shape } from "./types/options";
import type { Generated } from "./types/results";

/** In the order of `Shape` in core/puffin/generate/generate.hpp. */
const SHAPES: readonly Shape[] = ["even", "clusters", "circle", "line", "spiral", "sheet"];
const OPTIONS = [
  "shape",
  "count",
  "dimensions",
  "seed",
  "groups",
  "scatter",
  "intrinsicDimensions",
  "noiseFeatures",
];
/** Keeps every coordinate within what an index takes. */
const MAX_SCATTER = 1e148;

/** Seeded points in a given shape. The same options always give the same points. */
export function generate(options: GenerateOptions): Generated {
  onlyOptions(options, OPTIONS);
  const { shape } = options;
  const isRound = shape === "circle" || shape === "spiral";
  const isClusters = shape === "clusters";
  const axes = wholeNumber(
    "dimensions",
    or(options.dimensions, 2),
    isRound ? 2 : 1,
    MAX_DIMENSIONS,
  );
  const intrinsic = or(options.intrinsicDimensions, Math.min(axes, 2));
  const noise = wholeNumber(
    "noiseFeatures",
    or(options.noiseFeatures, 0),
    0,
    MAX_DIMENSIONS - axes,
  );
  const scatter = finite("scatter", or(options.scatter, isClusters ? 0.05 : 0), 0);
  if (scatter > MAX_SCATTER) {
    throw new RangeError(`scatter is ${scatter}, but the limit is ${MAX_SCATTER}.`);
  }
  const settings = [
    choice("shape", shape ?? null, SHAPES),
    wholeNumber("count", options.count, 0, UNLIMITED),
    axes,
    wholeNumber("seed", or(options.seed, 1), 0, UNLIMITED),
    wholeNumber("groups", or(options.groups, isClusters ? 5 : 2), 1, UNLIMITED),
    scatter,
    wholeNumber("intrinsicDimensions", intrinsic, 1, shape === "sheet" ? axes : MAX_DIMENSIONS),
    noise,
  ] as const;
  return inBulk(() => {
    const fault = started().core.generate(...settings);
    if (fault !== 0) throw faultError(fault);
    return {
      points: replyDoubles(0),
      dimensions: axes + noise,
      groups: replyWords(1),
      values: replyDoubles(2),
    };
  });
}
