import { count, flag, onlyOptions, or, show, UNLIMITED, wholeNumber } from "../input/checks";
import { errorIn, type Layout, stagePoint, stagePoints } from "../input/points";
import {
  ALL_STORED,
  COUNTED,
  maxStepsOf,
  NO_RECORDING,
  QUERY_OPTIONS,
  readRecording,
  readSearch,
  type Search,
} from "../input/query-options";
import { inBulk, replyBytes, replyNumber, tidyAfter } from "../module/call-memory";
import { faultError } from "../module/faults";
import { withFilter } from "../module/filter";
import type { Handle } from "../module/handle";
import { type Core, started } from "../module/module";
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
  InsertTrace,
  MeasuredBatch,
  Neighbor,
  RemoveTrace,
  Structure,
  Trace,
} from "../types/results";
import type { SearchStep } from "../types/steps";
import type { Adopted } from "./construction";

const QUERY = "the query";
const POINT = "the point";

/** What all five indexes can do. `Query` is the options that this kind's searches take. */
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
  constructor(adopted: Adopted, ownQueryOptions: readonly string[] = []) {
    if (adopted?.handle === undefined) {
      throw new TypeError("Make an index with its build method, as in KdTree.build(points).");
    }
    this.layout = { dimensions: adopted.dimensions, single: adopted.single };
    this.handle = adopted.handle;
    this.#metric = adopted.metric;
    this.#trees = Math.max(adopted.trees, 1);
    this.#size = adopted.size;
    this.#queryOptions = [...QUERY_OPTIONS, ...ownQueryOptions];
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
  insert(point: Point): number {
    return this.#insertOne(point, NO_RECORDING);
  }

  /** Adds all of the points, or none, and returns their ids. */
  insertMany(points: Points): number[] {
    const address = this.addressToEdit();
    return inBulk(() => {
      const ids = new Array<number>(stagePoints(points, this.layout));
      const fault = this.core.insert(address, NO_RECORDING);
      if (fault !== 0) throw errorIn(fault, points, this.layout);
      this.#size += ids.length;
      for (let i = 0, first = replyNumber(0); i < ids.length; i++) ids[i] = first + i;
      return ids;
    });
  }

  /** Returns whether the id was there. */
  remove(id: number): boolean {
    return this.#remove(id, NO_RECORDING);
  }

  /** `insert`, with its steps. */
  traceInsert(point: Point, options: RecordingOptions = {}): InsertTrace {
    return inBulk(() => ({ id: this.#insertOne(point, readRecording(options)), ...readSteps() }));
  }

  /** `remove`, with its steps. */
  traceRemove(id: number, options: RecordingOptions = {}): RemoveTrace {
    return inBulk(() => ({ removed: this.#remove(id, readRecording(options)), ...readSteps() }));
  }

  /** The nearest points, by distance and then by id. */
  query(point: Point, options?: Query): Neighbor[] {
    const search = readSearch(options, this.#queryOptions);
    this.#searchOne(point, search, NO_RECORDING);
    const neighbors = readNeighbors();
    tidyAfter(Math.min(search.k, this.#size) * 16);
    return neighbors;
  }

  /** Many queries in one call, which is much faster than one at a time. */
  queryMany(points: Points, options?: Query): Batch {
    return inBulk(() => this.#searchMany(points, options, 0));
  }

  /** `queryMany`, counting the work of each query. */
  measure(points: Points, options?: Query): MeasuredBatch {
    return inBulk(() => ({ ...this.#searchMany(points, options, COUNTED), stats: readCounts() }));
  }

  /** The neighbours of every stored point, in id order, each one itself left out. */
  queryAll(options?: Query): AllNeighbors {
    return inBulk(() => ({
      ...this.#searchMany([], options, ALL_STORED),
      queryIds: readQueryIds(),
    }));
  }

  /** `query`, with a recording of the search. */
  trace(point: Point, options?: Query & RecordingOptions): Trace {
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
  structure(options: StructureOptions = {}): Structure {
    onlyOptions(options, ["root", "maxDepth", "tree", "gather"]);
    const { root } = options;
    const settings = [
      root === undefined ? UNLIMITED : wholeNumber("root", root, 0, UNLIMITED - 1),
      count("maxDepth", or(options.maxDepth, Infinity), 0),
      wholeNumber("tree", or(options.tree, 0), 0, this.#trees - 1),
      flag("gather", or(options.gather, false)),
    ] as const;
    return inBulk(() => {
      const fault = this.core.structure(this.handle.address, ...settings);
      if (fault !== 0) throw faultError(fault);
      return readStructure();
    });
  }

  /** The index as bytes, which `load` reads. */
  save(): Uint8Array {
    return inBulk(() => {
      const fault = this.core.save(this.handle.address);
      if (fault !== 0) throw faultError(fault);
      return replyBytes(0);
    });
  }

  /** Frees the index's memory now, rather than when it is garbage collected. Harmless twice. */
  dispose(): void {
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
    return replyNumber(0);
  }

  #remove(id: number, maxSteps: number): boolean {
    if (!Number.isInteger(id) || id < 0) {
      const Kind = typeof id === "number" ? RangeError : TypeError;
      throw new Kind(`Expected the id to be a whole number of at least 0, but it is ${show(id)}.`);
    }
    const fault = this.core.remove(this.addressToEdit(), Math.min(id, UNLIMITED), maxSteps);
    if (fault !== 0) throw faultError(fault);
    const removed = replyNumber(0) === 1;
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
