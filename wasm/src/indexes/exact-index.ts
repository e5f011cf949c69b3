import { OUTPUT } from "../../generated/layout";
import { atLeast, noSurplus } from "../checks";
import { errorIn, requireOrderedBox, stagePoint, stagePoints } from "../input/points";
import { replyIds, tidyAfter } from "../module/call-memory";
import type { Point, QueryOptions } from "../types/options";
import { Index } from "./index-base";

const CORNERS = ["min", "max"];

function readIds(): number[] {
  const ids = replyIds(OUTPUT.ids);
  tidyAfter(ids.length * 4);
  return ids;
}

/** An index whose answers are always those of brute force. */
export abstract class ExactIndex<Query extends QueryOptions = QueryOptions> extends Index<Query> {
  /** The ids no farther than `radius` from the point, in any order. */
  within(point: Point, radius: number, ...surplus: []): number[] {
    noSurplus("within", surplus);
    atLeast("radius", radius, 0);
    stagePoint(point, this.layout, "the query");
    const fault = this.core.within(this.handle.address, radius);
    if (fault !== 0) throw errorIn(fault, [point], this.layout, ["the query"]);
    return readIds();
  }

  /**
   * The ids in a box, its sides included, in any order. Weights and distances play no part. Under
   * haversine longitudes wrap: 170 to 190 and 170 to -170 are the same box.
   */
  inBox(min: Point, max: Point, ...surplus: []): number[] {
    noSurplus("inBox", surplus);
    const corners = [min, max];
    stagePoints(corners, this.layout, CORNERS);
    const fault = this.core.inBox(this.handle.address);
    if (fault !== 0) throw errorIn(fault, corners, this.layout, CORNERS);
    requireOrderedBox(min, max, this.metric === "haversine" ? 1 : 0);
    return readIds();
  }
}
