import { OUTPUT } from "../../generated/layout";
import { atLeast, noSurplus } from "../checks";
import { errorIn, requireOrderedBox, stageBox, stagePoint, stagePoints } from "../input/points";
import { filterOf } from "../input/query-options";
import { inBulk, replyIds, replyWords, tidyAfter } from "../module/call-memory";
import type { Point, Points, QueryOptions, RangeOptions } from "../types/options";
import type { RangeBatch } from "../types/results";
import { Index } from "./index-base";

const QUERY = "the query";

function readIds(): number[] {
  const ids = replyIds(OUTPUT.ids);
  tidyAfter(ids.length * 4);
  return ids;
}

/** An index whose answers are always those of brute force. */
export abstract class ExactIndex<Query extends QueryOptions = QueryOptions> extends Index<Query> {
  /** The ids no farther than `radius` from the point, in any order. */
  within(point: Point, radius: number, options?: RangeOptions, ...surplus: []): number[] {
    noSurplus("within", surplus);
    atLeast("radius", radius, 0);
    const filter = filterOf(options);
    stagePoint(point, this.layout, QUERY);
    const { address } = this.handle;
    const fault = filter
      ? this.whileFiltering(filter, () => this.core._within(address, radius, 1))
      : this.core._within(address, radius, 0);
    if (fault !== 0) throw errorIn(fault, [point], this.layout, [QUERY]);
    return readIds();
  }

  /** `within` for many points in one call, which is much faster than one at a time. */
  withinMany(points: Points, radius: number, options?: RangeOptions, ...surplus: []): RangeBatch {
    noSurplus("withinMany", surplus);
    atLeast("radius", radius, 0);
    const filter = filterOf(options);
    return inBulk(() => {
      stagePoints(points, this.layout);
      const search = (): number => this.core.withinMany(this.handle.address, radius, !!filter);
      const fault = filter ? this.whileFiltering(filter, search) : search();
      if (fault !== 0) throw errorIn(fault, points, this.layout);
      return { offsets: replyWords(OUTPUT.offsets), ids: replyWords(OUTPUT.ids) };
    });
  }

  /**
   * The ids in a box, in any order. Its sides are included, and may be infinite. Weights and
   * distances play no part. Under haversine longitudes wrap: 170 to 190 is 170 to -170.
   */
  inBox(min: Point, max: Point, options?: RangeOptions, ...surplus: []): number[] {
    noSurplus("inBox", surplus);
    const { address } = this.handle;
    const filter = filterOf(options);
    stageBox(min, max, this.layout);
    const fault = filter
      ? this.whileFiltering(filter, () => this.core._inBox(address, 1))
      : this.core._inBox(address, 0);
    if (fault !== 0) throw errorIn(fault, [min, max], this.layout, ["min", "max"]);
    requireOrderedBox(min, max, this.metric === "haversine" ? 1 : 0);
    return readIds();
  }
}
