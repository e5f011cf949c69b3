import { type Dice, deal } from "../model/dice";
import { anywhere, flock } from "../model/plots";
import type { Question, Quiz } from "../model/task";
import { grow, presetSettings, search, searchFigure, searchFilm } from "../model/trees";

export function twoKindsOfK(dice: Dice): Quiz {
  const settings = presetSettings("wikipedia");
  const k = dice.whole(4, 6);
  return deal(() => {
    const plot = flock(dice, 15);
    const query = anywhere(dice);
    const [one, many] = [1, k].map((count) => search(plot, settings, query, count));
    if (one.neighbors[0].distance < 0.6 || many.examined.length <= one.examined.length)
      return false;
    const points = plot.points.map((point) => [...point, dice.between(0, 10)]);
    const solid = grow({ ...plot, points }, settings);
    const axes = new Set(solid.tree.axis).size;
    const same =
      "The tree was built before anyone asked a question, and stays exactly as it is. Only the search changes: it keeps a longer list.";
    const wider = `The radius is now the distance to the last of ${k}, so the circle is wider and prunes less: ${many.examined.length} measured, against ${one.examined.length}.`;
    const cycle = `The cuts go round the ${axes} features in turn: speed, strength, then age. It is a ${axes}-d tree, whatever the number of neighbours.`;
    const questions: Question[] = [
      {
        prompt: `This tree has just found one neighbour. What must be done to it to find k = ${k}?`,
        figure: searchFigure(one),
        choices: dice.shuffled([
          { key: "nothing", label: "Nothing" },
          { key: "rebuild", label: `Rebuild it as a ${k}-d tree` },
          { key: "children", label: `Give each node ${k} children` },
          { key: "leaves", label: `Put ${k} puffins in each leaf` },
        ]),
        answer: "nothing",
        because: same,
        whyNot: () => ({ text: same, misconception: "two-ks" }),
        reveal: [{ plot, tree: many.tree, query }],
      },
      {
        prompt: `The search for one neighbour measured ${one.examined.length} puffins. How many will the search for ${k} measure?`,
        figure: searchFigure(one),
        choices: ["Fewer", "As many", "More"].map((label) => ({ key: label, label })),
        answer: "More",
        because: wider,
        whyNot: () => ({ text: wider }),
        reveal: searchFilm(many),
      },
      {
        prompt: `We add each puffin's age as a feature, and still want ${k} neighbours. How many axes do the new tree's cuts go round?`,
        figure: searchFigure(many),
        choices: [1, 2, 3, k].map((count) => ({ key: String(count), label: String(count) })),
        answer: String(axes),
        because: cycle,
        whyNot: (reply) => ({
          text: cycle,
          misconception: reply === String(k) ? "two-ks" : undefined,
        }),
        reveal: [{ plot, tree: solid.tree }],
      },
    ];
    return {
      type: "quiz" as const,
      predicts: true,
      brief: "We run k-nearest-neighbour search on a k-d tree. Is that one k, or two?",
      hints: [
        "Which of them did you need to know to build the tree?",
        "“k-d” is short for “k-dimensional”.",
      ],
      questions,
    };
  });
}
