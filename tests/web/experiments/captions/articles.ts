// What the captions of the experiment on articles may say, and when. See audit.ts.
import library from "../../../../web/data/files/articles.json";
import { Corpus } from "../../../../web/elements/experiment/articles/corpus";

const everything = library.map(({ title, text }) => `${title} ${text}`).join(" ");
const vocabulary = new Set(new Corpus(library).weights.flatMap((weights) => [...weights.keys()]));

function similar({ rows, caption, settings: { article, sentence, k } }) {
  const [first = {}] = rows;
  const nearest = rows.toSorted((one, other) => other.similarity - one.similarity)[0];
  const listed = (reason) =>
    caption().match(new RegExp(`Ignored \\(${reason}\\): [^.]*`))?.[0] ?? "?";
  const each = (list, holds) =>
    [...list.matchAll(/“(.*?)”/g)].every(([, word]) => sentence.includes(word) && holds(word));
  const [unknown, little] = [listed("in no article"), listed("little words and numbers")];
  return [
    [
      `Your sentence names ${first.title}, and a named place goes first. It has`,
      sentence.includes(first.title),
    ],
    [
      `Nearest to ${sentence ? "your sentence" : article} is ${first.title}, with`,
      first === nearest,
    ],
    ["a cosine similarity of # out of 1.", first.similarity],
    [`The word that adds most is “${first.words?.split(" ")[0]}”.`],
    [`By its words alone, ${nearest?.title} is nearer.`, first !== nearest],
    [
      `Only what is listed shares a word with ${sentence ? "your sentence" : article}.`,
      rows.length < k,
    ],
    [unknown, each(unknown, (word) => !new RegExp(`\\b${word}\\b`, "i").test(everything))],
    [little, each(little, (word) => !vocabulary.has(word.toLowerCase()))],
    ["None of that can be compared.", rows.length === 0],
    [
      "The # articles are short histories of countries and oceans: try “volcano” or “civil war”.",
      library.length,
      ["volcano", "civil", "war"].every((word) => vocabulary.has(word)),
    ],
    [
      "Each of the # articles is a point, placed by its use of # words, and rare words count for most (TF-IDF).",
      library.length,
      vocabulary.size,
    ],
  ];
}

function work({ mean, settings: { trees } }) {
  const [all, kd] = ["brute", "kd"].map((index) => mean("distances", { index }));
  const [compared, recall, nodes] = ["distances", "recall", "nodes"].map((column) =>
    mean(column, { index: "rp", budget: 80 }),
  );
  return [
    [
      "Each repeat sets # articles aside as queries. Brute force compares all # others.",
      library.length - all,
      all,
    ],
    [
      "The k-d tree is exact too, and compares # of them",
      kd / all,
      mean("recall", { index: "kd" }) === 1,
    ],
    ["so it saves next to nothing", kd > 0.85 * all],
    [
      `A forest of # ${trees === 1 ? "tree" : "trees"} that compares # finds #`,
      trees,
      compared,
      recall,
    ],
    ["of the true neighbours, where as many picked at random would hold #.", compared / all],
    ["It also visits # nodes, which the chart does not count.", nodes],
    [
      "With those, it takes more steps than brute force on so few articles.",
      compared + nodes > all,
    ],
  ];
}

export function articles(run, figure) {
  return { similar, work }[figure](run);
}
