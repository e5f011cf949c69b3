import { median, shuffler } from "d3-array";
import { quadtree } from "d3-quadtree";
import { randomLcg } from "d3-random";
import { KdTree } from "puffin-trees";
import { checkNeighbors, inLists } from "../agreement";
import { type Bench, dispose, type LibraryRow } from "../bench";
import { quadtreeItems } from "../peers/javascript";
import { everywhere } from "../row";
import { type Data, open, type PointSet, real, synthetic, toRows } from "../sets";

function insertEach(points: number[][]) {
  const tree = KdTree.build([], { dimensions: 2 });
  for (let i = 0; i < points.length; i++) tree.insert(points[i]);
  return tree;
}

function addEach(items: number[][]) {
  const quad = quadtree();
  for (let i = 0; i < items.length; i++) quad.add(items[i]);
  return quad;
}

function checkAndDispose(data: Data, tree: KdTree, quad: ReturnType<typeof quadtree>) {
  const theirs = toRows(data.queries, 2).map(([x, y]) => [quad.find(x, y)[2]]);
  checkNeighbors(data, "d3-quadtree", inLists(tree.queryMany(data.queries).ids, 1), theirs);
  tree.dispose();
}

async function editsOn(bench: Bench, set: PointSet, queryCount: number) {
  const data = await open(bench, set, queryCount);
  const points = toRows(data.points, 2);
  const ids = shuffler(randomLcg(0.5))(points.map((_, id) => id));
  return { data, points, items: quadtreeItems(points), doomed: ids.slice(0, ids.length >> 1) };
}

function rowsOn(set: PointSet): LibraryRow[] {
  const headline = set.name.startsWith("cities");
  const common = { name: set.name, quick: headline };
  const insert: LibraryRow = {
    ...common,
    group: "edit",
    column: "insert all",
    runtimes: headline ? everywhere : undefined,
    async run(bench) {
      const { data, points, items } = await editsOn(bench, set, 1000);
      checkAndDispose(data, insertEach(points), addEach(items));
      return bench.race(
        [
          { run: () => insertEach(points), after: dispose },
          { name: "d3-quadtree", run: () => addEach(items) },
        ],
        points.length,
        { least: 2 },
      );
    },
  };
  const remove: LibraryRow = {
    ...insert,
    column: "remove half",
    async run(bench) {
      const { data, points, items, doomed } = await editsOn(bench, set, 1000);
      const ours = {
        before: () => KdTree.build(points),
        run(tree: KdTree) {
          for (let i = 0; i < doomed.length; i++) tree.remove(doomed[i]);
          return tree;
        },
        after: dispose,
      };
      const peer = {
        name: "d3-quadtree",
        before: () => quadtree(items),
        run(quad: ReturnType<typeof quadtree>) {
          for (let i = 0; i < doomed.length; i++) quad.remove(items[doomed[i]]);
          return quad;
        },
      };
      checkAndDispose(data, ours.run(ours.before()), peer.run(peer.before()));
      return bench.race([ours, peer], doomed.length, { least: 2 });
    },
  };
  const update: LibraryRow = {
    ...insert,
    column: "move each a little",
    async run(bench) {
      const { data, points } = await editsOn(bench, set, 1000);
      // A fifth of the way to a typical neighbour, as in one frame of a simulation.
      const random = randomLcg(0.25);
      const tree = KdTree.build(points);
      const step = (median(tree.queryMany(data.queries).distances) as number) / 5;
      tree.dispose();
      const moved = points.map((point) => point.map((value) => value + step * (2 * random() - 1)));
      const ours = {
        before: () => KdTree.build(points),
        run(tree: KdTree) {
          for (let id = 0; id < moved.length; id++) tree.update(id, moved[id]);
          return tree;
        },
        after: dispose,
      };
      const [from, to] = [points, moved].map(quadtreeItems);
      const peer = {
        name: "d3-quadtree",
        before: () => quadtree(from),
        run(quad: ReturnType<typeof quadtree>) {
          for (let id = 0; id < moved.length; id++) quad.remove(from[id]).add(to[id]);
          return quad;
        },
      };
      checkAndDispose(data, ours.run(ours.before()), peer.run(peer.before()));
      return bench.race([ours, peer], moved.length, { least: 2 });
    },
  };
  const afterwards = (column: string): LibraryRow => ({
    ...common,
    group: "edited",
    column,
    async run(bench) {
      const { data, points, doomed } = await editsOn(bench, set, 30_000);
      if (column === "sorted inserts") points.sort((a, b) => a[0] - b[0]);
      const edited = insertEach(points);
      const gone = new Set(column === "inserts, then half removed" ? doomed : []);
      for (const id of gone) edited.remove(id);
      const fresh = KdTree.build(points.filter((_, id) => !gone.has(id)));
      const contestants = [edited, fresh].map((tree) => ({
        name: "a fresh build",
        run: () => tree.queryMany(data.queries, { k: 10 }).distances,
      }));
      const [ours, theirs] = contestants.map(({ run }) => run());
      if (theirs.some((value, i) => value !== ours[i])) throw new Error("The distances differ");
      const outcome = bench.race(contestants, data.queryCount);
      edited.dispose();
      fresh.dispose();
      return outcome;
    },
  });
  const histories =
    set.count < 1e6 ? ["inserts", "sorted inserts", "inserts, then half removed"] : [];
  return [insert, remove, update, ...histories.map(afterwards)];
}

export const rows = [
  real("cities"),
  synthetic("even", 1e3, 2),
  synthetic("clusters", 1e5, 2),
  synthetic("even", 1e6, 2),
].flatMap(rowsOn);
