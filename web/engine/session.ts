import type { ColumnStatistics, MetricOptions } from "puffin-trees";
import { kindOf } from "../indexes";
import { isFlat } from "../indexes/plane";
import type { Regions, Sight } from "../platform/plane";
import { cancellation } from "../platform/runtime/worker";
import type { IndexSettings, Recipe, Scene } from "../scene";
import { movedRow, withHeld } from "./drag";
import { planIndex } from "./index-plan";
import { type Layout, resolveLayout } from "./layout";
import { Memo, WeakCache } from "./memo";
import { copyOf, type Points, placePoints, withRowMoved } from "./points";
import { predictFrom } from "./predict";
import { gridFor, toRegions } from "./regions";
import { type Result, type Run, resolveQuery, resolveWeights } from "./result";
import { pointOf } from "./rows";
import { type Place, type Runner, startRunner } from "./runner";
import { readEdits, type Sample, takeSample } from "./sample";
import { fromGenerated, loadSource, type Source } from "./source";

/** What the page itself does within a frame, and what it takes on when it has no worker. */
const ON_PAGE = { rows: 5000, values: 50_000 };
const WITHOUT_WORKER = { rows: 50_000, values: 1_000_000 };
/** What takes little enough time and memory to go in a worker that other figures use. */
const IN_SHARED_WORKER = { rows: 500_000, values: 8_000_000 };
/** Points times trees. */
const MOST_IN_FOREST = 16_000_000;

export const STAGES = ["Loading the data", "Building the index", "Searching"] as const;

function copiesIn(settings: IndexSettings): number {
  return kindOf(settings).copies?.(settings) ?? 1;
}

function mostRows(limit: typeof ON_PAGE, dimensions: number, scene: Scene): number {
  const copies = Math.max(...indexesOf(scene).map(copiesIn));
  return Math.floor(Math.min(limit.rows, limit.values / dimensions / copies));
}

function placeFor(rows: number, dimensions: number, scene: Scene): Place {
  if (rows > mostRows(IN_SHARED_WORKER, dimensions, scene)) return "own worker";
  const isHeavy =
    rows > mostRows(ON_PAGE, dimensions, scene) || (scene.show.regions && dimensions > 4);
  return isHeavy ? "shared worker" : "page";
}

function indexesOf({ index, compare }: Scene): IndexSettings[] {
  return compare ? [index, compare] : [index];
}

function metricOf({ scene: { metric }, weights }: Omit<Result, "runs">): MetricOptions {
  const isWeighted = isFlat(metric) && weights.some((weight) => weight !== 1);
  return { metric, ...(isWeighted && { featureWeights: weights }) };
}

function predictionOf(
  search: Run["search"],
  { scene, layout, points }: Omit<Result, "runs">,
): Run["prediction"] {
  return (
    search &&
    layout.task &&
    predictFrom(search.outcome.best, points.rows, layout.task, scene.weighting)
  );
}

/** Figures that show a built-in set in the same way hold it once. */
const builtIn = { samples: new WeakCache<Sample>(), points: new WeakCache<Points>() };

/** Works scenes out, one at a time, doing again only what a change calls for. */
export class Session {
  readonly #runner = new Memo<Promise<Runner>>((old) => old.then((runner) => runner.end()));
  readonly #source = new Memo<Promise<Source>>();
  readonly #layout = new Memo<Layout>();
  readonly #sample = new Memo<Sample>();
  readonly #loaded = new Memo<Promise<ColumnStatistics>>();
  readonly #points = new Memo<Points>();
  readonly #regions = new Memo<Promise<Regions | null>>();
  readonly #slots = [0, 1].map(() => ({
    parts: new Memo<Promise<Run["parts"]>>(),
    search: new Memo<Promise<Run["search"]>>(),
    prediction: new Memo<Run["prediction"]>(),
    edit: new Memo<Promise<Run["edit"]>>(),
  }));
  readonly #drag = new Memo<{ points: Points; searches: Promise<Run["search"][]> }>();
  /** The last scene that was worked out in full, while the engine still holds its indexes. */
  #settled?: { result: Result; sample: Sample; runner: Runner };
  /** Counts the times that the work has been stopped. */
  #stops = 0;

  constructor(private readonly onStage?: (stage: number) => void) {}

  /** While `isDragging`, a large index is left as it is, to catch up when the point is dropped. */
  async work(scene: Scene, isDragging = false): Promise<Result> {
    const held = isDragging && this.#holding(scene);
    if (held) return held;
    this.#settled = undefined;
    this.#drag.clear();
    const stops = this.#stops;
    this.onStage?.(0);
    const source = await this.#load(scene);
    if (stops !== this.#stops) throw cancellation();
    const { x, y, features, target, task, names } = scene;
    const layout = this.#layout.get(
      [source, x, y, JSON.stringify(features), target, task, names],
      () => resolveLayout(scene, source),
    );
    const dimensions = layout.features.length;
    const size = source.rows + Math.floor(scene.edits.length / 2);
    const runner = await this.#start(placeFor(size, dimensions, scene));
    const most = runner.isWorker ? Infinity : mostRows(WITHOUT_WORKER, dimensions, scene);
    const stride = Math.max(1, Math.ceil(source.rows / most));
    const shareAs =
      typeof scene.data === "string"
        ? JSON.stringify([scene.data, x, y, features, target, task, names, stride])
        : null;
    const sample = this.#sample.get([layout, stride], () =>
      builtIn.samples.get(shareAs, () => takeSample(layout, stride)),
    );

    this.onStage?.(1);
    const statistics = await this.#loaded.get([runner, sample], async () => {
      await runner.load(sample.rows);
      return runner.runOnRows((engine) => engine.statistics());
    });
    const points = this.#points.get([sample, scene.edits], () =>
      builtIn.points.get(scene.edits.length === 0 ? shareAs : null, () =>
        placePoints(source, layout, sample, scene.edits, statistics.mean),
      ),
    );
    const asked = typeof scene.data === "object" && "count" in scene.data ? scene.data.count : 0;
    const setting = {
      ...{ scene, source, layout, points, statistics },
      query: resolveQuery(scene, source, layout, statistics.mean),
      weights: resolveWeights(scene, statistics.deviation),
      isRemote: runner.isWorker,
      incomplete: sample.incomplete,
      cap: stride > 1 ? most : asked > source.rows ? source.rows : null,
    };
    const runs: Run[] = [];
    for (const [slot, settings] of indexesOf(scene).entries()) {
      runs.push(await this.#run(runner, slot, settings, setting));
    }
    if (!scene.compare) await this.#free(runner, 1);
    const result = { ...setting, runs };
    if (stops === this.#stops) this.#settled = { result, sample, runner };
    return result;
  }

  /** What would be predicted across this part of the space. `result` must be the latest. */
  async regions(result: Result, sight: Sight): Promise<Regions | null> {
    if (!this.#settled) throw cancellation();
    // The regions too wait for a held point to be dropped.
    const {
      runner,
      result: { scene, layout, points },
    } = this.#settled;
    const { task } = layout;
    if (!task) return null;
    const grid = gridFor(result, sight);
    const options = {
      ...metricOf(result),
      dimensions: result.query.length,
      k: scene.k,
      weighting: scene.weighting,
    };
    return this.#regions.get([points, JSON.stringify([grid, options])], async () => {
      const values = await runner.runOnRows((engine) =>
        engine.predictGrid(grid, points.changes, task, options),
      );
      return values && toRegions(result, grid, values);
    });
  }

  /** Ends any work in hand and frees the indexes. The session can still be used. */
  stop(): void {
    this.#stops++;
    this.#settled = undefined;
    this.#runner.clear();
  }

  #start(place: Place): Promise<Runner> {
    return this.#runner.get([place], () => startRunner(place));
  }

  /** The result of a scene in which one point of many is in hand, at a cost that no size changes. */
  #holding(scene: Scene): Promise<Result> | undefined {
    if (!this.#settled) return;
    const { result, sample, runner } = this.#settled;
    const { layout, statistics, query, runs } = result;
    const row = movedRow(result.scene, scene);
    const isLarge = result.isRemote || result.points.count > ON_PAGE.rows;
    if (row === undefined || !isLarge || !result.points.rows.present[row]) return;
    const drag = this.#drag.get([row], () => ({
      points: copyOf(result.points),
      searches: Promise.all(
        runs.map(
          ({ settings, search }, slot) =>
            search &&
            runner.run((engine) => engine.search(slot, settings, query, scene.k, false, row)),
        ),
      ),
    }));
    return drag.searches.then((searches) => {
      const edited = readEdits(scene.edits, layout, sample, statistics.mean);
      const setting = { ...result, scene, points: withRowMoved(drag.points, layout, edited, row) };
      const held = { id: row, point: pointOf(setting.points.rows, row) };
      const asked = { query, k: scene.k, metric: metricOf(result) };
      setting.runs = searches.map((others, slot) => {
        const search = others && withHeld(others, held, asked);
        return { ...runs[slot], search, prediction: predictionOf(search, setting) };
      });
      return setting;
    });
  }

  async #free(runner: Runner, slot: number): Promise<void> {
    const memos = this.#slots[slot];
    if (memos.parts.isEmpty) return;
    for (const memo of Object.values(memos)) memo.clear();
    await runner.run((engine) => engine.drop(slot));
  }

  #load(scene: Scene): Promise<Source> {
    const { data } = scene;
    const isTable = typeof data === "object" && "columns" in data;
    return this.#source.get([isTable ? data : JSON.stringify(data)], () =>
      typeof data === "object" && "shape" in data ? this.#generate(scene, data) : loadSource(data),
    );
  }

  async #generate(scene: Scene, recipe: Recipe): Promise<Source> {
    const dimensions = recipe.dimensions + (recipe.noiseFeatures ?? 0);
    const runner = await this.#start(placeFor(recipe.count, dimensions, scene));
    const most = runner.isWorker ? Infinity : mostRows(WITHOUT_WORKER, dimensions, scene);
    const count = Math.min(recipe.count, most);
    return fromGenerated(
      recipe,
      await runner.run((engine) => engine.generate({ ...recipe, count })),
    );
  }

  async #run(
    runner: Runner,
    slot: number,
    settings: IndexSettings,
    setting: Omit<Result, "runs">,
  ): Promise<Run> {
    const { scene, source, points, statistics, query } = setting;
    const { operation, k } = scene;
    if (copiesIn(settings) > 1 && copiesIn(settings) * points.count > MOST_IN_FOREST) {
      const most = Math.floor(MOST_IN_FOREST / points.count);
      throw new RangeError(`With this many points a forest can have at most ${most} trees.`);
    }
    const memos = this.#slots[slot];
    const plan = planIndex(
      settings,
      { ...metricOf(setting), dimensions: query.length },
      source.rows,
    );
    const changes = points.changes.filter(({ kind }) => kind !== "label");
    const parts = await memos.parts.get([statistics, JSON.stringify([plan, changes])], () =>
      runner.runOnRows((engine) => engine.build(slot, plan, changes)),
    );

    this.onStage?.(2);
    const edit = await memos.edit.get([parts, operation], async () =>
      operation === "search"
        ? null
        : runner.runOnRows((engine) => engine.record(operation, plan, changes)),
    );
    const withSteps = !edit && (scene.step !== null || !runner.isWorker);
    const asked = JSON.stringify([settings, query, k, withSteps, scene.show.query]);
    const search = await memos.search.get([parts, asked], async () =>
      scene.show.query
        ? runner.run((engine) => engine.search(slot, settings, query, k, withSteps))
        : null,
    );
    const prediction = memos.prediction.get([search, points, scene.weighting], () =>
      predictionOf(search, setting),
    );
    return { settings, parts, search, prediction, edit };
  }
}
