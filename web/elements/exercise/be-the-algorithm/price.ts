import { range, sum } from "d3-array";
import { KnnRegressor, type Weighting } from "puffin-trees";
import { borrow } from "../../../platform/borrow";
import { type Dice, deal } from "../model/dice";
import { line, type Mark, type TaskFigure } from "../model/figure";
import { houses, sizesAndPrices } from "../model/houses";
import { clearlyRanked } from "../model/plots";
import type { Question, Quiz } from "../model/task";
import { nearest } from "../model/trees";
import { about, listed } from "../model/words";
import { pointChoices } from "./nearest";

export function priceAHouse(dice: Dice, _: unknown, revision: number): Quiz {
  return deal(() => {
    const points = range(8).map((at) => {
      const size = 50 + 24 * at + dice.whole(0, 14);
      return [size, 10 * Math.round((60 + 1.5 * size + dice.whole(-70, 70)) / 10)];
    });
    const plot = { ...houses(points), names: [..."ABCDEFGH"] };
    const { sizes, prices } = sizesAndPrices(points);
    const size = dice.whole(80, 210);
    const all = nearest(sizes, [size], Infinity);
    const three = all.slice(0, 3);
    const estimate = (weighting: Weighting): number =>
      borrow(
        KnnRegressor.fit(sizes, prices, { k: 3, weighting }),
        (model) => model.predict([size]) as number,
      );
    const [mean, weighted] = [estimate("uniform"), estimate("inverse")];
    if (!clearlyRanked(all.slice(0, 4), 5) || Math.abs(mean - weighted) < 10) return false;
    if (prices[three[0].id] > mean !== weighted > mean) return false;

    const gap = (row: number, role: "link" | "wrong"): Mark =>
      line([size, prices[row]], points[row], role);
    const found = (count: number): TaskFigure => ({
      plot,
      marks: [
        line([size, plot.axes.y[0]], [size, plot.axes.y[1]], "reach"),
        { text: `${size} m²`, at: [size, 0.95 * plot.axes.y[1]] },
        ...all
          .slice(0, count)
          .flatMap(({ id }): Mark[] => [{ row: id, state: "neighbor" }, gap(id, "link")]),
      ],
    });
    const priced = (price: number): TaskFigure => ({ ...found(3), query: [size, price] });
    const picks = three.map(
      ({ id, distance }, rank): Question => ({
        prompt: rank ? "Which is the next nearest in size?" : "Which house is nearest in size?",
        figure: found(rank),
        choices: pointChoices(
          plot,
          all.slice(rank).map((other) => other.id),
        ),
        answer: String(id),
        because: `House ${plot.names[id]} has ${sizes[id]} m², which is ${distance} from ours. It sold for ${prices[id]} thousand.`,
        whyNot: (reply) => ({
          text: `That one has ${sizes[Number(reply)]} m², and another is nearer to ${size}. Measure sideways only: price is what we are predicting, so it is no part of the distance.`,
          marks: [gap(Number(reply), "wrong")],
        }),
      }),
    );
    const theirs = three.map(({ id }) => prices[id]);
    const average: Question = {
      prompt: `They sold for ${listed(theirs.map(String))} thousand. How many thousand do they predict, to the nearest whole number?`,
      figure: found(3),
      answer: Math.round(mean),
      tolerance: 1,
      // 343 and 343000 are the same price.
      inUnits: (reply) => (revision > 1 && reply >= 10_000 ? reply / 1000 : reply),
      because: `The mean of ${listed(theirs.map(String))} is ${Number.isInteger(mean) ? "" : "about "}${about(mean)} thousand.`,
      whyNot: (reply) => ({
        text:
          reply === sum(theirs)
            ? "That is their total. Share it among the three."
            : `All three have an equal say, so take the mean of ${listed(theirs.map(String))}.`,
      }),
    };
    const pull =
      theirs[0] === mean
        ? `The nearest house sold for exactly the mean. Of the other two the nearer, which sold for ${theirs[1]}, now has the louder voice`
        : `The nearest house, which sold for ${theirs[0]}, now has the loudest voice`;
    const weighing: Question = {
      prompt: "Now give each house a say of 1 ÷ its distance. Which way does the estimate move?",
      figure: priced(mean),
      choices: ["Up", "Down", "It stays"].map((label) => ({ key: label, label })),
      answer: weighted > mean ? "Up" : "Down",
      because: `${pull}, and pulls the estimate from ${about(mean)} to ${about(weighted)}.`,
      whyNot: () => ({ text: `${pull}. Is that above or below ${about(mean)}?` }),
    };
    return {
      type: "quiz" as const,
      brief: `A house of ${size} m² is for sale. Price it from the three sales nearest to it in size.`,
      hints: [
        "Only size counts towards distance: look at how far each house is from the dashed line.",
        "For a number, the neighbours do not vote. They average.",
      ],
      questions: [...picks, average, weighing],
      ending: priced(weighted),
    };
  });
}
