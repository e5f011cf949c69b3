import { KdTree, memoryUsage } from "puffin-trees";
import { checkNeighbors, inLists } from "../agreement";
import { type Bench, dispose, type LibraryRow } from "../bench";
import { nanoflannOn } from "../peers/nanoflann";
import { everywhere } from "../row";
import { open, type PointSet, type Precision, precisions, real, synthetic } from "../sets";

const sets = [real("cities"), real("dragon")];
for (const shape of ["even", "clusters"] as const) {
  for (const dimensions of [2, 3, 8, 16]) {
    for (const count of [1e3, 1e5, 1e6]) sets.push(synthetic(shape, count, dimensions));
  }
}

/** A query row races them all, and the fastest counts. */
const LEAF_SIZES = [8, 16, 32, 64];
/** A build with larger leaves makes the same cuts and stops sooner, so it is the fastest. */
const LARGEST_LEAF = Math.max(...LEAF_SIZES);

const QUICK = /cities|dragon|even 1k [23]-D|even 100k (8|16)-D|clusters 100k (2|8)-D/;
const HEADLINE = /cities|dragon|clusters 100k 8-D/;

/** As many as nanoflann answers in about a tenth of a second. */
function queryCount({ count, dimensions }: PointSet) {
  if (dimensions <= 3) return count < 1e4 ? 10_000 : 30_000;
  if (dimensions <= 8 || count < 1e4) return 2000;
  return count < 1e6 ? 100 : 32;
}

async function contestantsOn(bench: Bench, set: PointSet, precision: Precision) {
  const data = await open(bench, set, queryCount(set), precision);
  const buildOurs = () => KdTree.build(data.points, { dimensions: data.dimensions });
  const kept = await bench.keep(`trees ${set.name} ${precision}`, async () => {
    const peer = await nanoflannOn(bench, data);
    const theirs = new Map(LEAF_SIZES.map((size) => [size, peer.build(size)]));
    const before = memoryUsage().used;
    const ours = buildOurs();
    const bytes = memoryUsage().used - before;
    const dispose = () => {
      ours.dispose();
      for (const tree of theirs.values()) peer.destroy(tree);
      peer.dispose();
    };
    return { peer, theirs, ours, bytes, dispose };
  });
  const check = (k: number) => {
    const ours = inLists(kept.ours.queryMany(data.queries, { k }).ids, k);
    const theirs = kept.peer.search(kept.theirs.get(LARGEST_LEAF) as number, k);
    checkNeighbors(data, "nanoflann", ours, inLists(theirs, k));
  };
  return { ...kept, data, buildOurs, check };
}

function rowsOn(set: PointSet, precision: Precision): LibraryRow[] {
  const common = {
    name: set.name,
    quick: QUICK.test(set.name),
    runtimes: HEADLINE.test(set.name) ? everywhere : undefined,
  };
  const batch = (k: number): LibraryRow => ({
    ...common,
    group: "batch",
    column: `${precision}, k = ${k}`,
    async run(bench) {
      const { data, ours, peer, theirs, check } = await contestantsOn(bench, set, precision);
      check(k);
      return bench.race(
        [
          { run: () => ours.queryMany(data.queries, { k }) },
          ...[...theirs].map(([size, tree]) => ({
            name: `leaves of ${size}`,
            run: () => peer.search(tree, k),
          })),
        ],
        data.queryCount,
      );
    },
  });
  const build: LibraryRow = {
    ...common,
    group: set.count < 1e4 ? "build-small" : "build",
    column: precision,
    async run(bench) {
      const { buildOurs, peer, check } = await contestantsOn(bench, set, precision);
      check(1);
      return bench.race(
        [
          { run: buildOurs, after: dispose },
          { name: "nanoflann", run: () => peer.build(LARGEST_LEAF), after: peer.destroy },
        ],
        1,
        { least: 2 },
      );
    },
  };
  const memory: LibraryRow = {
    ...common,
    runtimes: undefined,
    group: "memory",
    column: precision,
    async run(bench) {
      const { data, bytes } = await contestantsOn(bench, set, precision);
      const raw = data.points.byteLength / data.count;
      return { value: bytes / data.count, unit: "bytes", limit: 1.5 * raw + 12 };
    },
  };
  // Clusters take the same memory as even points.
  return [batch(1), batch(10), build, ...(set.name.startsWith("clusters") ? [] : [memory])];
}

export const rows = sets.flatMap((set) =>
  precisions.flatMap((precision) => rowsOn(set, precision)),
);
