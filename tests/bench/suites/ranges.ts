import { median, sum } from "d3-array";
import { KdTree } from "puffin-trees";
import { checkIdSets } from "../agreement";
import type { LibraryRow } from "../bench";
import { flatbushOf, kdbushOf } from "../peers/javascript";
import { everywhere } from "../row";
import { eachOf, open, type PointSet, real, synthetic, toRows } from "../sets";

function row(
  set: PointSet,
  operation: "within" | "withinMany" | "inBox",
  hits: number,
): LibraryRow {
  const headline = set.name.startsWith("cities");
  return {
    group: operation === "withinMany" ? "range-batch" : "range",
    name: set.name,
    column: `${operation}, about ${hits} hits`,
    quick: headline,
    runtimes: headline ? everywhere : undefined,
    async run(bench) {
      const data = await open(bench, set, hits > 10 ? 2000 : 10_000);
      const queries = toRows(data.queries, 2);
      const points = await bench.keep(`rows ${set.name}`, () => toRows(data.points, 2));
      const tree = await bench.keep(`ours ${set.name}`, () => KdTree.build(points));
      const kdbush = await bench.keep(`kdbush ${set.name}`, () => kdbushOf(points));
      const flatbush = await bench.keep(`flatbush ${set.name}`, () => flatbushOf(points));

      // The typical query has `hits` answers. The factor keeps the rim off any one point.
      const reaches = queries
        .slice(0, 200)
        .map((q) => tree.query(q, { k: hits })[hits - 1].distance);
      const r = (median(reaches) as number) * 1.0001;
      const batch = {
        run: () => tree.withinMany(data.queries, r),
        answers() {
          const { offsets, ids } = this.run();
          return queries.map((_, i) => [...ids.subarray(offsets[i], offsets[i + 1])]);
        },
      };
      const contestants = {
        within: [
          operation === "withinMany"
            ? batch
            : eachOf("", queries, (query) => tree.within(query, r)),
          eachOf("kdbush", queries, (query) => kdbush.within(query[0], query[1], r)),
          eachOf("flatbush", queries, (query) => {
            const [x, y] = query;
            const inside = (_: number, px: number, py: number) =>
              (px - x) * (px - x) + (py - y) * (py - y) <= r * r;
            return flatbush.search(x - r, y - r, x + r, y + r, inside);
          }),
        ],
        inBox: [
          eachOf("", queries, (q) => tree.inBox([q[0] - r, q[1] - r], [q[0] + r, q[1] + r])),
          eachOf("kdbush", queries, (q) => kdbush.range(q[0] - r, q[1] - r, q[0] + r, q[1] + r)),
          eachOf("flatbush", queries, (q) =>
            flatbush.search(q[0] - r, q[1] - r, q[0] + r, q[1] + r),
          ),
        ],
      }[operation === "inBox" ? "inBox" : "within"];
      const [ours, ...peers] = contestants;
      const answers = ours.answers();
      for (const peer of peers) checkIdSets(peer.name, answers, peer.answers());
      const mean = sum(answers, (ids) => ids.length) / answers.length;
      return { ...bench.race(contestants, queries.length), note: `mean ${mean.toFixed(0)} hits` };
    },
  };
}

export const rows = [real("cities"), synthetic("even", 1e3, 2), synthetic("even", 1e6, 2)].flatMap(
  (set) =>
    (["within", "withinMany", "inBox"] as const).flatMap((operation) =>
      [10, 300].map((hits) => row(set, operation, hits)),
    ),
);
