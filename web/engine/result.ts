import type { ColumnStatistics } from "puffin-trees";
import { isFlat } from "../indexes/plane";
import type { EditRecording, Part, SearchRecording } from "../indexes/recording";
import type { IndexSettings, Scene } from "../scene";
import type { Layout } from "./layout";
import type { Points } from "./points";
import type { Prediction } from "./predict";
import type { Source } from "./source";

/** What one index did. */
export interface Run {
  settings: IndexSettings;
  parts: Part[];
  search: SearchRecording | null;
  prediction: Prediction | null;
  /** The build or edit that is being played in place of the search. */
  edit: EditRecording | null;
}

/** A scene, worked out: all that frames are made from. */
export interface Result {
  scene: Scene;
  source: Source;
  layout: Layout;
  points: Points;
  statistics: ColumnStatistics;
  /** A value for each feature. */
  query: number[];
  /** What the difference along each feature is multiplied by, scaling included. */
  weights: number[];
  /** The index, and the one that it is compared with. */
  runs: Run[];
  /** The rows that lack a feature. */
  incomplete: number;
  /** The most points that this page can take, where the data has more. */
  cap: number | null;
  /** Whether a worker holds the indexes. */
  isRemote: boolean;
}

export function resolveQuery(
  scene: Scene,
  source: Source,
  { features }: Layout,
  means: number[],
): number[] {
  const { query } = scene;
  if (query && (query.length > features.length || query.length < Math.min(2, features.length))) {
    const names = features.slice(0, 6).map(({ name }) => name);
    throw new RangeError(
      `The query needs a number for each feature (${names.join(", ")}), but has ${query.length}.`,
    );
  }
  const usual = new Map(source.query?.map((value, axis) => [source.features[axis], value]));
  return features.map(({ name }, axis) => query?.[axis] ?? usual.get(name) ?? means[axis]);
}

/** Standardising is a weight on each feature, so the index and its pictures keep the data's units. */
export function resolveWeights(
  { metric, scale, featureWeights }: Scene,
  deviations: number[],
): number[] {
  return deviations.map((deviation, axis) => {
    if (!isFlat(metric)) return 1;
    return (featureWeights[axis] ?? 1) / (scale === "standard" && deviation > 0 ? deviation : 1);
  });
}
