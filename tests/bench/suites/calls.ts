import { KdTree } from "puffin-trees";
import createStaticTree from "static-kdtree";
import { checkNeighbors, idsOf } from "../agreement";
import type { LibraryRow } from "../bench";
import { flatbushOf, quadtreeOf } from "../peers/javascript";
import { everywhere } from "../row";
import { eachOf, open, type PointSet, real, synthetic, toRows } from "../sets";

function row(set: PointSet, k: number): LibraryRow {
  const headline = set.name.startsWith("cities");
  return {
    group: "call",
    name: set.name,
    column: `k = ${k}`,
    quick: headline || set.count === 1e3,
    runtimes: headline ? everywhere : undefined,
    async run(bench) {
      const { name, dimensions } = set;
      const data = await open(bench, set, dimensions <= 3 ? 10_000 : 500);
      const points = await bench.keep(`rows ${name}`, () => toRows(data.points, dimensions));
      const queries = toRows(data.queries, dimensions);
      const tree = await bench.keep(`ours ${name}`, () => KdTree.build(points));
      const kdt = await bench.keep(`static ${name}`, () => createStaticTree(points));

      const ours = eachOf("", queries, (query) => tree.query(query, { k }));
      const peers = [
        eachOf("static-kdtree", queries, (query) => (k > 1 ? kdt.knn(query, k) : [kdt.nn(query)])),
      ];
      if (dimensions === 2) {
        const bush = await bench.keep(`flatbush ${name}`, () => flatbushOf(points));
        peers.push(eachOf("flatbush", queries, (query) => bush.neighbors(query[0], query[1], k)));
      }
      if (dimensions === 2 && k === 1) {
        const quad = quadtreeOf(points);
        peers.push(eachOf("d3-quadtree", queries, (query) => [quad.find(query[0], query[1])[2]]));
      }
      const answers = ours.answers().map(idsOf);
      for (const peer of peers) checkNeighbors(data, peer.name, answers, peer.answers());
      return bench.race([ours, ...peers], queries.length);
    },
  };
}

export const rows = [
  real("cities"),
  synthetic("even", 1e3, 2),
  synthetic("clusters", 1e5, 2),
  synthetic("even", 1e6, 2),
  real("dragon"),
  synthetic("even", 1e5, 8),
].flatMap((set) => [row(set, 1), row(set, 10)]);
