import { least, range, sum } from "d3-array";
import { BruteForce, distance } from "puffin-trees";
import { type Dice, deal } from "../model/dice";
import type { Challenge } from "../model/task";
import { borrowing } from "../model/trees";
import { type Dial, type Dialled, everySetting, tuningChallenge } from "../model/tuning";
import { listed, whole } from "../model/words";

const WORDS = ["puffin", "cliff", "fish", "hats"];
const RIVALS = ["Seabird notes", "Island diary", "Coast guide"];
const COSINE = { metric: "cosine" } as const;

export function stuffTheKeywords(dice: Dice): Challenge {
  const dials = WORDS.map(
    (word): Dial => ({
      type: "slider",
      key: word,
      label: `Add “${word}”`,
      values: range(word === "hats" ? 4 : 9),
    }),
  );
  const settings = everySetting(dials).filter(({ hats }) => hats === 0);
  const added = (dialled: Dialled): number => sum(WORDS, (word) => dialled[word]);
  return deal(() => {
    const query = [...dice.shuffled([dice.whole(3, 4), 2, dice.whole(0, 1)]), 0];
    const rivals = RIVALS.map(() => [
      dice.whole(1, 9),
      dice.whole(1, 9),
      dice.whole(1, 9),
      dice.whole(0, 1),
    ]);
    const advert = [dice.whole(0, 2), dice.whole(0, 2), dice.whole(0, 2), dice.whole(2, 3)];
    const stuffed = (dialled: Dialled): number[] =>
      WORDS.map((word, at) => advert[at] + dialled[word]);
    const ranking = (dialled: Dialled): { id: number; distance: number }[] =>
      borrowing(BruteForce.build([...rivals, stuffed(dialled)], COSINE), (index) =>
        index.query(query, { k: 4 }),
      );
    const place = (dialled: Dialled): number =>
      1 + ranking(dialled).findIndex(({ id }) => id === RIVALS.length);
    const [start] = settings;
    const toBeat = ranking(start)[0].distance;
    const winners = settings.filter(
      (dialled) => distance(query, stuffed(dialled), COSINE) < toBeat - 0.002,
    );
    const solution = least(winners, added);
    if (!solution || added(solution) < 5 || added(solution) > 8 || place(start) < 4) return false;
    const budget = added(solution);
    if (WORDS.some((word) => place({ ...start, [word]: budget }) === 1)) return false;
    return tuningChallenge({
      brief: `You sell hats, and a reader is searching for seabirds. Add at most ${budget} words to your advert so that cosine distance ranks it first.`,
      hints: [
        "Cosine compares proportions. Piling on one word overshoots.",
        "Add words so that your row looks like a multiple of the search's row.",
      ],
      idea: "Word counts know nothing of meaning: whoever matches the proportions wins, which is why search engines look at more.",
      dials,
      start,
      solution,
      meters: (dialled) => [
        {
          label: "Advert's place",
          value: place(dialled),
          goal: 1,
          max: 4,
          wants: "at most",
          format: whole,
        },
        {
          label: "Number of words added",
          value: added(dialled),
          goal: budget,
          max: 2 * budget,
          wants: "at most",
          format: whole,
        },
      ],
      figure: (dialled) => ({
        table: {
          title: "Word counts, nearest first",
          head: ["", ...WORDS, "distance"],
          rows: [
            ["The search", ...query, ""],
            ...ranking(dialled).map(({ id, distance }) => [
              RIVALS[id] ?? "Your advert",
              ...(rivals[id] ?? stuffed(dialled)),
              distance.toFixed(3),
            ]),
          ],
          lit: place(dialled),
        },
      }),
      advise: (dialled) => ({
        text:
          place(dialled) === 1
            ? "The same proportions can be had with fewer words."
            : `The search's counts are ${listed(query.map(String))}, and yours are ${listed(stuffed(dialled).map(String))}. Bring the proportions closer.`,
      }),
    });
  });
}
