import { choice, onlyOptions, or, UNLIMITED, wholeNumber } from "../input/checks";
import { errorIn, type Layout, layoutOf, stagePoints } from "../input/points";
import { maxStepsOf, NO_RECORDING } from "../input/query-options";
import { METRIC_OPTIONS, METRICS, stageSpace } from "../input/space";
import { inBulk, replyNumber } from "../module/call-memory";
import { Handle } from "../module/handle";
import { started } from "../module/module";
import { readSteps } from "../results/recording";
import type {
  KdTreeOptions,
  Metric,
  Points,
  RecordingOptions,
  RpForestOptions,
} from "../types/options";
import type { BuildTrace } from "../types/results";

/** In the order of `Kind` in core/puffin/options.hpp, each with the options that only it takes. */
const KINDS = {
  kd: ["leafSize", "splitAxis", "splitValue"],
  pointKd: [],
  ball: ["leafSize"],
  forest: ["trees", "leafSize", "seed"],
  brute: [],
};
const KIND_NAMES = Object.keys(KINDS) as Kind[];
const MAX_TREES = 255;

export type Kind = keyof typeof KINDS;
type AnyOptions = KdTreeOptions & RpForestOptions & RecordingOptions;

/** An index in the module's memory, waiting for its class. */
export interface Adopted extends Layout {
  handle: Handle;
  kind: Kind;
  metric: Metric;
  size: number;
  trees: number;
}

/** Takes over the index that the last call made. */
export function adopt(): Adopted {
  return {
    handle: new Handle(replyNumber(0), started().core.disposeIndex, "index"),
    kind: KIND_NAMES[replyNumber(1)],
    single: replyNumber(2) === 4,
    dimensions: replyNumber(3),
    metric: METRICS[replyNumber(4)],
    size: replyNumber(5),
    trees: replyNumber(6),
  };
}

function construct(kind: Kind, points: Points, options: AnyOptions, records: boolean): Adopted {
  const recordingOptions = records ? ["maxSteps"] : [];
  onlyOptions(options, ["dimensions", ...METRIC_OPTIONS, ...KINDS[kind], ...recordingOptions]);
  const layout = layoutOf(points, options.dimensions);
  // 0 leaves the choice to the core.
  const { leafSize, trees } = options;
  const settings = [
    stageSpace(options, layout),
    leafSize === undefined ? 0 : wholeNumber("leafSize", leafSize, 1, UNLIMITED),
    choice("splitAxis", options.splitAxis, ["widest", "cycle"]),
    choice("splitValue", options.splitValue, ["median", "midpoint"]),
    trees === undefined ? 0 : wholeNumber("trees", trees, 1, MAX_TREES),
    wholeNumber("seed", or(options.seed, 1), 0, UNLIMITED),
    records ? maxStepsOf(options) : NO_RECORDING,
  ] as const;
  stagePoints(points, layout);
  const { core } = started();
  const fault = core.build(KIND_NAMES.indexOf(kind), layout.single, layout.dimensions, ...settings);
  if (fault !== 0) throw errorIn(fault, points, layout);
  return adopt();
}

export function build(kind: Kind, points: Points, options: AnyOptions): Adopted {
  return inBulk(() => construct(kind, points, options, false));
}

export function traceBuild<Index>(
  kind: Kind,
  points: Points,
  options: AnyOptions,
  wrap: (adopted: Adopted) => Index,
): BuildTrace<Index> {
  return inBulk(() => ({ index: wrap(construct(kind, points, options, true)), ...readSteps() }));
}
