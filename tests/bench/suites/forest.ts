import { loadHnswlib } from "hnswlib-wasm/dist/hnswlib.js";
import { RpForest } from "puffin-trees";
import { idsOf, inLists, recall } from "../agreement";
import type { Bench, LibraryRow } from "../bench";
import type { RealSet } from "../real-sets";
import { eachOf, type Flat, open, real } from "../sets";

const k = 10;
const RECALL = 0.9;

const views = (values: Flat, dimensions: number) =>
  Array.from({ length: values.length / dimensions }, (_, row) =>
    values.subarray(row * dimensions, (row + 1) * dimensions),
  );

/** The least effort, to within 3%, at which the answers are good enough. */
function leastEffort(recallAt: (effort: number) => number, first: number) {
  let low = k - 1;
  let high = first;
  for (; recallAt(high) < RECALL; high *= 2) {
    if (high > 1e6) throw new Error(`No setting reaches a recall of ${RECALL}`);
    low = high;
  }
  while (high - low > Math.max(1, 0.03 * high)) {
    const middle = Math.round((low + high) / 2);
    if (recallAt(middle) < RECALL) low = middle;
    else high = middle;
  }
  return high;
}

async function forestOn(bench: Bench, name: RealSet) {
  const data = await open(bench, real(name), Infinity, "single");
  const { points, dimensions } = data;
  const truth = inLists(new Uint32Array(await bench.file(`truth/${name}`)), k);
  const build = () => RpForest.build(points, { dimensions });
  return { data, truth, build, queries: views(data.queries, dimensions) };
}

/** hnswlib takes so long to build that it does so once, and that build is the one timed. */
async function contestantsOn(bench: Bench, name: RealSet) {
  const { data, truth, build, queries } = await forestOn(bench, name);
  const built = await bench.keep(`graph ${name}`, async () => {
    const { HierarchicalNSW } = await loadHnswlib();
    // On unit vectors the inner product ranks as the distance does, and costs less.
    const graph = new HierarchicalNSW(name === "fashion" ? "l2" : "ip", data.dimensions, "");
    const points = views(data.points, data.dimensions);
    const fill = () => {
      graph.initIndex(data.count, 16, 100, 1);
      for (let id = 0; id < points.length; id++) graph.addPoint(points[id], id, false);
    };
    const forest = build();
    const outcome = bench.race(
      [
        { run: build, after: (spare) => spare.dispose() },
        { name: "hnswlib-wasm", run: fill },
      ],
      1,
      { rounds: 1, least: 1 },
    );
    const dispose = () => {
      graph.delete();
      forest.dispose();
    };
    return { graph, forest, outcome, dispose };
  });
  return { ...built, truth, queries };
}

function rowsOn(name: RealSet): LibraryRow[] {
  const common = { name: real(name).name, quick: name === "glove-small" };
  return [
    {
      ...common,
      group: "forest-build",
      runtimes: ["Chromium"],
      run: async (bench) => (await contestantsOn(bench, name)).outcome,
    },
    {
      ...common,
      group: "forest-query",
      runtimes: ["Chromium"],
      async run(bench) {
        const { graph, forest, truth, queries } = await contestantsOn(bench, name);
        const ours = (budget: number) =>
          eachOf("", queries, (query) => forest.query(query, { k, budget }));
        const peer = eachOf(
          "hnswlib-wasm",
          queries,
          (query) => graph.searchKnn(query, k, undefined).neighbors,
        );
        const ourRecall = (budget: number) => recall(ours(budget).answers().map(idsOf), truth);
        const theirRecall = (ef: number) => {
          graph.setEfSearch(ef);
          return recall(peer.answers(), truth);
        };
        const budget = leastEffort(ourRecall, 256);
        const ef = leastEffort(theirRecall, 16);
        const note =
          `budget ${budget}: recall ${ourRecall(budget).toFixed(3)}; ` +
          `ef ${ef}: recall ${theirRecall(ef).toFixed(3)}`;
        return { ...bench.race([ours(budget), peer], queries.length), note };
      },
    },
    {
      ...common,
      group: "forest-default",
      quick: name !== "fashion",
      async run(bench) {
        const { data, truth, build } = await forestOn(bench, name);
        const forest = await bench.keep(`forest ${name}`, build);
        const run = () => forest.queryMany(data.queries, { k }).ids;
        const found = recall(inLists(run(), k), truth);
        if (found < RECALL) throw new Error(`The default budget gives a recall of only ${found}`);
        return { ...bench.time({ run }, data.queryCount), note: `recall ${found.toFixed(3)}` };
      },
    },
  ];
}

export const rows = (["glove-small", "glove", "fashion"] as const).flatMap(rowsOn);
