import { least, range } from "d3-array";
import { type Dice, deal } from "../model/dice";
import { nameOf, type Plot, type TaskFigure } from "../model/figure";
import { flock } from "../model/plots";
import type { Challenge } from "../model/task";
import { arrivals, levelsOf } from "../model/trees";
import { capital, counted, whole } from "../model/words";

/** The lowest along each level's axis leaves everyone else on its right. */
function chainOrder({ points }: Plot): number[] {
  const order: number[] = [];
  for (const depth of points.keys()) {
    const waiting = range(points.length).filter((row) => !order.includes(row));
    order.push(least(waiting, (row) => points[row][depth % 2]) as number);
  }
  return order;
}

export function growDeepest(plot: Plot): Challenge {
  const total = plot.points.length;
  const { labels } = plot.axes;
  const figure = (order: number[]): TaskFigure => ({
    ...arrivals(plot, order),
    examined: range(total).filter((row) => !order.includes(row)),
  });
  const levels = (order: number[]): number => levelsOf(arrivals(plot, order).tree);
  const solution = chainOrder(plot);
  const hasTies = [0, 1].some((axis) => new Set(plot.points.map((at) => at[axis])).size < total);
  return {
    type: "challenge",
    brief: `Choose the order in which these ${counted(total, plot.noun)} are inserted, so that the tree becomes one chain, ${total} levels deep.${hasTies ? " A value equal to a cut goes to its high side." : ""}`,
    hints: [
      "For a chain, each cut must leave all who are still waiting on the same side.",
      `Start with the lowest in ${labels[0]}. Of the rest, take the lowest in ${labels[1]}. Keep alternating.`,
    ],
    controls: [
      {
        type: "order",
        key: "order",
        label: "Order of arrival",
        items: range(total).map((row) => capital(nameOf(plot, row))),
      },
    ],
    start: { order: [] },
    solution: { order: solution },
    show: ({ order }) => ({
      figure: figure(order),
      meters: [
        {
          label: "Levels",
          value: levels(order),
          goal: total,
          max: total,
          wants: "at least",
          format: whole,
        },
      ],
    }),
    judge({ order }) {
      if (order.length < total)
        return { right: false, text: `The order has ${order.length} of the ${total} so far.` };
      const { tree } = arrivals(plot, order);
      const fork = range(tree.length).find((node) => tree.left[node] >= 0 && tree.right[node] >= 0);
      if (fork === undefined) {
        return {
          right: true,
          text: `A chain of ${total}, where a balanced tree could do with ${Math.ceil(Math.log2(total + 1))} levels. Insertion does nothing to keep a tree balanced.`,
        };
      }
      const name = nameOf(plot, tree.rows[tree.offsets[fork]]);
      return {
        right: false,
        text: `That makes ${levelsOf(tree)} levels. The tree forks at ${name}, whose cut by ${labels[tree.axis[fork]]} has later arrivals on both sides.`,
        marks: [{ cut: fork, role: "wrong" }],
      };
    },
    walkthrough: () =>
      solution.map((row, depth) => ({
        text: `Level ${depth + 1} cuts by ${labels[depth % 2]}. ${capital(nameOf(plot, row))} is ${depth + 1 < total ? "the lowest of those waiting, so all the others will go right" : "the last, and ends the chain"}.`,
        figure: figure(solution.slice(0, depth + 1)),
      })),
  };
}

export function deepestTree(dice: Dice): Challenge {
  return deal(() => {
    const plot = flock(dice, 7);
    const sortedBy = (axis: number): number[] =>
      range(7).sort((a, b) => plot.points[a][axis] - plot.points[b][axis]);
    const lazyOrders = [range(7), sortedBy(0), sortedBy(1)].flatMap((order) => [
      order,
      order.toReversed(),
    ]);
    return (
      lazyOrders.every((order) => levelsOf(arrivals(plot, order).tree) < 7) && growDeepest(plot)
    );
  });
}
