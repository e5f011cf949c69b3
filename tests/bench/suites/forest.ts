import { BruteForce, RpForest } from "puffin-trees";
import { inLists, recall } from "../agreement";
import { type Bench, dispose, type LibraryRow } from "../bench";
import { RecallCurve } from "../equal-recall";
import { hnswlibBuilder, hnswlibSearch } from "../peers/hnswlib";
import type { RealSet } from "../real-sets";
import { open, real } from "../sets";

const k = 10;
/** The sets on which hnswlib builds in seconds. */
const QUICK_TO_BUILD: RealSet[] = ["glove-small", "glove", "fashion"];

async function forestOn(bench: Bench, name: RealSet) {
  const data = await open(bench, real(name), Infinity, "single");
  const truth = inLists(new Uint32Array(await bench.file(`truth/${name}`)), k);
  const build = () => RpForest.build(data.points, { dimensions: data.dimensions });
  return { data, truth, build, forest: await bench.keep(`forest ${name}`, build) };
}

async function curvesOn(bench: Bench, name: RealSet) {
  const { data, truth, forest } = await forestOn(bench, name);
  const { queries, dimensions } = data;
  return bench.keep(`curves ${name}`, async () => {
    const [module, graph] = [await bench.file("hnswlib.wasm"), await bench.file(`graph/${name}`)];
    const search = (budget: number, from: number, to: number) =>
      forest.queryMany(queries.subarray(from * dimensions, to * dimensions), { k, budget }).ids;
    return {
      ours: new RecallCurve(search, truth),
      theirs: new RecallCurve(await hnswlibSearch(module, graph, data, k), truth),
      queryCount: data.queryCount,
    };
  });
}

const common = (name: RealSet) => ({ name: real(name).name, quick: name === "glove-small" });

const buildRow = (name: RealSet): LibraryRow => ({
  ...common(name),
  group: "forest-build",
  async run(bench) {
    const { data, build } = await forestOn(bench, name);
    const peer = await hnswlibBuilder(await bench.file("hnswlib.wasm"), name, data.points);
    const contestants = [
      { run: build, after: dispose },
      { name: "hnswlib", run: peer.build },
    ];
    return bench.race(contestants, 1, { least: 1 });
  },
});

const queryRow = (name: RealSet, wanted: number): LibraryRow => ({
  ...common(name),
  group: "forest-query",
  column: `recall ${wanted}`,
  async run(bench) {
    const curves = await curvesOn(bench, name);
    const target = Math.max(wanted, curves.theirs.leastRecall);
    const [ours, theirs] = [curves.ours.at(target), curves.theirs.at(target)];
    const raised = target > wanted ? `both at ${target.toFixed(3)}, ` : "";
    return {
      ...bench.race([ours, { ...theirs, name: "hnswlib" }], curves.queryCount),
      note: `${raised}budget ${ours.efforts}, ef ${theirs.efforts}`,
    };
  },
});

const defaultRow = (name: RealSet): LibraryRow => ({
  ...common(name),
  group: "forest-default",
  async run(bench) {
    const { data, truth, forest } = await forestOn(bench, name);
    const run = () => forest.queryMany(data.queries, { k }).ids;
    const found = recall(inLists(run(), k), truth);
    if (found < 0.9) throw new Error(`The default budget gives a recall of only ${found}`);
    return { ...bench.time({ run }, data.queryCount), note: `recall ${found.toFixed(3)}` };
  },
});

/** The sets are shuffled, so a filter on ids passes points at random. */
const filterRow = (name: RealSet, oneIn: number): LibraryRow => ({
  ...common(name),
  group: "forest-filter",
  column: `${100 / oneIn}% pass`,
  async run(bench) {
    const { forest } = await forestOn(bench, name);
    const { points, queries, dimensions, queryCount } = await open(bench, real(name), 50, "single");
    const scan = await bench.keep(`scan ${name}`, () => BruteForce.build(points, { dimensions }));
    const options = { k, filter: (id: number) => id % oneIn === 0 };
    const ours = { run: () => forest.queryMany(queries, options).ids };
    const peer = { name: "BruteForce", run: () => scan.queryMany(queries, options).ids };
    const answers = ours.run();
    if (!answers.every(options.filter)) throw new Error("An answer does not pass the filter");
    const found = recall(inLists(answers, k), inLists(peer.run(), k));
    return { ...bench.race([ours, peer], queryCount), note: `recall ${found.toFixed(3)}` };
  },
});

export const rows = (
  ["glove-small", "glove", "glove-large", "glove-rare", "fashion"] as const
).flatMap((name) => [
  ...(QUICK_TO_BUILD.includes(name) ? [buildRow(name)] : []),
  ...[0.9, 0.95, 0.99].map((wanted) => queryRow(name, wanted)),
  defaultRow(name),
  ...(name === "glove" || name === "fashion" ? [2, 10, 100, 1000] : []).map((oneIn) =>
    filterRow(name, oneIn),
  ),
]);
