import { max } from "d3-array";
import { BruteForce, distance, KnnClassifier, type Metric } from "puffin-trees";
import { borrow } from "../../../platform/borrow";
import { tally } from "../be-the-algorithm/nearest";
import { type Dice, deal } from "../model/dice";
import { circle, line, type Mark, nameOf, type Plot, type Spot } from "../model/figure";
import { flock, gridOver } from "../model/plots";
import { spotChallenge } from "../model/spot-challenge";
import type { Challenge } from "../model/task";
import { isTied, possibleWinners } from "../model/ties";
import { nearest, neighborMarks } from "../model/trees";
import { about, counted, whole } from "../model/words";

export function outvote(
  plot: Plot,
  k: number,
  { easiest, takesTies }: { easiest?: number; takesTies?: boolean },
): Challenge | undefined {
  const labelOf = (row: number): string | undefined => plot.labels?.[row];
  /** What the nearest and the vote could each say, with the ties taken in every way. */
  const outcomes = (spot: Spot): string[] => {
    const all = nearest(plot.points, spot, Infinity);
    return [1, k].flatMap((voters) => possibleWinners(plot, all, voters));
  };
  const predict = (spots: Spot[], voters: number): (string | null)[] =>
    borrow(KnnClassifier.fit(plot.points, plot.labels ?? [], { k: voters }), (model) =>
      model.predictMany(spots),
    );
  return spotChallenge(
    {
      plot,
      brief: `Put the query where its nearest ${plot.noun} says one thing, and the vote of its ${k} nearest says another.`,
      hints: [
        "Look for one that has more of another kind near it than of its own.",
        "Stand close to that odd one out, on the side where the others crowd round.",
      ],
      idea: "Stand beside one whose own neighbours are of another kind.",
      wins(spots) {
        const alone = predict(spots, 1);
        return predict(spots, k).map((label, at) => label !== alone[at]);
      },
      winsTie: (spot) => Boolean(takesTies) && new Set(outcomes(spot)).size > 1,
      at(query, won) {
        const voters = nearest(plot.points, query, k);
        const [{ id }] = voters;
        const moral = !won
          ? "So the vote goes the nearest one's way."
          : outcomes(query).length > 2
            ? "There is a tie here, which can go against the nearest, and that counts."
            : "Outvoted! This is how a larger k shrugs off an odd example.";
        return {
          text: `The nearest, ${nameOf(plot, id)}, says “${labelOf(id)}”, and the votes are ${tally(plot, voters)}. ${moral}`,
          figure: {
            plot,
            query,
            marks: [
              circle(query, voters[k - 1].distance),
              ...neighborMarks(plot, query, voters),
              { row: id, state: "current" },
            ],
          },
        };
      },
    },
    easiest,
  );
}

export function outvoteTheNearest(dice: Dice): Challenge {
  return deal(() => {
    const plot = flock(dice, 18, 0.08);
    const hasOddOne = plot.points.some(
      ([x, y], row) => x + y > 10 !== (plot.labels?.[row] === "flies") && Math.abs(x + y - 10) > 2,
    );
    return hasOddOne && outvote(plot, 5, { easiest: 0.16 });
  });
}

export function splitTheMetrics(dice: Dice, _: unknown, revision: number): Challenge {
  return deal(() => {
    const plot = flock(dice, 7);
    const winners = (spots: Spot[], metric: Metric): Uint32Array =>
      borrow(BruteForce.build(plot.points, { metric }), (index) => index.queryMany(spots).ids);
    const isLevel = (spot: Spot): boolean =>
      (["euclidean", "manhattan"] as const).some((metric) => {
        const [first, second] = nearest(plot.points, spot, 2, { metric });
        return isTied(first.distance, second.distance);
      });
    return spotChallenge({
      plot,
      brief:
        "Put the query where the nearest puffin as the crow flies (the circle) is not the nearest by Manhattan distance (the diamond).",
      hints: [
        "Manhattan distance adds the two gaps, so it charges extra for going diagonally.",
        "Find a spot with one puffin straight across or straight up, and a slightly nearer one on the diagonal.",
      ],
      idea: "Have one puffin on a diagonal, and another, a little farther, straight along an axis.",
      wins(spots) {
        const byStreets = winners(spots, "manhattan");
        return Array.from(winners(spots, "euclidean"), (id, at) => id !== byStreets[at]);
      },
      winsTie: (spot) => revision > 1 && isLevel(spot),
      at(query, won) {
        const [[crow], [taxi]] = (["euclidean", "manhattan"] as const).map((metric) =>
          nearest(plot.points, query, 1, { metric }),
        );
        const [x, y] = query;
        const corners = [
          [1, 0],
          [0, 1],
          [-1, 0],
          [0, -1],
        ].map(([dx, dy]): Spot => [x + dx * taxi.distance, y + dy * taxi.distance]);
        const [toX, toY] = plot.points[taxi.id];
        const marks: Mark[] = [
          circle(query, crow.distance),
          { shape: { kind: "polygon", corners }, role: "measure" },
          { shape: { kind: "line", corners: [query, [toX, y], [toX, toY]] }, role: "measure" },
          ...neighborMarks(plot, query, [crow]),
          { row: taxi.id, state: "current" },
        ];
        return {
          text: isLevel(query)
            ? `Two puffins tie for nearest here by one of the metrics, ${won ? "so the two can disagree, and that counts" : "and it takes the one that the other metric takes"}.`
            : won
              ? `The circle reaches ${nameOf(plot, crow.id)} first, at ${about(crow.distance)}, but the diamond reaches ${nameOf(plot, taxi.id)} first, at ${about(taxi.distance)}. Same puffins, different neighbour.`
              : `The circle and the diamond both reach ${nameOf(plot, crow.id)} first. They can disagree only where a second puffin is less than √2 times as far.`,
          figure: { plot, query, marks },
        };
      },
    });
  });
}

export function everyonesNeighbour(dice: Dice): Challenge {
  return deal(() => {
    const plot = flock(dice, 10);
    const { points } = plot;
    const before = borrow(BruteForce.build(points), (index) => index.queryAll());
    const admirers = (spot: Spot): number[] =>
      [...points.keys()].filter((row) => distance(spot, points[row]) < before.distances[row]);
    const counts = gridOver(plot, 20).map((spot) => admirers(spot).length);
    const goal = max(counts) ?? 0;
    if (goal < 4 || counts.filter((count) => count === goal).length < 3) return false;
    return spotChallenge({
      plot,
      marker: "newcomer",
      brief: `Each line joins a puffin to its nearest neighbour. Place a newcomer so that it becomes the nearest neighbour of ${goal} puffins at once.`,
      hints: [
        "A puffin with a close friend is hard to win over. Loners are easy.",
        "Picture a circle round each puffin, reaching to its present neighbour. Stand where the most circles overlap.",
      ],
      idea: "Stand in a gap that is ringed by loners.",
      wins: (spots) => spots.map((spot) => admirers(spot).length >= goal),
      at(query, won) {
        const rows = admirers(query);
        const marks = points.flatMap((point, row): Mark[] =>
          rows.includes(row)
            ? [line(point, query, "link"), { row, state: "neighbor" }]
            : [line(point, points[before.ids[row]], "bound")],
        );
        return {
          text: `The newcomer is nearest for ${counted(rows.length, "puffin")}. ${won ? `Yet it has just one nearest neighbour itself, ${nameOf(plot, nearest(points, query)[0].id)}: being nearest is not mutual, so everyone needs a search of their own.` : `Each of the others already has someone at least as near.`}`,
          figure: { plot, query, marks },
          meters: [
            {
              label: "Puffins won over",
              value: rows.length,
              goal,
              max: 6,
              wants: "at least",
              format: whole,
            },
          ],
        };
      },
    });
  });
}
