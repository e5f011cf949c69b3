import { max, range } from "d3-array";
import { BruteForce, type MeasuredBatch } from "puffin-trees";
import { searchOptions } from "../../../engine/index-plan";
import { borrow } from "../../../platform/borrow";
import type { IndexSettings } from "../../../scene/schema";
import { type Dice, deal, round } from "../model/dice";
import {
  circle,
  line,
  nameOf,
  type Plot,
  type Spot,
  type TaskFigure,
  withMarks,
} from "../model/figure";
import { dots, flock, gridOver } from "../model/plots";
import { spotChallenge } from "../model/spot-challenge";
import type { Challenge } from "../model/task";
import {
  buildIndex,
  nearest,
  type Preset,
  presetSettings,
  search,
  searchFigure,
  settingsOf,
} from "../model/trees";
import { capital, toldApart, whole } from "../model/words";

function measure(plot: Plot, settings: IndexSettings, spots: Spot[], k = 1): MeasuredBatch {
  return borrow(buildIndex(plot.points, settings), (index) =>
    index.measure(spots, searchOptions(settings, k)),
  );
}

/** How many times farther each answer is than the true nearest. */
function stretches(plot: Plot, settings: IndexSettings, spots: Spot[]): number[] {
  const truth = borrow(BruteForce.build(plot.points), (index) => index.queryMany(spots).distances);
  return Array.from(measure(plot, settings, spots).distances, (found, at) =>
    found === truth[at] ? 1 : found / truth[at],
  );
}

/** A search's answer beside the true one, in words and in the picture. */
function compared(
  plot: Plot,
  settings: IndexSettings,
  query: Spot,
): { text: string; figure: TaskFigure } {
  const run = search(plot, settings, query);
  const [[found], [truth]] = [run.neighbors, nearest(plot.points, query)];
  const [away, least] = toldApart(found.distance, truth.distance);
  const answer = `The search answers ${nameOf(plot, found.id)}, ${away} away`;
  if (found.distance === truth.distance)
    return { text: `${answer}, and nobody is nearer.`, figure: searchFigure(run) };
  return {
    text: `${answer}, and misses ${nameOf(plot, truth.id)} at ${least}.`,
    figure: withMarks(
      searchFigure(run),
      { row: truth.id, state: "missed" },
      line(query, plot.points[truth.id], "missed"),
    ),
  };
}

export function foolDefeatist(
  plot: Plot,
  exact: IndexSettings,
  easiest?: number,
): Challenge | undefined {
  const settings = { ...exact, defeatist: true };
  return spotChallenge(
    {
      plot,
      brief:
        "A defeatist search goes down to the query's own leaf, takes the best that it has seen, and never backs up. Put the query where that answer is wrong.",
      hints: [
        "The search never looks across a cut.",
        `Find a ${plot.noun} that stands close to a cut, and put the query just on the other side.`,
      ],
      idea: `Hug a cut, with a ${plot.noun} just across it.`,
      wins: (spots) => stretches(plot, settings, spots).map((stretch) => stretch > 1),
      veiled: (query) => ({ plot, query, tree: search(plot, settings, query).tree }),
      at(query, won) {
        const { text, figure } = compared(plot, settings, query);
        const moral = won
          ? "Fooled! The circle crosses a cut, which is why an exact search backs up."
          : "To fool it, the true nearest must be across a cut from the query.";
        return { text: `${text} ${moral}`, figure };
      },
    },
    easiest,
  );
}

export function foolTheDefeatist(dice: Dice, preset?: Preset): Challenge {
  const settings = preset
    ? presetSettings(preset)
    : settingsOf({ kind: "kd", leafSize: 4, splitAxis: "cycle" });
  return deal(() => foolDefeatist(flock(dice, 16), settings, preset ? 0.4 : 0.22));
}

export function makeAlphaMiss(dice: Dice, preset: Preset = "moore"): Challenge {
  const [alpha, goal] = [3, 1.5];
  const settings = presetSettings(preset, alpha);
  const times = (value: number): string => `${(Math.floor(value * 100) / 100).toFixed(2)}×`;
  return deal(() => {
    const plot = flock(dice, 16);
    if (
      stretches(plot, settings, gridOver(plot, 20)).filter((stretch) => stretch >= goal).length < 6
    )
      return false;
    return spotChallenge({
      plot,
      brief: `With alpha = ${alpha}, the answer may be up to ${alpha} times too far, but it is usually exact. Find a query whose answer is at least ${goal} times as far as the true nearest.`,
      hints: [
        "The search skips a part of the tree that lies outside the dashed circle. You want a puffin between the two circles, close to the dashed one.",
        "Stay on one side of a cut, far from the puffins on your own side, with one not quite next to you across it.",
      ],
      idea: "Get a poor first guess, with a better puffin just outside the dashed circle.",
      wins: (spots) => stretches(plot, settings, spots).map((stretch) => stretch >= goal),
      at(query, won) {
        const { text, figure } = compared(plot, settings, query);
        const [value] = stretches(plot, settings, [query]);
        const [found] = measure(plot, settings, [query]).distances;
        const moral = won
          ? `That is at least ${goal} times as far. However you try, you will not pass ${alpha}×: the dashed circle is always empty.`
          : value > 1
            ? `A miss, but less than ${goal} times as far.`
            : "Alpha has cost nothing here.";
        return {
          text: `${text} ${moral}`,
          figure: withMarks(figure, circle(query, found / alpha, "reach")),
          meters: [
            {
              label: "Answer ÷ true distance",
              value,
              goal,
              max: alpha,
              wants: "at least",
              format: times,
            },
          ],
        };
      },
    });
  });
}

/** Without a goal, it is the most that any spot of a grid costs. */
export function forceWork(
  plot: Plot,
  settings: IndexSettings,
  k: number,
  wanted?: number,
): Challenge | undefined {
  const work = (spots: Spot[]): number[] => [...measure(plot, settings, spots, k).stats.distances];
  const total = plot.points.length;
  const goal = wanted ?? max(work(gridOver(plot, 40))) ?? total;
  return spotChallenge({
    plot,
    brief: `A tree is meant to skip most of its points. Put the query where the search must measure ${goal === total ? "all" : `at least ${goal} of the`} ${total}.`,
    hints: [
      "A part of the tree is skipped only if it lies outside the purple circle.",
      "Where are all the points about equally far away?",
    ],
    idea: "Stand as equally far from everyone as you can.",
    wins: (spots) => work(spots).map((count) => count >= goal),
    at(query, won) {
      const run = search(plot, settings, query, k);
      const value = run.examined.length;
      const moral = !won
        ? "The rest are in parts of the tree that were out of reach, and so were pruned."
        : value > total / 2
          ? "The circle reaches into most of the tree, so that cannot be pruned. No logarithm here."
          : "Whatever the circle reaches into cannot be pruned.";
      return {
        text: `It measures ${value} of ${total}. ${moral}`,
        figure: { ...searchFigure(run), examined: run.examined },
        meters: [
          {
            label: capital(`${plot.noun}s measured`),
            value,
            goal,
            max: total,
            wants: "at least",
            format: whole,
          },
        ],
      };
    },
  });
}

export function lookAtEverything(dice: Dice): Challenge {
  const settings = settingsOf({
    kind: "kd",
    leafSize: 6,
    splitAxis: "cycle",
    splitValue: "midpoint",
  });
  return deal(() => {
    const radius = dice.between(3.4, 4.2);
    const centre = range(2).map(() => dice.between(radius + 0.4, 9.6 - radius));
    const points = range(48).map((at) => {
      const angle = ((at + dice.between(0, 0.6, 2)) / 24) * Math.PI;
      return [Math.cos(angle), Math.sin(angle)].map((part, axis) =>
        round(centre[axis] + radius * part, 2),
      );
    });
    const plot = dots(points);
    const costs = measure(plot, settings, gridOver(plot, 40)).stats.distances;
    return (
      costs.filter((cost) => cost === points.length).length >= 2 &&
      forceWork(plot, settings, 1, points.length)
    );
  });
}
