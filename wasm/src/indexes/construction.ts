import {
  INDEX_OPTIONS,
  KIND_TRAITS,
  KINDS,
  MAX_TREES,
  METRICS,
  NEW_INDEX,
  SPLIT_AXES,
  SPLIT_VALUES,
  UNLIMITED,
} from "../../generated/layout";
import { choice, noSurplus, onlyOptions, wholeNumber } from "../checks";
import { idError, stageIds } from "../input/ids";
import {
  errorIn,
  LAYOUT_OPTIONS,
  type Layout,
  layoutOf,
  reserveToLengthen,
  stagePoints,
} from "../input/points";
import { maxStepsOf, NO_RECORDING, QUERY_OPTIONS } from "../input/query-options";
import { METRIC_OPTIONS, stageSpace } from "../input/space";
import { heap, inBulk, replyNumber } from "../module/call-memory";
import { readField, request } from "../module/fields";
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

export type Kind = (typeof KINDS)[number];
type AnyOptions = KdTreeOptions & RpForestOptions & RecordingOptions;
/** The arguments of `build` and `traceBuild`, as the caller gave them. */
type Arguments = [points: Points, options?: AnyOptions];

/** An index in the module's memory, waiting for its class. */
export interface NewIndex extends Layout {
  handle: Handle;
  kind: Kind;
  metric: Metric;
  size: number;
  trees: number;
  queryOptions: readonly string[];
}

const namesIn = (list: string): string[] => (list === "" ? [] : list.split(" "));

/** Takes over the index that the last call made. */
export function takeNewIndex(): NewIndex {
  const read = (name: keyof typeof NEW_INDEX): number => readField(heap().reply, NEW_INDEX[name]);
  const kind = KINDS[read("kind")];
  return {
    handle: new Handle(replyNumber(), started().core.disposeIndex, "index"),
    kind,
    single: read("single") === 1,
    dimensions: read("dimensions"),
    metric: METRICS[read("metric")],
    size: read("size"),
    trees: read("trees"),
    queryOptions: [...QUERY_OPTIONS, ...namesIn(KIND_TRAITS[kind].queryOptions)],
  };
}

function ifGiven(name: string, value: unknown, min: number, max: number): number | undefined {
  return value === undefined ? undefined : wholeNumber(name, value, min, max);
}

function construct(
  kind: Kind,
  [points, options = {}, ...surplus]: Arguments,
  records: boolean,
): NewIndex {
  noSurplus(records ? "traceBuild" : "build", surplus);
  const { buildOptions, isExact } = KIND_TRAITS[kind];
  const recordingOptions = records ? ["maxSteps"] : [];
  onlyOptions(options, [
    ...LAYOUT_OPTIONS,
    "ids",
    ...METRIC_OPTIONS,
    ...namesIn(buildOptions),
    ...recordingOptions,
  ]);
  const layout = layoutOf(points, options);
  const settings = {
    kind: KINDS.indexOf(kind),
    dimensions: layout.dimensions,
    metric: stageSpace(options, layout),
    leafSize: ifGiven("leafSize", options.leafSize, 1, UNLIMITED),
    splitAxis: choice("splitAxis", options.splitAxis, SPLIT_AXES),
    splitValue: choice("splitValue", options.splitValue, SPLIT_VALUES),
    trees: ifGiven("trees", options.trees, 1, MAX_TREES),
    seed: ifGiven("seed", options.seed, 0, UNLIMITED),
  };
  const maxSteps = records ? maxStepsOf(options) : NO_RECORDING;
  // An exact index keeps each point's direction beside the point itself.
  if (isExact && options.metric === "cosine") reserveToLengthen(points, layout, 2);
  const count = stagePoints(points, layout);
  const { ids } = options;
  if (ids !== undefined) stageIds(ids, count);
  request(INDEX_OPTIONS, settings);
  const fault = started().core.build(layout.single, ids !== undefined, maxSteps);
  if (fault !== 0) throw idError(fault, ids) ?? errorIn(fault, points, layout);
  return takeNewIndex();
}

export function build(kind: Kind, ...given: Arguments): NewIndex {
  return inBulk(() => construct(kind, given, false));
}

export function traceBuild<Index>(
  kind: Kind,
  Class: new (index: NewIndex) => Index,
  ...given: Arguments
): BuildTrace<Index> {
  return inBulk(() => ({ index: new Class(construct(kind, given, true)), ...readSteps() }));
}
