import { greatest, range } from "d3-array";
import { borrow } from "../../../platform/borrow";
import { type Dice, deal } from "../model/dice";
import { box, line, type Mark } from "../model/figure";
import { fitPrices, houses, priceCurve } from "../model/houses";
import type { Challenge } from "../model/task";
import {
  type Dial,
  type Dialled,
  everySetting,
  remembered,
  tuningChallenge,
} from "../model/tuning";
import { whole } from "../model/words";

const [COUNT, LOST] = [40, 9];

export function mindTheGap(dice: Dice, _: unknown, revision: number): Challenge {
  return deal(() => {
    const hump = dice.whole(100, 200);
    const points = range(COUNT).map((at) => {
      const size = 47 + 5 * at;
      const fashion = 210 / (1 + ((size - hump) / 16) ** 2);
      return [size, Math.round(50 + 1.2 * size + fashion + dice.scatter(9))];
    });
    const plot = houses(points);
    const dials: Dial[] = [
      {
        type: "slider",
        key: "from",
        label: "Where the gap starts (m²)",
        values: points.slice(0, 1 - LOST).map(([size]) => size),
      },
      {
        type: "slider",
        key: "which",
        label: "Which of the nine to value",
        values: range(1, LOST + 1),
      },
    ];
    const valuation = remembered(({ from, which }: Dialled) => {
      const first = points.findIndex(([size]) => size === from);
      const kept = points.toSpliced(first, LOST);
      const [size, price] = points[first + which - 1];
      const estimate = borrow(
        fitPrices(kept, { k: 3 }),
        (model) => model.predict([size]) as number,
      );
      return { first, kept, size, price, estimate, error: Math.round(Math.abs(estimate - price)) };
    });
    const solution = greatest(
      everySetting(dials),
      (dialled) => valuation(dialled).error,
    ) as Dialled;
    // The hints lead to the top of the hump, which must pass even where another spot is worse.
    const hinted = points
      .filter(([size]) => revision > 1 && Math.abs(size - hump) <= 8)
      .map(([size]) => valuation({ from: size - 20, which: 5 }).error / 10);
    const goal = 10 * Math.floor(Math.min(0.09 * valuation(solution).error, ...hinted));
    return tuningChallenge({
      brief: `Nine sales in a row go missing, and k = 3 must value one of those houses from the rest. Choose the gap and the house so that it is wrong by ${goal} thousand or more.`,
      hints: [
        "The estimate can only be an average of three sales beside the gap.",
        "The edges know nothing of a hump between them. Put its top in the middle of the gap, and value that house, the fifth.",
      ],
      idea: "Nearest neighbours can only repeat what they have seen. Where the data has a hole, so has the model.",
      dials,
      start: { from: points[hump > 150 ? 0 : COUNT - LOST][0], which: 5 },
      solution,
      meters: (dialled) => [
        {
          label: "Error in thousands",
          value: valuation(dialled).error,
          goal,
          max: 300,
          wants: "at least",
          format: whole,
        },
      ],
      figure(dialled) {
        const { first, kept, size, price, estimate } = valuation(dialled);
        const marks: Mark[] = [
          box(
            {
              min: [points[first][0] - 2.5, -Infinity],
              max: [points[first + LOST - 1][0] + 2.5, Infinity],
            },
            "lit",
          ),
          line([size, estimate], [size, price], "missed"),
          { row: first + dialled.which - 1, state: "missed" },
        ];
        const examined = range(COUNT).toSpliced(first, LOST);
        return {
          plot,
          examined,
          marks,
          regions: priceCurve(kept, { k: 3 }),
          query: [size, estimate],
        };
      },
      advise(dialled) {
        const { price, estimate } = valuation(dialled);
        return {
          text: `That house sold for ${price}, and the sales beside the gap suggest ${whole(estimate)}. Find a house that is less like them.`,
        };
      },
    });
  });
}
