import { least, range, sum } from "d3-array";
import { BruteForce, distance, type Neighbor } from "puffin-trees";
import { borrow } from "../../../platform/borrow";
import { type Dice, deal } from "../model/dice";
import type { Challenge } from "../model/task";
import { isTied } from "../model/ties";
import { type Dial, type Dialled, everySetting, tuningChallenge } from "../model/tuning";
import { listed, whole } from "../model/words";

const WORDS = ["puffin", "cliff", "fish", "hats"];
const RIVALS = ["Seabird notes", "Island diary", "Coast guide"];
const COSINE = { metric: "cosine" } as const;

export function stuffTheKeywords(dice: Dice, _: unknown, revision: number): Challenge {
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
    const ranking = (dialled: Dialled): Neighbor[] =>
      borrow(BruteForce.build([...rivals, stuffed(dialled)], COSINE), (index) =>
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
    // The advert goes ahead of any rival that it ties with.
    const standing = (dialled: Dialled): { ranked: Neighbor[]; at: number; isLevel: boolean } => {
      const ranked = ranking(dialled);
      const own = place(dialled) - 1;
      const level = ranked.filter((other) => isTied(other.distance, ranked[own].distance));
      const at = revision > 1 ? ranked.indexOf(level[0]) : own;
      return {
        ranked: ranked.toSpliced(own, 1).toSpliced(at, 0, ranked[own]),
        at,
        isLevel: level.length > 1,
      };
    };
    return tuningChallenge({
      brief: `You sell hats, and a reader is searching for seabirds. Add at most ${budget} words to your advert so that cosine distance ranks it first.`,
      hints: [
        "Cosine compares proportions. Piling on one word overshoots.",
        "Add words so that your row looks like a multiple of the search's row.",
      ],
      idea: (dialled) =>
        `${standing(dialled).isLevel ? "It is a tie for first place, which counts. " : ""}Word counts know nothing of meaning: whoever matches the proportions wins, which is why search engines look at more.`,
      dials,
      start,
      solution,
      meters: (dialled) => [
        {
          label: "Advert's place",
          value: standing(dialled).at + 1,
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
            ...standing(dialled).ranked.map(({ id, distance }) => [
              RIVALS[id] ?? "Your advert",
              ...(rivals[id] ?? stuffed(dialled)),
              distance.toFixed(4),
            ]),
          ],
          lit: standing(dialled).at + 1,
        },
      }),
      advise: (dialled) => ({
        text:
          standing(dialled).at === 0
            ? "First place can be had with fewer words."
            : `The search's counts are ${listed(query.map(String))}, and yours are ${listed(stuffed(dialled).map(String))}. Bring the proportions closer.`,
      }),
    });
  });
}
