import "../module/dispose-symbol";
import { QUERY_FLAG, STRUCTURE_OPTIONS, UNLIMITED } from "../../generated/layout";
import { count, flag, noSurplus, onlyOptions, or, show, wholeNumber } from "../checks";
import { errorIn, type Layout, stagePoint, stagePoints } from "../input/points";
import {
  maxStepsOf,
  NO_RECORDING,
  readRecording,
  readSearch,
  type Search,
} from "../input/query-options";
import { inBulk, replyNumber, tidyAfter } from "../module/call-memory";
import { faultError } from "../module/faults";
import { request } from "../module/fields";
import { withFilter } from "../module/filter";
import type { Handle } from "../module/handle";
import { type Core, started } from "../module/module";
import { withSavedFile } from "../module/saved-file";
import { readBatch, readCounts, readNeighbors, readQueryIds } from "../results/answers";
import { readExamined, readSteps } from "../results/recording";
import { readStructure } from "../results/structure";
import type {
  Metric,
  Point,
  Points,
  QueryOptions,
  RecordingOptions,
  StructureOptions,
} from "../types/options";
import type {
  AllNeighbors,
  Batch,
  Bytes,
  InsertTrace,
  MeasuredBatch,
  Neighbor,
  RemoveTrace,
  Structure,
  Trace,
} from "../types/results";
import type { SearchStep } from "../types/steps";
import type { NewIndex } from "./construction";

const QUERY = "the query";
const POINT = "the point";

/** What all indexes can do. `Query` is the options that this kind's searches take. */
export abstract class Index<Query extends QueryOptions = QueryOptions> {
  /** @internal */
  protected readonly layout: Layout;
  /** @internal */
  protected readonly handle: Handle;
  readonly #metric: Metric;
  readonly #trees: number;
  readonly #queryOptions: readonly string[];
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
    this.#trees = Math.max(index.trees, 1);
    this.#size = index.size;
    this.#queryOptions = index.queryOptions;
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

  /** Single for an index built from a `Float32Array`. */
  get precision(): "single" | "double" {
    return this.layout.single ? "single" : "double";
  }

  /** Adds a point and returns its id. Ids count up from 0 and are never reused. */
  insert(point: Point, ...surplus: []): number {
    noSurplus("insert", surplus);
    return this.#insertOne(point, NO_RECORDING);
  }

  /** Adds all of the points, or none, and returns their ids. */
  insertMany(points: Points, ...surplus: []): number[] {
    noSurplus("insertMany", surplus);
    const address = this.addressToEdit();
    return inBulk(() => {
      const ids = new Array<number>(stagePoints(points, this.layout));
      const fault = this.core.insert(address, NO_RECORDING);
      if (fault !== 0) throw errorIn(fault, points, this.layout);
      this.#size += ids.length;
      for (let i = 0, first = replyNumber(); i < ids.length; i++) ids[i] = first + i;
      return ids;
    });
  }

  /** Returns whether the id was there. */
  remove(id: number, ...surplus: []): boolean {
    noSurplus("remove", surplus);
    return this.#remove(id, NO_RECORDING);
  }

  /** `insert`, with its steps. */
  traceInsert(point: Point, options: RecordingOptions = {}, ...surplus: []): InsertTrace {
    noSurplus("traceInsert", surplus);
    return inBulk(() => ({ id: this.#insertOne(point, readRecording(options)), ...readSteps() }));
  }

  /** `remove`, with its steps. */
  traceRemove(id: number, options: RecordingOptions = {}, ...surplus: []): RemoveTrace {
    noSurplus("traceRemove", surplus);
    return inBulk(() => ({ removed: this.#remove(id, readRecording(options)), ...readSteps() }));
  }

  /** The nearest points, by distance and then by id. */
  query(point: Point, options?: Query, ...surplus: []): Neighbor[] {
    noSurplus("query", surplus);
    const search = readSearch(options, this.#queryOptions);
    this.#searchOne(point, search, NO_RECORDING);
    const neighbors = readNeighbors();
    tidyAfter(Math.min(search.k, this.#size) * 16);
    return neighbors;
  }

  /** Many queries in one call, which is much faster than one at a time. */
  queryMany(points: Points, options?: Query, ...surplus: []): Batch {
    noSurplus("queryMany", surplus);
    return inBulk(() => this.#searchMany(points, options, 0));
  }

  /** `queryMany`, counting the work of each query. */
  measure(points: Points, options?: Query, ...surplus: []): MeasuredBatch {
    noSurplus("measure", surplus);
    return inBulk(() => ({
      ...this.#searchMany(points, options, QUERY_FLAG.counted),
      stats: readCounts(),
    }));
  }

  /** The neighbours of every stored point, in id order, each one itself left out. */
  queryAll(options?: Query, ...surplus: []): AllNeighbors {
    noSurplus("queryAll", surplus);
    return inBulk(() => ({
      ...this.#searchMany([], options, QUERY_FLAG.allStored),
      queryIds: readQueryIds(),
    }));
  }

  /** `query`, with a recording of the search. */
  trace(point: Point, options?: Query & RecordingOptions, ...surplus: []): Trace {
    noSurplus("trace", surplus);
    const search = readSearch(options, [...this.#queryOptions, "maxSteps"]);
    return inBulk(() => {
      this.#searchOne(point, search, maxStepsOf(options ?? {}));
      const neighbors = readNeighbors();
      const { nodes, distances } = readCounts();
      const recording = readSteps<SearchStep>();
      const stats = { nodes: nodes[0], distances: distances[0] };
      return { neighbors, examined: readExamined(), ...recording, stats };
    });
  }

  /** The nodes as flat arrays, for drawing. */
  structure(options: StructureOptions = {}, ...surplus: []): Structure {
    noSurplus("structure", surplus);
    onlyOptions(options, ["root", "maxDepth", "tree", "gather"]);
    const { root } = options;
    const { address } = this.handle;
    request(STRUCTURE_OPTIONS, {
      root: root === undefined ? undefined : wholeNumber("root", root, 0, UNLIMITED - 1),
      maxDepth: count("maxDepth", or(options.maxDepth, Infinity), 0),
      tree: wholeNumber("tree", or(options.tree, 0), 0, this.#trees - 1),
      gather: flag("gather", or(options.gather, false)),
    });
    return inBulk(() => {
      const fault = this.core.structure(address);
      if (fault !== 0) throw faultError(fault);
      return readStructure();
    });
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

  #refuseInsideFilter(): void {
    if (this.#filtersRunning > 0) {
      throw new Error("An index cannot be edited or disposed inside its own search's filter.");
    }
  }

  #insertOne(point: Point, maxSteps: number): number {
    stagePoint(point, this.layout, POINT);
    const fault = this.core.insert(this.addressToEdit(), maxSteps);
    if (fault !== 0) throw errorIn(fault, [point], this.layout, [POINT]);
    this.#size++;
    return replyNumber();
  }

  #remove(id: number, maxSteps: number): boolean {
    if (!Number.isInteger(id) || id < 0) {
      const Kind = typeof id === "number" ? RangeError : TypeError;
      throw new Kind(`Expected the id to be a whole number of at least 0, but it is ${show(id)}.`);
    }
    const fault = this.core.remove(this.addressToEdit(), Math.min(id, UNLIMITED), maxSteps);
    if (fault !== 0) throw faultError(fault);
    const removed = replyNumber() === 1;
    if (removed) this.#size--;
    return removed;
  }

  #searchOne(point: Point, search: Search, maxSteps: number): void {
    stagePoint(point, this.layout, QUERY);
    const fault = this.#search(search, maxSteps);
    if (fault !== 0) throw errorIn(fault, [point], this.layout, [QUERY]);
  }

  #searchMany(points: Points, options: Query | undefined, flags: number): Batch {
    const search = readSearch(options, this.#queryOptions);
    search.flags |= flags;
    stagePoints(points, this.layout);
    const fault = this.#search(search, NO_RECORDING);
    if (fault !== 0) throw errorIn(fault, points, this.layout);
    return readBatch();
  }

  #search(search: Search, maxSteps: number): number {
    if (search.filter !== undefined) return this.#searchFiltered(search, search.filter, maxSteps);
    const { k, maxDistance, alpha, budget, flags } = search;
    return this.core.query(this.handle.address, k, maxDistance, alpha, budget, flags, maxSteps);
  }

  #searchFiltered(search: Search, filter: (id: number) => boolean, maxSteps: number): number {
    this.#filtersRunning++;
    try {
      return withFilter(filter, () => this.#search({ ...search, filter: undefined }, maxSteps));
    } finally {
      this.#filtersRunning--;
    }
  }
}
