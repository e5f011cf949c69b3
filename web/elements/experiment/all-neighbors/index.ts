import { max, range } from "d3-array";
import { generate } from "puffin-trees";
import { caseScene } from "../charts/case";
import { type Axis, INDEXES, meanOf, summarise, where } from "../charts/chart";
import { lineChart } from "../charts/lines";
import { amount, amountOf, times, whole } from "../charts/numbers";
import { either, menu } from "../choices";
import { type Experiment, figure } from "../experiment";
import { doublings } from "../measuring/sample";
import { pointsAxis } from "../size";
import { evenPoints } from "../size/measure";
import {
  type AllNeighborsSettings,
  bruteTotal,
  type Costs,
  costs,
  LEAF_SIZE,
  payback,
  SMALLEST,
  treeTotal,
  WITH_SELF,
} from "./measure";

type Cost = AllNeighborsSettings["cost"];

function costAxis(cost: Cost): Axis {
  return { label: cost === "steps" ? "Total steps" : "Total milliseconds", exact: amount };
}

function spent(value: number, cost: Cost): string {
  if (cost === "steps") return amountOf(value, "step");
  return value < 1000 ? `${amount(value)} ms` : amountOf(value / 1000, "second");
}

function meanCosts(rows: readonly Costs[], points: number): Costs {
  const [build, treeQuery, bruteQuery] = (["build", "treeQuery", "bruteQuery"] as const).map(
    (column) => meanOf(rows, column, { points }),
  );
  return { points, build, treeQuery, bruteQuery };
}

const TREE = { ...INDEXES.kd, label: "build + queries" };

const total = figure({
  name: "total",
  title: "Finding every point’s neighbour",
  measurement: costs,
  draw(rows, { points: most, dimensions, cost }, { open }) {
    const over = (y: (row: Costs) => number, kind: "kd" | "brute") =>
      summarise(
        rows,
        (row) => row.points,
        y,
        ({ points, seed }) => {
          const first = Array.from(generate(evenPoints(1, dimensions, seed)).points);
          const index = { kind, leafSize: LEAF_SIZE };
          return caseScene(evenPoints(points, dimensions, seed), first, index, WITH_SELF.k);
        },
      );
    const series = [
      { ...INDEXES.brute, points: over((row) => bruteTotal(row, row.points), "brute") },
      { ...TREE, points: over((row) => treeTotal(row, row.points), "kd") },
      { ...TREE, label: "build alone", dashed: true, points: over((row) => row.build, "kd") },
    ];
    const y: Axis = { ...costAxis(cost), scale: "log" };
    return lineChart({ x: pointsAxis(SMALLEST, most), y, series }, open);
  },
  caption(rows, { points, cost }) {
    const [tree, brute] = [treeTotal, bruteTotal].map(
      (totalOf) => (size: number) => totalOf(meanCosts(rows, size), size),
    );
    const ratio = brute(points) / tree(points);
    const growth = (totalAt: typeof tree): string => amount(totalAt(points) / totalAt(points / 2));
    const wins = doublings(SMALLEST, points).some((size) => tree(size) < brute(size));
    return `For ${whole(points)} points, brute force takes ${spent(brute(points), cost)}. Building a
      tree and asking it ${whole(points)} times takes ${spent(tree(points), cost)}${
        ratio >= 1
          ? `, so brute force costs ${times(ratio)} as much`
          : `, so the tree loses${wins ? "" : ", as it does at every size here"}`
      }. The last doubling of N multiplied brute force’s cost by ${growth(brute)} and the tree’s by
      ${growth(tree)}. The cost of the N queries is worked out from a sample of them.`;
  },
});

const repaid = figure({
  name: "payback",
  title: "When the tree has paid for itself",
  measurement: costs,
  draw(all, { points, cost }) {
    const largest = where(all, { points });
    const crossing = largest.length > 0 ? payback(meanCosts(all, points)) : Infinity;
    const reach = Number.isFinite(crossing) ? 2.2 * crossing : 40;
    const stride = Math.max(1, Math.round(reach / 40));
    const places = largest.flatMap((row) =>
      range(0, reach + stride, stride).map((queries) => ({ row, queries })),
    );
    const over = (totalOf: typeof treeTotal) =>
      summarise(
        places,
        ({ queries }) => queries,
        ({ row, queries }) => totalOf(row, queries),
      );
    return lineChart({
      x: {
        label: "Queries so far",
        domain: [0, max(places, ({ queries }) => queries)],
        exact: whole,
      },
      y: { ...costAxis(cost), domain: [0, undefined] },
      marker: Number.isFinite(crossing)
        ? { x: crossing, label: amountOf(crossing, "query", "queries") }
        : undefined,
      series: [
        { ...INDEXES.brute, plain: true, points: over(bruteTotal) },
        { ...TREE, plain: true, points: over(treeTotal) },
      ],
    });
  },
  caption(rows, { points, cost }) {
    const mean = meanCosts(rows, points);
    const verdict = Number.isFinite(payback(mean))
      ? `so the build is repaid after ${amountOf(payback(mean), "query", "queries")}`
      : "so the build is never repaid";
    const unit =
      cost === "steps"
        ? "A step is a distance, a node visited, or a point sent left or right in the build. They do not all take equally long: count by the clock to see."
        : "These are times on your device, so they differ from run to run.";
    return `Building on ${whole(points)} points takes ${spent(mean.build, cost)}. A query then takes
      ${spent(mean.treeQuery, cost)} against ${spent(mean.bruteQuery, cost)} by brute force,
      ${verdict}. ${unit}`;
  },
});

export const experiment: Experiment<AllNeighborsSettings> = {
  settings: {
    points: menu("Points, up to", [2 ** 10, 2 ** 13, 2 ** 16, 2 ** 18], 2 ** 16),
    dimensions: menu("Dimensions", [2, 4, 8, 16, 32], 2),
    cost: either("Count", { steps: "in steps", time: "by the clock" }),
  },
  size: ({ points, dimensions }) => 2 * points * dimensions,
  figures: [total, repaid],
};
