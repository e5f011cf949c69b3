import { transfer } from "comlink";
import {
  type ColumnStatistics,
  columnStatistics,
  type Generated,
  generate,
  type PredictorOptions,
} from "puffin-trees";
import type { EditRecording, Part, SearchRecording } from "../indexes/recording";
import { discard } from "../platform/runtime/discard";
import type { IndexSettings, Recipe } from "../scene/schema";
import type { IndexPlan } from "./index-plan";
import { type LiveIndex, replay } from "./live-index";
import { Memo } from "./memo";
import { fitRows, type Grid, predictGrid, type Task } from "./predict";
import { recordBuild, recordChange } from "./record-edit";
import { recordSearch } from "./record-search";
import { afterChanges, arraysOf, type Change, gather, type Rows } from "./rows";

/**
 * Every call into the library that can take long. It holds the rows and up to two indexes, and
 * speaks only plain data, so it runs the same on the page and in a worker.
 */
export class Engine {
  base!: Rows;
  #indexes: (LiveIndex | undefined)[] = [];
  /** For each index: its plan, and the changes that it has had. */
  #histories: (string[] | undefined)[] = [];
  readonly #predictor = new Memo<ReturnType<typeof fitRows>>((old) => old?.dispose());

  generate(recipe: Recipe): Generated {
    const made = generate(recipe);
    return transfer(made, [made.points.buffer, made.groups.buffer, made.values.buffer]);
  }

  load(base: Rows): void {
    this.dispose();
    this.base = base;
  }

  /** Puts other arrays in the place of the rows' own, which are freed. The indexes stay. */
  swap(rows: Rows): void {
    discard(...arraysOf(this.base));
    Object.assign(this.base, rows);
  }

  statistics(): ColumnStatistics {
    const { dimensions } = this.base;
    const { coordinates } = gather(this.base);
    if (coordinates.length > 0) return columnStatistics(coordinates, { dimensions });
    return { mean: Array(dimensions).fill(0.5), deviation: Array(dimensions).fill(0) };
  }

  /** Makes the index that `search` then uses under the same `slot`. */
  build(slot: number, plan: IndexPlan, changes: Change[]): Part[] {
    const [old, history] = [this.#indexes[slot], this.#histories[slot]];
    const wanted = [plan, ...changes].map((part) => JSON.stringify(part));
    // Forgotten first, so that an index left half changed by an error is never carried on with.
    this.#histories[slot] = undefined;
    const isSequel = old && history?.every((part, at) => part === wanted[at]);
    if (!(isSequel && history && old.extend(changes.slice(history.length - 1)))) this.drop(slot);
    const live = this.#indexes[slot] ?? replay(plan, this.base, changes);
    this.#indexes[slot] = live;
    this.#histories[slot] = wanted;
    return live.snapshot().parts;
  }

  drop(slot: number): void {
    this.#indexes[slot]?.dispose();
    this.#indexes[slot] = undefined;
  }

  search(
    slot: number,
    settings: IndexSettings,
    query: number[],
    k: number,
    withSteps: boolean,
    withoutRow?: number,
  ): SearchRecording {
    return recordSearch(
      this.#indexes[slot] as LiveIndex,
      settings,
      query,
      k,
      withSteps,
      withoutRow,
    );
  }

  record(operation: "build" | "edit", plan: IndexPlan, changes: Change[]): EditRecording | null {
    return (operation === "build" ? recordBuild : recordChange)(plan, this.base, changes);
  }

  predictGrid(
    grid: Grid,
    changes: Change[],
    task: Task,
    options: PredictorOptions,
  ): Float64Array | null {
    const predictor = this.#predictor.get([JSON.stringify([changes, task, options])], () =>
      fitRows(afterChanges(this.base, changes), task, options),
    );
    return predictor && predictGrid(predictor, grid, this.base.dimensions);
  }

  dispose(): void {
    for (const slot of this.#indexes.keys()) this.drop(slot);
    this.#predictor.clear();
  }
}
