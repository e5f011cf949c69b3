import type { ColumnStatistics, MetricOptions } from "puffin-trees";
import { kindOf } from "../indexes";
import { isFlat } from "../indexes/plane";
import type { Regions, Sight } from "../platform/plane";
import type { IndexSettings, Recipe, Scene } from "../scene";
import { planIndex } from "./index-plan";
import { type Layout, resolveLayout } from "./layout";
import { Memo } from "./memo";
import { type Points, placePoints } from "./points";
import { predictFrom } from "./predict";
import { gridFor, toRegions } from "./regions";
import { type Result, type Run, resolveQuery, resolveWeights } from "./result";
import { type Runner, startRunner } from "./runner";
import { type Sample, takeSample } from "./sample";
import { fromGenerated, loadSource, type Source } from "./source";

/** What the page itself does within a frame, and what it takes on when it has no worker. */
const ON_PAGE = { rows: 5000, values: 50_000 };
const WITHOUT_WORKER = { rows: 50_000, values: 1_000_000 };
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

function indexesOf({ index, compare }: Scene): IndexSettings[] {
  return compare ? [index, compare] : [index];
}

function metricOf({
  scene: { metric },
  weights,
  query,
}: Omit<Result, "runs">): MetricOptions & { dimensions: number } {
  const isWeighted = isFlat(metric) && weights.some((weight) => weight !== 1);
  return { metric, dimensions: query.length, ...(isWeighted && { featureWeights: weights }) };
}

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
    edit: new Memo<Promise<Run["edit"]>>(),
  }));
  #current!: Runner;
  /** Counts the times that the work has been stopped. */
  #stops = 0;

  constructor(private readonly onStage?: (stage: number) => void) {}

  async work(scene: Scene): Promise<Result> {
    const stops = this.#stops;
    this.onStage?.(0);
    const source = await this.#load(scene);
    if (stops !== this.#stops) throw new DOMException("The work was cancelled.", "AbortError");
    const { x, y, features, target, task, names } = scene;
    const layout = this.#layout.get(
      [source, x, y, JSON.stringify(features), target, task, names],
      () => resolveLayout(scene, source),
    );
    const dimensions = layout.features.length;
    const size = source.rows + Math.floor(scene.edits.length / 2);
    const isHeavy =
      size > mostRows(ON_PAGE, dimensions, scene) || (scene.show.regions && dimensions > 4);
    const runner = await this.#start(isHeavy);
    const most = runner.isWorker ? Infinity : mostRows(WITHOUT_WORKER, dimensions, scene);
    const stride = Math.max(1, Math.ceil(source.rows / most));
    const sample = this.#sample.get([layout, stride], () => takeSample(layout, stride));

    this.onStage?.(1);
    const statistics = await this.#loaded.get([runner, sample], () =>
      runner.run((engine) => engine.load(sample.rows)),
    );
    const points = this.#points.get([sample, scene.edits], () =>
      placePoints(source, layout, sample, scene.edits, statistics.mean),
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
    this.#current = runner;
    return { ...setting, runs };
  }

  /** What would be predicted across this part of the space. `result` must be the latest. */
  regions(result: Result, sight: Sight): Promise<Regions | null> {
    const { scene, layout, points } = result;
    const { task } = layout;
    if (!task) return Promise.resolve(null);
    const grid = gridFor(result, sight);
    const options = { ...metricOf(result), k: scene.k, weighting: scene.weighting };
    return this.#regions.get([points, JSON.stringify([grid, options])], async () => {
      const values = await this.#current.run((engine) =>
        engine.predictGrid(grid, points.changes, task, options),
      );
      return values && toRegions(result, grid, values);
    });
  }

  /** Ends any work in hand and frees the indexes. The session can still be used. */
  stop(): void {
    this.#stops++;
    this.#runner.clear();
  }

  #start(wantsWorker: boolean): Promise<Runner> {
    return this.#runner.get([wantsWorker], () => startRunner(wantsWorker));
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
    const runner = await this.#start(recipe.count > mostRows(ON_PAGE, dimensions, scene));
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
    const { scene, source, layout, points, statistics, query } = setting;
    const { operation, k } = scene;
    if (copiesIn(settings) > 1 && copiesIn(settings) * points.count > MOST_IN_FOREST) {
      const most = Math.floor(MOST_IN_FOREST / points.count);
      throw new RangeError(`With this many points a forest can have at most ${most} trees.`);
    }
    const memos = this.#slots[slot];
    const plan = planIndex(settings, metricOf(setting), source.rows);
    const changes = points.changes.filter(({ kind }) => kind !== "label");
    const parts = await memos.parts.get([statistics, JSON.stringify([plan, changes])], () =>
      runner.run((engine) => engine.build(slot, plan, changes)),
    );

    this.onStage?.(2);
    const edit = await memos.edit.get([parts, operation], async () =>
      operation === "search"
        ? null
        : runner.run((engine) => engine.record(operation, plan, changes)),
    );
    const withSteps = !edit && (scene.step !== null || !runner.isWorker);
    const asked = JSON.stringify([settings, query, k, withSteps, scene.show.query]);
    const search = await memos.search.get([parts, asked], async () =>
      scene.show.query
        ? runner.run((engine) => engine.search(slot, settings, query, k, withSteps))
        : null,
    );
    const prediction =
      search &&
      layout.task &&
      predictFrom(search.outcome.best, points.rows, layout.task, scene.weighting);
    return { settings, parts, search, prediction, edit };
  }
}
