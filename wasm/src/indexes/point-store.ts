import "../module/dispose-symbol";
import { FAULT, OUTPUT } from "../../generated/layout";
import { noSurplus, onlyOptions } from "../checks";
import { idError, soughtId, stageId, stageIds } from "../input/ids";
import { errorIn, type Layout, stagePoint, stagePoints } from "../input/points";
import { maxStepsOf, NO_RECORDING, readRecording } from "../input/query-options";
import { inBulk, replyNumber, replyNumbers, replyWords } from "../module/call-memory";
import { faultError } from "../module/faults";
import { withFilter } from "../module/filter";
import type { Handle } from "../module/handle";
import { type Core, started } from "../module/module";
import { withSavedFile } from "../module/saved-file";
import { readSteps } from "../results/recording";
import type {
  Filter,
  IdsOption,
  InsertOptions,
  Metric,
  Point,
  Points,
  Precision,
  RecordingOptions,
} from "../types/options";
import type { Bytes, InsertTrace, RemoveTrace } from "../types/results";
import type { NewIndex } from "./construction";

const POINT = "the point";
const INSERT_OPTIONS = ["id"];

/** The half of an index that keeps points by their ids. */
export abstract class PointStore {
  /** @internal */
  protected readonly layout: Layout;
  /** @internal */
  protected readonly handle: Handle;
  readonly #metric: Metric;
  #size: number;
  #filtersRunning = 0;

  /** @internal */
  constructor(index: NewIndex) {
    if (index?.handle === undefined) {
      throw new TypeError("Make an index with its build method, as in KdTree.build(points).");
    }
    this.layout = { dimensions: index.dimensions, single: index.single };
    this.handle = index.handle;
    this.#metric = index.metric;
    this.#size = index.size;
  }

  /** How many points it holds. */
  get size(): number {
    this.handle.requireLive();
    return this.#size;
  }

  get dimensions(): number {
    return this.layout.dimensions;
  }

  get metric(): Metric {
    return this.#metric;
  }

  get precision(): Precision {
    return this.layout.single ? "single" : "double";
  }

  has(id: number, ...surplus: []): boolean {
    noSurplus("has", surplus);
    return wasFound(this.core._findPoint(this.handle.address, soughtId(id)));
  }

  /** The point with this id or, under cosine, its direction. */
  get(id: number, ...surplus: []): number[] | undefined {
    noSurplus("get", surplus);
    if (!wasFound(this.core.get(this.handle.address, soughtId(id)))) return undefined;
    const stored = replyNumbers();
    const point = new Array<number>(stored.length);
    for (let axis = 0; axis < point.length; axis++) point[axis] = stored[axis];
    return point;
  }

  /** Every id, ascending. */
  ids(...surplus: []): Uint32Array {
    noSurplus("ids", surplus);
    return inBulk(() => {
      const fault = this.core.listIds(this.handle.address);
      if (fault !== 0) throw faultError(fault);
      return replyWords(OUTPUT.ids);
    });
  }

  /** Adds a point and returns its id: the one given, or else one above the largest so far. */
  insert(point: Point, options?: InsertOptions, ...surplus: []): number {
    noSurplus("insert", surplus);
    if (options !== undefined) onlyOptions(options, INSERT_OPTIONS);
    return this.#insertOne(point, options?.id, NO_RECORDING);
  }

  /** Adds all of the points, or none, and returns their ids. */
  insertMany(points: Points, options: IdsOption = {}, ...surplus: []): number[] {
    noSurplus("insertMany", surplus);
    const address = this.addressToEdit();
    onlyOptions(options, ["ids"]);
    const { ids: given } = options;
    return inBulk(() => {
      const ids = new Array<number>(stagePoints(points, this.layout));
      if (given !== undefined) stageIds(given, ids.length);
      const fault = this.core._insertPoints(address, Number(given !== undefined), NO_RECORDING);
      if (fault !== 0) throw idError(fault, given) ?? errorIn(fault, points, this.layout);
      this.#size += ids.length;
      for (let i = 0, first = replyNumber(); i < ids.length; i++) ids[i] = given?.[i] ?? first + i;
      return ids;
    });
  }

  /** Moves a point. It keeps its id. */
  update(id: number, point: Point, ...surplus: []): void {
    noSurplus("update", surplus);
    const sought = soughtId(id);
    stagePoint(point, this.layout, POINT);
    const fault = this.core._updatePoint(this.addressToEdit(), sought);
    if (fault === 0) return;
    if (fault === FAULT.noSuchId) throw new RangeError(`No point has the id ${id}.`);
    throw errorIn(fault, [point], this.layout, [POINT]);
  }

  /** Returns whether the id was there. */
  remove(id: number, ...surplus: []): boolean {
    noSurplus("remove", surplus);
    return this.#remove(id, NO_RECORDING);
  }

  /** `insert`, with its steps. */
  traceInsert(
    point: Point,
    options: InsertOptions & RecordingOptions = {},
    ...surplus: []
  ): InsertTrace {
    noSurplus("traceInsert", surplus);
    onlyOptions(options, [...INSERT_OPTIONS, "maxSteps"]);
    return inBulk(() => ({
      id: this.#insertOne(point, options.id, maxStepsOf(options)),
      ...readSteps(),
    }));
  }

  /** `remove`, with its steps. */
  traceRemove(id: number, options: RecordingOptions = {}, ...surplus: []): RemoveTrace {
    noSurplus("traceRemove", surplus);
    return inBulk(() => ({ removed: this.#remove(id, readRecording(options)), ...readSteps() }));
  }

  /** The index as bytes, which `load` reads. */
  save(...surplus: []): Bytes {
    noSurplus("save", surplus);
    return withSavedFile(() => {
      const fault = this.core.save(this.handle.address);
      if (fault !== 0) throw faultError(fault);
    });
  }

  /** Frees the index's memory now, rather than when it is garbage collected. Harmless twice. */
  dispose(...surplus: []): void {
    noSurplus("dispose", surplus);
    this.#refuseInsideFilter();
    this.handle.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal */
  protected get core(): Core {
    return started().core;
  }

  /** @internal */
  protected addressToEdit(): number {
    this.#refuseInsideFilter();
    return this.handle.address;
  }

  /** @internal Runs a search that asks `filter`, and refuses edits meanwhile. */
  protected whileFiltering(filter: Filter, search: () => number): number {
    this.#filtersRunning++;
    try {
      return withFilter(filter, search);
    } finally {
      this.#filtersRunning--;
    }
  }

  #refuseInsideFilter(): void {
    if (this.#filtersRunning > 0) {
      throw new Error("An index cannot be edited or disposed inside its own search's filter.");
    }
  }

  #insertOne(point: Point, id: number | undefined, maxSteps: number): number {
    stagePoint(point, this.layout, POINT);
    if (id !== undefined) stageId(id);
    const fault = this.core._insertPoints(this.addressToEdit(), Number(id !== undefined), maxSteps);
    if (fault !== 0) throw idError(fault, id) ?? errorIn(fault, [point], this.layout, [POINT]);
    this.#size++;
    return id ?? replyNumber();
  }

  #remove(id: number, maxSteps: number): boolean {
    const fault = this.core._removePoint(this.addressToEdit(), soughtId(id), maxSteps);
    if (fault !== 0) throw faultError(fault);
    const removed = replyNumber() === 1;
    if (removed) this.#size--;
    return removed;
  }
}

function wasFound(fault: number): boolean {
  if (fault !== 0 && fault !== FAULT.noSuchId) throw faultError(fault);
  return fault === 0;
}
