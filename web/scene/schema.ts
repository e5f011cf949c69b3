import * as v from "valibot";

export const SCENE_VERSION = 1;
export const INDEX_KINDS = ["point-kd", "kd", "ball", "rp", "brute"] as const;
export const METRICS = ["euclidean", "manhattan", "chebyshev", "cosine", "haversine"] as const;
export const SHAPES = ["even", "clusters", "circle", "line", "spiral", "sheet"] as const;
export const WEIGHTINGS = ["uniform", "inverse", "inverse-square"] as const;

export const LIMITS = {
  generatedPoints: 2_000_000,
  /** Points times features, for generated data. */
  generatedValues: 32_000_000,
  dimensions: 4096,
  edits: 100_000,
  k: 1000,
  trees: 64,
  magnitude: 1e150,
} as const;

export function between(min: number, max: number): v.GenericSchema<number> {
  const message = `must be a number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(between(min, max), v.integer("must be a whole number"));
}

export function oneOf<const Word extends string>(words: readonly Word[]): v.GenericSchema<Word> {
  return v.picklist(words, `must be one of ${words.join(", ")}`);
}

const coordinate = between(-LIMITS.magnitude, LIMITS.magnitude);
const seed = whole(0, 2 ** 32 - 1);
const row = whole(0, 2 ** 32 - 1);
const label = v.union([v.string(), coordinate]);
/** The column that a label belongs to; left out, whichever is the target. */
const labelled = v.optional(v.string());
const perFeature = v.maxLength<number[], number>(LIMITS.dimensions);
/** Coordinates go by column name, so that an edit outlasts a change of axes. */
const place = v.record(v.string(), coordinate);
const range = v.pipe(
  v.strictTuple([coordinate, coordinate]),
  v.check(([low, high]) => low < high, "must run from low to high"),
);

/** The library's `GenerateOptions`. Its columns are x, y, x3, x4, ..., group and value. */
const recipe = v.pipe(
  v.strictObject({
    shape: oneOf(SHAPES),
    count: v.optional(whole(0, LIMITS.generatedPoints), 200),
    dimensions: v.optional(whole(1, LIMITS.dimensions), 2),
    seed: v.optional(seed, 1),
    groups: v.optional(whole(1, 1000)),
    scatter: v.optional(between(0, 1000)),
    intrinsicDimensions: v.optional(whole(1, LIMITS.dimensions)),
    noiseFeatures: v.optional(whole(0, LIMITS.dimensions)),
  }),
  v.check(
    ({ count, dimensions, noiseFeatures = 0 }) =>
      count * (dimensions + noiseFeatures) <= LIMITS.generatedValues,
    `must hold at most ${LIMITS.generatedValues} numbers (points times features)`,
  ),
);

// A plain loop: a schema for each cell would copy a million-row table and take seconds.
function cells<Cell>(accepts: (cell: unknown) => boolean, message: string) {
  return v.custom<(Cell | null)[]>(
    (values) => Array.isArray(values) && values.every((cell) => cell === null || accepts(cell)),
    message,
  );
}

const heading = { name: v.string(), label: v.optional(v.string()), unit: v.optional(v.string()) };

const column = v.variant("kind", [
  v.strictObject({
    ...heading,
    kind: v.literal("number"),
    values: cells<number>(Number.isFinite, "must be a list of finite numbers and nulls"),
  }),
  v.strictObject({
    ...heading,
    kind: v.literal("text"),
    values: cells<string>((cell) => typeof cell === "string", "must be a list of text and nulls"),
  }),
]);

/** A `Table`, with a name. */
const inline = v.strictObject({
  notes: v.optional(v.array(v.string()), () => []),
  name: v.optional(v.string(), "Your data"),
  columns: v.pipe(
    v.array(column),
    v.check(
      (columns) => columns.every(({ values }) => values.length === columns[0].values.length),
      "must all have the same number of rows",
    ),
  ),
});

const remote = v.strictObject({ src: v.string() });

// Chosen by key rather than by trial, so that a mistake is reported inside the form that was meant.
const data = v.lazy((input) => {
  if (typeof input !== "object" || input === null) return v.string();
  if ("columns" in input) return inline;
  return "src" in input ? remote : recipe;
});

/** Rows count from 0 through the table, then on through the added points. None is ever reused. */
const edit = v.variant("kind", [
  v.strictObject({
    kind: v.literal("add"),
    at: place,
    label: v.optional(label),
    column: labelled,
    name: v.optional(v.string()),
  }),
  v.strictObject({ kind: v.literal("move"), row, at: place }),
  v.strictObject({ kind: v.literal("label"), row, label, column: labelled }),
  v.strictObject({ kind: v.literal("name"), row, name: v.string() }),
  v.strictObject({ kind: v.literal("remove"), row }),
  v.strictObject({ kind: v.literal("rebalance") }),
  v.strictObject({ kind: v.literal("clear") }),
]);

/** An index and how it is searched. Each kind reads only its own settings. */
const index = v.strictObject({
  kind: v.optional(oneOf(INDEX_KINDS), "kd"),
  /** point-kd: split at medians, or insert the rows in order. */
  build: v.optional(oneOf(["median", "insert"]), "median"),
  bound: v.optional(oneOf(["cell", "plane"]), "cell"),
  check: v.optional(oneOf(["descending", "unwinding"]), "descending"),
  /** kd, ball, rp. Null picks a size that suits the number of points. */
  leafSize: v.optional(v.nullable(whole(1, 4096)), null),
  splitAxis: v.optional(oneOf(["widest", "cycle"]), "widest"),
  splitValue: v.optional(oneOf(["median", "midpoint"]), "median"),
  trees: v.optional(whole(1, LIMITS.trees), 1),
  seed: v.optional(seed, 1),
  /** rp: the points that a search may examine. Null is the library's default. */
  budget: v.optional(v.nullable(whole(1, 2 ** 31 - 1)), null),
  alpha: v.optional(between(1, 1000), 1),
  defeatist: v.optional(v.boolean(), false),
});

const show = v.strictObject({
  /** Off, there is no query and no search: only the points and their index. */
  query: v.optional(v.boolean(), true),
  /** The index's cuts, boxes or balls, and the shading of what a search visits and prunes. */
  cells: v.optional(v.boolean(), true),
  /** Decision regions, or a regression's curve or heat map. */
  regions: v.optional(v.boolean(), false),
  /** Which tree of a forest, from 0. */
  tree: v.optional(whole(0, LIMITS.trees - 1), 0),
});

export const sceneSchema = v.strictObject({
  version: v.optional(
    v.literal(SCENE_VERSION, `must be ${SCENE_VERSION}, the newest that this release can open`),
    SCENE_VERSION,
  ),
  /** A built-in set's name, a generator's recipe, the columns themselves, or a table's URL. */
  data: v.optional(data, "puffins"),
  /** The drawn columns. Null is the data's own choice. With the target as `y`, `x` is the one feature. */
  x: v.optional(v.nullable(v.string()), null),
  y: v.optional(v.nullable(v.string()), null),
  /** The columns searched, which always include `x` and `y`. Null is the data's own choice. */
  features: v.optional(v.nullable(v.array(v.string())), null),
  /** What is predicted. Null is the data's own choice, and "" is none. */
  target: v.optional(v.nullable(v.string()), null),
  /** Null classifies text and a few whole numbers, and averages other numbers. */
  task: v.optional(v.nullable(oneOf(["classify", "average"])), null),
  /** The column that names each row. Null is the data's own choice. */
  names: v.optional(v.nullable(v.string()), null),
  edits: v.optional(v.pipe(v.array(edit), v.maxLength(LIMITS.edits)), () => []),
  scale: v.optional(oneOf(["raw", "standard"]), "raw"),
  metric: v.optional(oneOf(METRICS), "euclidean"),
  /** In the order x, y, then the other features. Any left off are 1. */
  featureWeights: v.optional(v.pipe(v.array(between(0, 1e6)), perFeature), () => []),
  index: v.optional(index, {}),
  /** A second index, shown beside the first on the same data and query. */
  compare: v.optional(v.nullable(index), null),
  k: v.optional(whole(1, LIMITS.k), 3),
  weighting: v.optional(oneOf(WEIGHTINGS), "uniform"),
  /** In the data's units: x, y, then the other features, which default to their means. */
  query: v.optional(v.nullable(v.pipe(v.array(coordinate), perFeature)), null),
  /** What is played. "edit" is the last edit: an insert, a removal or a rebalance. */
  operation: v.optional(oneOf(["search", "build", "edit"]), "search"),
  /** How many of the operation's steps have happened. Null is the finished result. */
  step: v.optional(v.nullable(whole(0, 2 ** 31 - 1)), null),
  show: v.optional(show, {}),
  /** The part of the feature space in sight. Null fits the data. */
  view: v.optional(v.nullable(v.strictObject({ x: range, y: range })), null),
});

/** Everything that an explorer shows, as plain JSON. Treat it as immutable. */
export type Scene = v.InferOutput<typeof sceneSchema>;
export type SceneData = Scene["data"];
export type Recipe = v.InferOutput<typeof recipe>;
export type InlineData = v.InferOutput<typeof inline>;
export type Edit = v.InferOutput<typeof edit>;
export type Label = v.InferOutput<typeof label>;
export type IndexSettings = v.InferOutput<typeof index>;
export type IndexKind = IndexSettings["kind"];

/** Any part of a scene. An index may be given by its kind alone, and a generator by its shape. */
export type SceneInput = Omit<v.InferInput<typeof sceneSchema>, "index" | "compare"> & {
  index?: IndexKind | Partial<IndexSettings>;
  compare?: IndexKind | Partial<IndexSettings> | null;
};
