import type { EditStep, Index, Recording } from "puffin-trees";
import { kindOf } from "../indexes";
import type { Snapshot } from "../indexes/kind";
import { planeOf } from "../indexes/plane";
import type { IndexPlan } from "./index-plan";
import {
  afterChanges,
  applyChange,
  type Change,
  gather,
  pointOf,
  type Rows,
  withRoom,
} from "./rows";

/** The most steps that are kept of one operation. */
export const MOST_STEPS = 100_000;

/** A library index that follows a scene's edits, and knows which row each id stands for. */
export class LiveIndex {
  index!: Index;
  /** The recording of the build, if one was asked for. */
  building: Recording<EditStep> = { steps: [], truncated: false };
  #rows: Rows;
  /** The rows that the index was built from, by id; then those inserted since. */
  #built: Uint32Array = new Uint32Array();
  #inserted: number[] = [];
  #newIds = new Map<number, number>();
  #snapshot?: Snapshot;

  /** Builds on `base`. `changes` are those that are to come, by `apply`. */
  constructor(
    readonly plan: IndexPlan,
    base: Rows,
    changes: Change[],
    isRecorded = false,
  ) {
    this.#rows = this.#readyFor(base, changes);
    this.#build(isRecorded);
  }

  /** Applies more changes than were foreseen, unless they call for a replay. */
  extend(changes: Change[]): boolean {
    if (this.#replaysMoves && changes.some(({ kind }) => kind === "move")) return false;
    this.#rows = this.#readyFor(this.#rows, changes);
    for (const change of changes) this.apply(change);
    return true;
  }

  #readyFor(rows: Rows, changes: Change[]): Rows {
    const roomy = withRoom(rows, changes);
    if (this.#replaysMoves) roomy.coordinates = afterChanges(rows, changes).coordinates;
    return roomy;
  }

  get #replaysMoves(): boolean {
    return kindOf(this.plan).replaysMoves ?? false;
  }

  rowOf = (id: number): number => this.#built[id] ?? this.#inserted[id - this.#built.length];

  apply(change: Change, isRecorded = false): Recording<EditStep> | undefined {
    const rows = this.#rows;
    const wasThere = "row" in change && rows.present[change.row] === 1;
    const isReplayed = this.#replaysMoves && "point" in change;
    if (!isReplayed) applyChange(rows, change);
    else if (change.kind === "add") rows.present[change.row] = 1;
    if (change.kind !== "label") this.#snapshot = undefined;

    if (change.kind === "add") return this.#insert(change.row, isRecorded);
    if (change.kind === "remove" && wasThere) return this.#remove(change.row, isRecorded);
    if (change.kind === "rebalance") {
      return kindOf(this.plan).rebalance?.(this.index, isRecorded ? MOST_STEPS : undefined);
    }
    if (change.kind === "move" && wasThere && !isReplayed) {
      this.#remove(change.row, false);
      this.#insert(change.row, false);
    } else if (change.kind === "clear") {
      this.index.dispose();
      this.#build(false);
    }
  }

  snapshot(): Snapshot {
    this.#snapshot ??= kindOf(this.plan).snapshot(this.index, {
      metric: this.plan.options.metric,
      plane: planeOf(this.#rows.dimensions),
      coordinates: this.#rows.coordinates,
      rowOf: this.rowOf,
    });
    return this.#snapshot;
  }

  dispose(): void {
    this.index.dispose();
  }

  #build(isRecorded: boolean): void {
    const { byInsertion, options } = this.plan;
    const { library } = kindOf(this.plan);
    const { kept, coordinates } = gather(this.#rows);
    this.#built = kept;
    this.#inserted = [];
    this.#newIds.clear();
    const atOnce = byInsertion ? new Float64Array() : coordinates;
    if (isRecorded) {
      const { index, ...recording } = library.traceBuild(atOnce, options);
      [this.index, this.building] = [index, recording];
    } else this.index = library.build(atOnce, options);
    if (!byInsertion) return;

    let done = 0;
    const { steps } = this.building;
    try {
      for (; isRecorded && done < kept.length && steps.length < MOST_STEPS; done++) {
        for (const step of this.index.traceInsert(pointOf(this.#rows, kept[done])).steps)
          steps.push(step);
      }
      this.building.truncated = done < kept.length;
      this.index.insertMany(coordinates.subarray(done * this.#rows.dimensions));
    } catch (error) {
      this.index.dispose();
      throw error;
    }
  }

  #insert(row: number, isRecorded: boolean): Recording<EditStep> | undefined {
    const point = pointOf(this.#rows, row);
    const trace = isRecorded ? this.index.traceInsert(point) : undefined;
    this.#newIds.set(row, trace?.id ?? this.index.insert(point));
    this.#inserted.push(row);
    return trace;
  }

  #remove(row: number, isRecorded: boolean): Recording<EditStep> | undefined {
    // A row's id is never above its number, and in a table with no gaps the two are the same.
    const id = this.#newIds.get(row) ?? this.#built.lastIndexOf(row, row);
    if (isRecorded) return this.index.traceRemove(id);
    this.index.remove(id);
  }
}

/** The index after all the changes. */
export function replay(
  plan: IndexPlan,
  base: Rows,
  changes: Change[],
  upTo = changes.length,
): LiveIndex {
  const live = new LiveIndex(plan, base, changes);
  try {
    for (const change of changes.slice(0, upTo)) live.apply(change);
  } catch (error) {
    live.dispose();
    throw error;
  }
  return live;
}
