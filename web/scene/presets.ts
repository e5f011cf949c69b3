import type { IndexSettings, SceneInput } from "./schema";

interface Preset {
  title: string;
  index: Partial<IndexSettings>;
}

/** The ways in which textbooks build and search a k-d tree. */
export const PRESETS = {
  puffins: {
    title: "Puffins, Princeton algs4",
    index: { kind: "point-kd", build: "insert", bound: "cell", check: "descending" },
  },
  kelleher: {
    title: "Kelleher et al.",
    index: { kind: "point-kd", build: "median", bound: "plane", check: "unwinding" },
  },
  wikipedia: {
    title: "Wikipedia",
    index: { kind: "point-kd", build: "median", bound: "plane", check: "descending" },
  },
  moore: {
    title: "Bounding boxes (Moore)",
    index: { kind: "kd", leafSize: 2, splitAxis: "cycle", splitValue: "midpoint" },
  },
} as const satisfies Record<string, Preset>;

/** Where a built-in set starts, if not from the schema's defaults. */
export const STARTS = new Map<unknown, SceneInput & { index?: Partial<IndexSettings> }>([
  ["puffins", { index: PRESETS.puffins.index }],
  ["penguins", { k: 5 }],
  ["houses", { k: 5 }],
  ["digits", { k: 5 }],
  ["cities", { k: 5, metric: "haversine" }],
  ["kelleher", { k: 1, index: PRESETS.kelleher.index }],
  ["wikipedia", { k: 1, index: PRESETS.wikipedia.index }],
  ["algs4", { k: 1, index: PRESETS.puffins.index }],
]);
