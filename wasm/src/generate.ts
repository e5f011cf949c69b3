import { MAX_DIMENSIONS, OUTPUT, RECIPE, SHAPES, UNLIMITED } from "../generated/layout";
import { choice, finite, noSurplus, onlyOptions, or, wholeNumber } from "./checks";
import { inBulk, replyDoubles, replyWords } from "./module/call-memory";
import { faultError } from "./module/faults";
import { request } from "./module/fields";
import { started } from "./module/module";
import type { GenerateOptions } from "./types/options";
import type { Generated } from "./types/results";

/** Keeps every coordinate within what an index takes. */
const MAX_SCATTER = 1e148;

/** Seeded points in a given shape. The same options always give the same points. */
export function generate(options: GenerateOptions, ...surplus: []): Generated {
  noSurplus("generate", surplus);
  onlyOptions(options, Object.keys(RECIPE));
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
  request(RECIPE, {
    shape: choice("shape", shape ?? null, SHAPES),
    count: wholeNumber("count", options.count, 0, UNLIMITED),
    dimensions: axes,
    seed: wholeNumber("seed", or(options.seed, 1), 0, UNLIMITED),
    groups: wholeNumber("groups", or(options.groups, isClusters ? 5 : 2), 1, UNLIMITED),
    scatter,
    intrinsicDimensions: wholeNumber(
      "intrinsicDimensions",
      intrinsic,
      1,
      shape === "sheet" ? axes : MAX_DIMENSIONS,
    ),
    noiseFeatures: noise,
  });
  return inBulk(() => {
    const fault = started().core.generate();
    if (fault !== 0) throw faultError(fault);
    return {
      points: replyDoubles(OUTPUT.points),
      dimensions: axes + noise,
      groups: replyWords(OUTPUT.groups),
      values: replyDoubles(OUTPUT.numbers),
    };
  });
}
