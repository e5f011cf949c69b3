import { distance, distanceToBox } from "puffin-trees";
import { type Dice, round } from "../model/dice";
import {
  type Box,
  box,
  circle,
  line,
  nearestSpot,
  spotOf,
  type TaskFigure,
  withMarks,
} from "../model/figure";
import { dots } from "../model/plots";
import type { Objection, Question, Quiz } from "../model/task";
import { about } from "../model/words";

type Decoy = Objection & { at: number[] };

export function reachTheBox(dice: Dice): Quiz {
  // The cases are laid out with the box at the top right, then turned at random.
  const [flipX, flipY, swap] = [dice.chance(0.5), dice.chance(0.5), dice.chance(0.5)];
  const turn = (x: number, y: number): number[] => {
    const flipped = [flipX ? 10 - x : x, flipY ? 10 - y : y];
    return swap ? flipped.reverse() : flipped;
  };
  const [left, bottom] = [dice.whole(4, 5), 5];
  const [right, top] = [dice.whole(8, 9), 9];
  const [from, to] = [turn(left, bottom), turn(right, top)];
  const region: Box = {
    min: from.map((x, axis) => Math.min(x, to[axis])),
    max: from.map((x, axis) => Math.max(x, to[axis])),
  };
  const plot = dots([]);
  const scene = (query: number[]): TaskFigure => ({
    plot,
    query: spotOf(query),
    marks: [box(region, "lit")],
  });
  const away = (query: number[]): number => distanceToBox(query, region.min, region.max);
  const shown = (query: number[], figure = scene(query)): TaskFigure[] => [
    withMarks(
      figure,
      circle(query, away(query)),
      line(query, nearestSpot(query, region), "measure", about(away(query))),
    ),
  ];

  const spotQuestion = (query: number[], because: string, decoys: Decoy[]): Question => {
    const spots = dice.shuffled([{ at: nearestSpot(query, region), text: because }, ...decoys]);
    const figure = withMarks(
      scene(query),
      ...spots.map(({ at }, place) => ({ text: "ABCD"[place], at: spotOf(at) })),
    );
    return {
      prompt: "The distance to the box is measured to one of these spots. Which?",
      figure,
      choices: spots.map(({ at }, place) => ({
        key: String(place),
        label: "ABCD"[place],
        at,
        preview: [line(query, at, "lit")],
      })),
      answer: String(spots.findIndex(({ text }) => text === because)),
      because,
      whyNot(reply) {
        const { at, text, misconception }: Decoy = spots[Number(reply)];
        return {
          text: `${text} ${because}`,
          misconception,
          marks: [line(query, at, "wrong", about(distance(query, at)))],
        };
      },
      reveal: shown(query, figure),
    };
  };
  const numberQuestion = (
    query: number[],
    because: string,
    slips: [number, Objection][],
  ): Question => ({
    prompt: `The box runs from (${region.min.join(", ")}) to (${region.max.join(", ")}), and the query is at (${query.join(", ")}). How far is the box, to one decimal place?`,
    figure: scene(query),
    answer: round(away(query), 2),
    tolerance: 0.06,
    because,
    whyNot(reply) {
      const [, slip] = slips.find(([value]) => Math.abs(value - Number(reply)) < 0.06) ?? [];
      return { ...slip, text: `${slip?.text ?? ""} ${because}`.trim() };
    },
    reveal: shown(query),
  });

  const centre: Decoy = {
    at: turn((left + right) / 2, (bottom + top) / 2),
    text: "A point could stand much nearer than the centre.",
  };
  const [across, up] = dice.pick([
    [3, 4],
    [2, 3],
    [3, 2],
    [2, 4],
  ]);
  const diagonal = turn(left - across, bottom - up);
  const inside = turn(left + 1, bottom + 2);
  const cutAlone = {
    text: "That reaches the line of one side, but not the box itself.",
    misconception: "cut-is-cell",
  } as const;
  return {
    type: "quiz",
    predicts: true,
    brief: "The distance to a box is the least distance that any point in it could have.",
    hints: [
      "Let a circle grow round the query until it first touches the box.",
      "On each axis the gap is 0 if the query is within the box's range. Combine the two gaps by Pythagoras.",
    ],
    questions: [
      spotQuestion(
        turn(left - dice.whole(2, 3), bottom + 2),
        "The query faces a side, so the shortest way is straight across to it.",
        [
          {
            at: turn(left, bottom),
            text: "That corner is not the nearest spot.",
            misconception: "corner",
          },
          {
            at: turn(left, top),
            text: "That corner is not the nearest spot.",
            misconception: "corner",
          },
          centre,
        ],
      ),
      spotQuestion(
        diagonal,
        "The query is outside the box's range on both axes, so this time a corner is nearest.",
        [
          { at: turn(left, bottom - up), ...cutAlone },
          { at: turn(left - across, bottom), ...cutAlone },
          centre,
        ],
      ),
      numberQuestion(
        diagonal,
        `The gaps are ${across} and ${up}, so the distance is √(${across}² + ${up}²) = ${about(away(diagonal))}.`,
        [
          [
            across ** 2 + up ** 2,
            {
              text: "That is the squared distance, which cannot be set against a plain radius.",
              misconception: "squared",
            },
          ],
          [across, cutAlone],
          [up, cutAlone],
          [across + up, { text: "Adding the gaps gives the Manhattan distance." }],
        ],
      ),
      numberQuestion(
        inside,
        "The query is inside, so a point of the box could be right on top of it: the distance is 0.",
        [
          [
            distance(inside, from),
            { text: "That is the distance to a corner.", misconception: "corner" },
          ],
          [
            1,
            { text: "That is the way out of the box, but its points are in there with the query." },
          ],
        ],
      ),
    ],
  };
}
