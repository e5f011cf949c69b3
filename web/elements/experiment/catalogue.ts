/** The ten experiments, in the order that the Experiments page shows them. */
export const catalogue = [
  {
    name: "size",
    title: "More points",
    question: "With a thousand times as many points, how much more work is a search?",
  },
  {
    name: "dimension",
    title: "More dimensions",
    question: "In how many dimensions does a tree stop beating brute force?",
  },
  {
    name: "circle",
    title: "Points on a circle",
    question: "Can data in only two dimensions make a tree look at everything?",
  },
  {
    name: "all-neighbors",
    title: "Everyone’s neighbour",
    question: "How many queries does it take for a tree to repay the work of building it?",
  },
  {
    name: "alpha",
    title: "Good enough",
    question: "If the answer may be alpha times too far away, how far away is it really?",
  },
  {
    name: "defeatist",
    title: "Looking in one leaf",
    question: "How often is the nearest point outside the query’s own leaf, and what helps?",
  },
  {
    name: "curse",
    title: "The curse of dimensionality",
    question: "Does “nearest” still mean anything when there are hundreds of features?",
  },
  {
    name: "regression",
    title: "Pricing a house",
    question: "When do the neighbours predict a price better than a straight line does?",
  },
  {
    name: "articles",
    title: "A similar article",
    question: "Can an index find similar text, where every word is a dimension?",
  },
  {
    name: "digits",
    title: "Reading a digit",
    question: "Can the nearest of 1,797 handwritten digits tell which one you drew?",
  },
] as const;

export type ExperimentName = (typeof catalogue)[number]["name"];
