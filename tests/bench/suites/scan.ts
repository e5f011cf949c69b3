import { BruteForce } from "puffin-trees";
import { checkNeighbors, inLists } from "../agreement";
import type { LibraryRow } from "../bench";
import { plainLoop } from "../peers/plain-loop";
import { everywhere } from "../row";
import { open, real } from "../sets";

const k = 10;

export const rows = [real("glove"), real("fashion")].map(
  (set): LibraryRow => ({
    group: "scan",
    name: set.name,
    quick: set.dimensions === 100,
    runtimes: everywhere,
    async run(bench) {
      const data = await open(bench, set, set.dimensions === 100 ? 64 : 32, "single");
      const { points, queries, dimensions } = data;
      const index = await bench.keep(`scan ${set.name}`, () =>
        BruteForce.build(points, { dimensions }),
      );
      const ours = { run: () => index.queryMany(queries, { k }).ids };
      const peer = {
        name: "plain loop",
        run: () => plainLoop(points as Float32Array, queries as Float32Array, dimensions, k),
      };
      checkNeighbors(data, peer.name, inLists(ours.run(), k), inLists(peer.run(), k));
      return bench.race([ours, peer], data.queryCount, { least: 2 });
    },
  }),
);
