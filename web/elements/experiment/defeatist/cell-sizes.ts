import { range } from "d3-array";
import { distance, type Index } from "puffin-trees";
import { average } from "../measuring/sample";

const PAIRS = 400;

/**
 * For each depth, the mean distance between two points that share a cell. It measures the data in
 * a cell and not the cell's walls, so it is fair to cells of any shape.
 */
export function cellSizes(tree: Index, points: Float64Array, deepest: number): number[] {
  const { dimensions } = tree;
  const point = (id: number): Float64Array =>
    points.subarray(id * dimensions).subarray(0, dimensions);
  return range(deepest + 1).map((maxDepth) => {
    const { length, offsets, ids } = tree.structure({ maxDepth, gather: true });
    // Generated points arrive in random order, so the next id in a cell is a random partner.
    const pairs = range(length).flatMap((row) => {
      const members = ids.slice(offsets[row], offsets[row + 1]).sort();
      return Array.from(members.subarray(0, -1), (id, at) => [id, members[at + 1]]).filter(
        ([id]) => id < PAIRS,
      );
    });
    return average(pairs.map(([one, other]) => distance(point(one), point(other))));
  });
}
