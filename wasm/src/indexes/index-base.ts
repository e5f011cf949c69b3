import { QUERY_FLAG, STRUCTURE_OPTIONS, UNLIMITED } from "../../generated/layout";
import { count, flag, noSurplus, onlyOptions, or, wholeNumber } from "../checks";
import { errorIn, stagePoint, stagePoints } from "../input/points";
import { maxStepsOf, NO_RECORDING, readSearch, type Search } from "../input/query-options";
import { inBulk, tidyAfter } from "../module/call-memory";
import { faultError } from "../module/faults";
import { request } from "../module/fields";
import { readBatch, readCounts, readNeighbors, readQueryIds } from "../results/answers";
import { readExamined, readSteps } from "../results/recording";
import { readStructure } from "../results/structure";
import type {
  Filter,
  Point,
  Points,
  QueryOptions,
  RecordingOptions,
  StructureOptions,
} from "../types/options";
import type {
  AllNeighbors,
  Batch,
  MeasuredBatch,
  Neighbor,
  Structure,
  Trace,
} from "../types/results";
import type { SearchStep } from "../types/steps";
import type { NewIndex } from "./construction";
import { PointStore } from "./point-store";

const QUERY = "the query";

/** What all indexes can do. `Query` is the options that this kind's searches take. */
export abstract class Index<Query extends QueryOptions = QueryOptions> extends PointStore {
  readonly #trees: number;
  readonly #queryOptions: readonly string[];

  /** @internal */
  constructor(index: NewIndex) {
    super(index);
    this.#trees = Math.max(index.trees, 1);
    this.#queryOptions = index.queryOptions;
  }

  /** The nearest points, by distance and then by id. */
  query(point: Point, options?: Query, ...surplus: []): Neighbor[] {
    noSurplus("query", surplus);
    const search = readSearch(options, this.#queryOptions);
    this.#searchOne(point, search, NO_RECORDING);
    const neighbors = readNeighbors();
    tidyAfter(Math.min(search.k, this.size) * 16);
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
    return this.core._query(this.handle.address, k, maxDistance, alpha, budget, flags, maxSteps);
  }

  #searchFiltered(search: Search, filter: Filter, maxSteps: number): number {
    return this.whileFiltering(filter, () =>
      this.#search({ ...search, filter: undefined }, maxSteps),
    );
  }
}
